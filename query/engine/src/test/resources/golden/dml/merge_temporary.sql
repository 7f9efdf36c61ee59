CREATE TEMP TABLE stock (item STRING NOT NULL, count INT64, note STRING);
----
OK

INSERT stock VALUES ('tyre', 4, 'soft'), ('wing', 1, 'front'), ('nose', 2, 'old'), ('seat', 1, 'kept');
----
Changed: 4

# Each row takes the first clause that fits it.
MERGE INTO stock AS t
USING (SELECT * FROM UNNEST([STRUCT('tyre' AS item, 8 AS count), ('wing', -1), ('fuel', 100), ('air', 0)])) AS s
ON t.item = s.item
WHEN MATCHED AND t.count + s.count = 0 THEN DELETE
WHEN MATCHED THEN UPDATE SET count = t.count + s.count
WHEN NOT MATCHED AND count > 0 THEN INSERT (item, count) VALUES (item, count)
WHEN NOT MATCHED BY SOURCE AND note = 'old' THEN UPDATE SET note = DEFAULT;
----
Changed: 4

SELECT * FROM stock ORDER BY item;
----
item STRING | count INT64 | note STRING
fuel        | 100         | NULL
nose        | 2           | NULL
seat        | 1           | kept
tyre        | 12          | soft

MERGE stock USING UNNEST(['tyre']) AS name ON item = name WHEN MATCHED THEN UPDATE SET count = 0 THEN RETURN WITH ACTION *;
----
item STRING | count INT64 | note STRING | ACTION STRING
tyre        | 0           | soft        | UPDATE

MERGE stock USING (SELECT 'oil', 1, 'row') ON FALSE WHEN NOT MATCHED BY TARGET THEN INSERT ROW THEN RETURN WITH ACTION *;
----
item STRING | count INT64 | note STRING | ACTION STRING
oil         | 1           | row         | INSERT

# A clause raises no error for the rows of another.
MERGE stock AS t USING (SELECT 'tyre' AS item UNION ALL SELECT 'seat') AS s ON t.item = s.item
WHEN MATCHED AND count = 0 THEN UPDATE SET count = (SELECT MAX(count) FROM stock)
WHEN MATCHED AND DIV(1, count) = 1 THEN UPDATE SET count = DIV(6, count), note = 'divided';
----
Changed: 2

SELECT * FROM stock ORDER BY item;
----
item STRING | count INT64 | note STRING
fuel        | 100         | NULL
nose        | 2           | NULL
oil         | 1           | row
seat        | 6           | divided
tyre        | 100         | soft

# Two rows of the source may delete one of the target, unless some clause updates.
MERGE stock USING UNNEST(['oil', 'oil']) AS name ON item = name WHEN MATCHED THEN UPDATE SET count = 0;
----
OUT_OF_RANGE: The statement matches a row of stock more than once
  Cause: Each row that is changed may be joined to at most one row of the source.

MERGE stock USING UNNEST(['oil', 'oil']) AS name ON item = name
WHEN MATCHED AND count = 1 THEN DELETE WHEN MATCHED THEN UPDATE SET count = 0;
----
OUT_OF_RANGE: The statement matches a row of stock more than once
  Cause: Each row that is changed may be joined to at most one row of the source.

MERGE stock USING UNNEST(['oil', 'oil']) AS name ON item = name WHEN MATCHED THEN DELETE THEN RETURN WITH ACTION *;
----
item STRING | count INT64 | note STRING | ACTION STRING
oil         | 1           | row         | DELETE

# ON FALSE replaces rows, even by others of the same key.
MERGE stock USING (SELECT 'tyre' AS item UNION ALL SELECT 'brake') AS s ON FALSE
WHEN NOT MATCHED THEN INSERT VALUES (item, 1, DEFAULT)
WHEN NOT MATCHED BY SOURCE AND item != 'seat' THEN DELETE;
----
Changed: 5

SELECT * FROM stock ORDER BY item;
----
item STRING | count INT64 | note STRING
brake       | 1           | NULL
seat        | 6           | divided
tyre        | 1           | NULL

# A match is told by the join, not by NULLs in the source's columns.
MERGE stock USING (SELECT CAST(NULL AS INT64) AS nothing) ON item = 'seat'
WHEN MATCHED THEN UPDATE SET count = nothing
WHEN NOT MATCHED BY SOURCE THEN UPDATE SET note = 'unmatched';
----
Changed: 3

MERGE stock AS t USING stock AS s ON t.item = s.item AND EXISTS (SELECT 1 FROM stock WHERE count IS NULL AND item = s.item)
WHEN NOT MATCHED THEN INSERT (item) VALUES (item || '2')
WHEN NOT MATCHED BY SOURCE THEN UPDATE SET count = count + 1;
----
Changed: 4

SELECT * FROM stock ORDER BY item;
----
item STRING | count INT64 | note STRING
brake       | 2           | unmatched
brake2      | NULL        | NULL
seat        | NULL        | divided
tyre        | 2           | unmatched
tyre2       | NULL        | NULL

# A change that spans many batches.
CREATE TEMP TABLE big AS SELECT x, 0 AS n FROM UNNEST(GENERATE_ARRAY(1, 20000)) AS x;
----
OK

MERGE big USING (SELECT 2 * x AS y FROM big) ON x = y
WHEN MATCHED AND MOD(x, 4) = 0 THEN DELETE
WHEN MATCHED THEN UPDATE SET n = x
WHEN NOT MATCHED THEN INSERT VALUES (y, -1);
----
Changed: 20000

SELECT COUNTIF(n = 0 AND MOD(x, 2) = 1) AS kept, COUNTIF(n = x) AS updated, COUNTIF(n = -1) AS inserted, COUNT(*) AS total FROM big;
----
kept INT64 | updated INT64 | inserted INT64 | total INT64
10000      | 5000          | 10000          | 25000
