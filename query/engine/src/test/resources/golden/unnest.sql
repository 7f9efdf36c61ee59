SELECT * FROM UNNEST(['a', NULL, 'c']) AS letter WITH OFFSET ORDER BY offset;
----
letter STRING | offset INT64
a             | 0
NULL          | 1
c             | 2

SELECT *, s FROM UNNEST([STRUCT(1 AS a, 'x' AS b), NULL]) AS s WITH OFFSET AS place ORDER BY place;
----
a INT64 | b STRING | place INT64 | s STRUCT<a INT64, b STRING>
1       | x        | 0           | {1, "x"}
NULL    | NULL     | 1           | NULL

SELECT (SELECT COUNT(*) FROM UNNEST([])) AS none, (SELECT COUNT(*) FROM UNNEST(CAST(NULL AS ARRAY<DATE>))) AS missing;
----
none INT64 | missing INT64
0          | 0

# A path to an array is an UNNEST, named after its last part.
WITH t AS (SELECT 1 AS id, [10, 20] AS laps UNION ALL SELECT 2, [] UNION ALL SELECT 3, NULL)
SELECT id, laps FROM t, t.laps ORDER BY laps;
----
id INT64 | laps INT64
1        | 10
1        | 20

WITH t AS (SELECT 1 AS id, [10, 20] AS laps UNION ALL SELECT 2, [] UNION ALL SELECT 3, NULL)
SELECT id, lap, n FROM t LEFT JOIN UNNEST(laps) AS lap WITH OFFSET AS n ORDER BY id, n;
----
id INT64 | lap INT64 | n INT64
1        | 10        | 0
1        | 20        | 1
2        | NULL      | NULL
3        | NULL      | NULL

# A row none of whose elements passes ON is kept, once.
WITH t AS (SELECT 1 AS id, [10, 20] AS laps UNION ALL SELECT 2, [1, 2] UNION ALL SELECT 3, NULL)
SELECT id, lap FROM t LEFT JOIN t.laps AS lap ON lap > 10 ORDER BY id;
----
id INT64 | lap INT64
1        | 20
2        | NULL
3        | NULL

WITH t AS (SELECT 1 AS id, [1, 2] AS laps UNION ALL SELECT 3, [1, 2])
SELECT id FROM t JOIN t.laps AS id USING (id);
----
id INT64
1

SELECT stint.tyre, lap
FROM (SELECT STRUCT([STRUCT('soft' AS tyre, [1, 2] AS laps), ('hard', [3])] AS stints) AS race) AS t, t.race.stints AS stint, stint.laps AS lap
ORDER BY lap;
----
tyre STRING | lap INT64
soft        | 1
soft        | 2
hard        | 3

SELECT (SELECT SUM(lap) FROM t.laps AS lap) AS total FROM (SELECT [1, 2, 3] AS laps) AS t;
----
total INT64
6

SELECT * FROM (SELECT [1] AS laps) AS t RIGHT JOIN t.laps ON TRUE;
----
INVALID_ARGUMENT: The right side of a RIGHT JOIN cannot read columns of its left side [at 1:52]
  SELECT * FROM (SELECT [1] AS laps) AS t RIGHT JOIN t.laps ON TRUE;
                                                     ^^^^^^

SELECT * FROM (SELECT 1 AS lap) AS t, t.lap;
----
INVALID_ARGUMENT: Only an array can be unnested, not a value of type INT64 [at 1:39]
  SELECT * FROM (SELECT 1 AS lap) AS t, t.lap;
                                        ^^^^^

SELECT * FROM (SELECT [1] AS laps), laps WITH OFFSET;
----
INVALID_ARGUMENT: WITH OFFSET can follow only an array [at 1:42]
  SELECT * FROM (SELECT [1] AS laps), laps WITH OFFSET;
                                           ^^^^^^^^^^^
  Hint: A single name in FROM is a table. For an array, write UNNEST(laps).

SELECT 2 IN UNNEST([1, 2]) AS a, 3 IN UNNEST([1, NULL]) AS b, NULL IN UNNEST([]) AS c, 1 NOT IN UNNEST(NULL) AS d, 1.5 IN UNNEST([1, 2]) AS e;
----
a BOOL | b BOOL | c BOOL | d BOOL | e BOOL
true   | NULL   | false  | true   | false

SELECT x, x IN UNNEST(a) AS found FROM UNNEST([1, 2, NULL]) AS x, (SELECT [1, 3] AS a) ORDER BY x;
----
x INT64 | found BOOL
NULL    | NULL
1       | true
2       | false
