CREATE TABLE stock (item STRING(MAX) NOT NULL, count INT64, note STRING(MAX) DEFAULT ('new')) PRIMARY KEY (item);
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
fuel        | 100         | new
nose        | 2           | new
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
fuel        | 100         | new
nose        | 2           | new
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
brake       | 1           | new
seat        | 6           | divided
tyre        | 1           | new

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
brake2      | NULL        | new
seat        | NULL        | divided
tyre        | 2           | unmatched
tyre2       | NULL        | new

MERGE stock USING UNNEST(['a', 'a']) AS name ON item = name WHEN NOT MATCHED THEN INSERT (item) VALUES (name);
----
ALREADY_EXISTS: Duplicate key: the row ("a") of stock already exists

MERGE stock AS t USING (SELECT 'a' AS name) ON item = name WHEN NOT MATCHED THEN INSERT (item) VALUES (t.item);
----
INVALID_ARGUMENT: Unrecognized name: t [at 1:104]
  ... ON item = name WHEN NOT MATCHED THEN INSERT (item) VALUES (t.item);
                                                                 ^
  Cause: WHEN NOT MATCHED has a row of the source alone.
  Hint: Read the columns of the source.

MERGE stock USING (SELECT 'a' AS name) ON item = name WHEN NOT MATCHED BY SOURCE THEN UPDATE SET note = name;
----
INVALID_ARGUMENT: Unrecognized name: name [at 1:105]
  ...em = name WHEN NOT MATCHED BY SOURCE THEN UPDATE SET note = name;
                                                                 ^^^^
  Cause: WHEN NOT MATCHED BY SOURCE has a row of the target alone.
  Hint: Read the columns of the target.

MERGE stock USING (SELECT 'a' AS name) ON item = name WHEN MATCHED THEN INSERT ROW;
----
INVALID_ARGUMENT: Syntax error: Expected UPDATE or DELETE but got identifier INSERT [at 1:73]
  ...USING (SELECT 'a' AS name) ON item = name WHEN MATCHED THEN INSERT ROW;
                                                                 ^^^^^^

MERGE stock USING (SELECT 'a' AS name) ON item = name WHEN NOT MATCHED THEN INSERT ROW;
----
INVALID_ARGUMENT: The inserted row has the wrong number of values: 1, not 3 [at 1:77]
  ...G (SELECT 'a' AS name) ON item = name WHEN NOT MATCHED THEN INSERT ROW;
                                                                 ^^^^^^^^^^

MERGE stock USING (SELECT 'a' AS name) ON item = name;
----
INVALID_ARGUMENT: Syntax error: Expected WHEN but got end of statement [at 1:54]
  MERGE stock USING (SELECT 'a' AS name) ON item = name;
                                                       ^
