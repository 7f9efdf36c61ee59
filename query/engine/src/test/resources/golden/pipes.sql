WITH laps AS (SELECT * FROM UNNEST([STRUCT('Ada' AS driver, 1 AS lap, 91 AS secs), ('Ada', 2, 93), ('Bo', 1, 95), ('Bo', 3, 94), ('Cy', NULL, 99)]))
FROM laps |> WHERE lap > 0 |> AGGREGATE MIN(secs) AS best, COUNT(*) n GROUP AND ORDER BY driver DESC |> LIMIT 5;
----
driver STRING | best INT64 | n INT64
Bo            | 94         | 2
Ada           | 91         | 2

# Order survives the operators that only change columns.
WITH laps AS (SELECT * FROM UNNEST([STRUCT('Ada' AS driver, 1 AS lap, 91 AS secs), ('Ada', 2, 93), ('Bo', 1, 95), ('Bo', 3, 94), ('Cy', NULL, 99)]))
FROM laps |> ORDER BY secs DESC |> DROP secs |> EXTEND lap * 2 AS twice, |> RENAME driver name |> SET lap = -lap |> AS t |> SELECT t.* |> LIMIT 3 OFFSET 1;
----
name STRING | lap INT64 | twice INT64
Bo          | -1        | 2
Bo          | -3        | 6
Ada         | -2        | 4

WITH laps AS (SELECT * FROM UNNEST([STRUCT('Ada' AS driver, 1 AS lap, 91 AS secs), ('Ada', 2, 93), ('Bo', 1, 95), ('Bo', 3, 94), ('Cy', NULL, 99)]))
SELECT ARRAY(FROM laps |> ORDER BY 3 DESC |> WHERE lap > 0 |> SELECT driver) AS drivers;
----
drivers ARRAY<STRING>
["Bo", "Bo", "Ada", "Ada"]

# A table's alias keeps the columns as they were.
(SELECT 1 AS a, 2 AS b, 3 AS c) AS t |> SET a = b, b = a |> DROP c |> RENAME b AS d |> EXTEND t.a AS old_a, t.c;
----
a INT64 | d INT64 | old_a INT64 | c INT64
2       | 1       | 1           | 3

WITH laps AS (SELECT * FROM UNNEST([STRUCT('Ada' AS driver, 1 AS lap, 91 AS secs), ('Ada', 2, 93), ('Bo', 1, 95), ('Bo', 3, 94), ('Cy', NULL, 99)]))
FROM laps |> WHERE RANK() OVER (PARTITION BY driver ORDER BY secs) = 1 |> WINDOW SUM(secs) OVER () AS total |> EXTEND COUNT(*) OVER w AS n WINDOW w AS (ORDER BY secs) |> ORDER BY -ROW_NUMBER() OVER (ORDER BY secs);
----
driver STRING | lap INT64 | secs INT64 | total INT64 | n INT64
Cy            | NULL      | 99         | 284         | 3
Bo            | 3         | 94         | 284         | 2
Ada           | 1         | 91         | 284         | 1

WITH laps AS (SELECT * FROM UNNEST([STRUCT('Ada' AS driver, 1 AS lap, 91 AS secs), ('Ada', 2, 93), ('Bo', 1, 95), ('Bo', 3, 94), ('Cy', NULL, 99)]))
FROM laps |> AGGREGATE SUM(secs) AS total DESC GROUP BY lap IS NULL AS unknown ASC, 1;
----
unknown BOOL | driver STRING | total INT64
false        | Bo            | 189
false        | Ada           | 184
true         | Cy            | 99

WITH laps AS (SELECT * FROM UNNEST([STRUCT('Ada' AS driver, 1 AS lap, 91 AS secs), ('Ada', 2, 93), ('Bo', 1, 95), ('Bo', 3, 94), ('Cy', NULL, 99)]))
FROM laps |> WHERE lap < 3 |> AGGREGATE COUNT(*) AS n, GROUPING(lap) AS g GROUP AND ORDER BY GROUPING SETS ((driver, lap), driver);
----
driver STRING | lap INT64 | n INT64 | g INT64
Ada           | NULL      | 2       | 1
Ada           | 1         | 1       | 0
Ada           | 2         | 1       | 0
Bo            | NULL      | 1       | 1
Bo            | 1         | 1       | 0

WITH laps AS (SELECT * FROM UNNEST([STRUCT('Ada' AS driver, 1 AS lap, 91 AS secs), ('Ada', 2, 93), ('Bo', 1, 95), ('Bo', 3, 94), ('Cy', NULL, 99)]))
FROM laps |> AGGREGATE STRUCT(MIN(secs) AS low, MAX(secs) AS high).*, COUNT(*) AS n ASC, GROUP BY driver = 'Cy' AS cy;
----
cy BOOL | low INT64 | high INT64 | n INT64
true    | 99        | 99         | 1
false   | 91        | 95         | 4

SELECT 7 |> AGGREGATE GROUP BY 1;
----
INT64
7

WITH laps AS (SELECT * FROM UNNEST([STRUCT('Ada' AS driver, 1 AS lap, 91 AS secs), ('Ada', 2, 93), ('Bo', 1, 95), ('Bo', 3, 94), ('Cy', NULL, 99)]))
FROM laps |> WHERE FALSE |> AGGREGATE COUNT(*) AS n;
----
n INT64
0

WITH laps AS (SELECT * FROM UNNEST([STRUCT('Ada' AS driver, 1 AS lap, 91 AS secs), ('Ada', 2, 93), ('Bo', 1, 95), ('Bo', 3, 94), ('Cy', NULL, 99)]))
FROM laps AS l |> DROP lap, secs |> DISTINCT |> SELECT l.driver |> ORDER BY 1;
----
driver STRING
Ada
Bo
Cy

WITH laps AS (SELECT * FROM UNNEST([STRUCT('Ada' AS driver, 1 AS lap, 91 AS secs), ('Ada', 2, 93), ('Bo', 1, 95), ('Bo', 3, 94), ('Cy', NULL, 99)]))
FROM laps |> SELECT DISTINCT AS STRUCT driver |> ORDER BY driver |> LIMIT 1;
----
STRUCT<driver STRING>
{"Ada"}

WITH laps AS (SELECT * FROM UNNEST([STRUCT('Ada' AS driver, 1 AS lap, 91 AS secs), ('Ada', 2, 93), ('Bo', 1, 95), ('Bo', 3, 94), ('Cy', NULL, 99)]))
FROM laps AS a |> JOIN laps AS b USING (lap) |> WHERE a.secs < b.secs |> LEFT JOIN UNNEST([a.secs, b.secs]) AS s |> SELECT lap, a.driver, s |> ORDER BY s;
----
lap INT64 | driver STRING | s INT64
1         | Ada           | 91
1         | Ada           | 95

SELECT NULL AS a |> UNION ALL (SELECT 'x'), (SELECT 'y') |> EXCEPT DISTINCT (SELECT 'y') |> FULL UNION ALL BY NAME (SELECT 1 AS b) |> ORDER BY a, b;
----
a STRING | b INT64
NULL     | NULL
NULL     | 1
x        | NULL

SELECT 1 AS a |> WITH t AS (SELECT 2 AS b), u AS (FROM t |> SET b = b + 1) |> CROSS JOIN u;
----
a INT64 | b INT64
1       | 3

WITH laps AS (SELECT * FROM UNNEST([STRUCT('Ada' AS driver, 1 AS lap, 91 AS secs), ('Ada', 2, 93), ('Bo', 1, 95), ('Bo', 3, 94), ('Cy', NULL, 99)]))
FROM laps |> TABLESAMPLE RESERVOIR (9 ROWS) |> PIVOT (MAX(secs) FOR lap IN (1, 2)) |> UNPIVOT (secs FOR lap IN (_1, _2)) AS u |> ORDER BY u.secs;
----
driver STRING | secs INT64 | lap STRING
Ada           | 91         | _1
Ada           | 93         | _2
Bo            | 95         | _1

# A value table's rows stay whole.
FROM UNNEST([STRUCT(1 AS a, 2 AS b), (1, 2)]) AS s |> DISTINCT |> WHERE a = 1 |> EXTEND s.b + 1 AS c;
----
s STRUCT<a INT64, b INT64> | c INT64
{1, 2}                     | 3

SELECT v + 1 AS next FROM (FROM UNNEST([1]) AS x |> WHERE x > 0) AS v;
----
next INT64
2

SELECT n, (FROM UNNEST([1, 2, 3]) AS m |> WHERE m <= n |> EXTEND n AS outer_n |> AGGREGATE SUM(m * outer_n)) AS total FROM UNNEST([1, 3]) AS n ORDER BY n;
----
n INT64 | total INT64
1       | 1
3       | 18

SELECT * FROM ((SELECT 1 AS a) AS t |> EXTEND 2 AS t |> SELECT t);
----
t INT64
2

SELECT n FROM UNNEST([3, 1, 2]) AS n ORDER BY n LIMIT 2 |> AGGREGATE SUM(n) AS total;
----
total INT64
3

# An operator raises no error for a row that an earlier one dropped.
FROM UNNEST([0, 2]) AS n |> WHERE n != 0 |> EXTEND 1 / n AS inverse |> WHERE inverse > 0;
----
n INT64 | inverse FLOAT64
2       | 0.5

FROM (SELECT 1 AS a) AS t |> SELECT a |> WHERE t.a = 1;
----
INVALID_ARGUMENT: Unrecognized name: t [at 1:48]
  FROM (SELECT 1 AS a) AS t |> SELECT a |> WHERE t.a = 1;
                                                 ^
  Cause: No table in scope has a column with that name.

SELECT 1 AS a |> SELECT SUM(a);
----
INVALID_ARGUMENT: Of the pipe operators, only AGGREGATE takes aggregate functions [at 1:18]
  SELECT 1 AS a |> SELECT SUM(a);
                   ^^^^^^^^^^^^^
  Hint: Write |> AGGREGATE, or add OVER () to keep every row.

SELECT 1 AS a |> WHERE SUM(a) > 0;
----
INVALID_ARGUMENT: Aggregate function SUM is not allowed in the pipe operator WHERE [at 1:24]
  SELECT 1 AS a |> WHERE SUM(a) > 0;
                         ^^^^^^
  Hint: Aggregates belong in SELECT and HAVING, and in the ORDER BY of a query that aggregates.

SELECT 1 AS a |> AGGREGATE a GROUP BY a;
----
INVALID_ARGUMENT: Each item of AGGREGATE needs an aggregate function [at 1:28]
  SELECT 1 AS a |> AGGREGATE a GROUP BY a;
                             ^
  Hint: The keys of GROUP BY are in the result without being listed.

SELECT 1 AS a |> AGGREGATE SUM(a) OVER ();
----
INVALID_ARGUMENT: AGGREGATE cannot hold a window function [at 1:28]
  SELECT 1 AS a |> AGGREGATE SUM(a) OVER ();
                             ^^^^^^^^^^^^^^
  Hint: Compute it with EXTEND, before or after.

SELECT 1 AS a |> WINDOW a + 1;
----
INVALID_ARGUMENT: Each item of WINDOW needs a window function [at 1:25]
  SELECT 1 AS a |> WINDOW a + 1;
                          ^^^^^
  Hint: EXTEND takes any expression.

SELECT 1 AS a |> DROP a;
----
INVALID_ARGUMENT: DROP leaves no columns [at 1:23]
  SELECT 1 AS a |> DROP a;
                        ^

SELECT 1 AS lap |> SET lpa = 1;
----
INVALID_ARGUMENT: Column lpa in SET does not exist [at 1:24]
  SELECT 1 AS lap |> SET lpa = 1;
                         ^^^
  Hint: Did you mean lap?

SELECT 1 AS a, 2 AS a |> RENAME a AS b;
----
INVALID_ARGUMENT: Column name a in RENAME is ambiguous [at 1:33]
  SELECT 1 AS a, 2 AS a |> RENAME a AS b;
                                  ^
  Cause: 2 columns have that name.

SELECT 1 AS a |> SET a = 1, a = 2;
----
INVALID_ARGUMENT: Column a appears twice in SET [at 1:29]
  SELECT 1 AS a |> SET a = 1, a = 2;
                              ^

SELECT AS STRUCT 1 AS a, 2 AS b |> DROP a;
----
INVALID_ARGUMENT: DROP cannot change a, a field of a value table [at 1:41]
  SELECT AS STRUCT 1 AS a, 2 AS b |> DROP a;
                                          ^
  Hint: |> SELECT * makes columns of the fields.

SELECT 1 AS a |> SELECT a WHERE a > 0;
----
INVALID_ARGUMENT: Syntax error: WHERE cannot follow a pipe operator [at 1:27]
  SELECT 1 AS a |> SELECT a WHERE a > 0;
                            ^^^^^
  Hint: Start each operator with |>.

SELECT 1 AS a |> GROUP BY a;
----
INVALID_ARGUMENT: Syntax error: Expected a pipe operator but got keyword GROUP [at 1:18]
  SELECT 1 AS a |> GROUP BY a;
                   ^^^^^
  Hint: Write |> AGGREGATE ... GROUP BY.

SELECT 1 AS a |> CALL f();
----
INVALID_ARGUMENT: Table function not found: f [at 1:23]
  SELECT 1 AS a |> CALL f();
                        ^

CREATE TEMP TABLE many AS SELECT MOD(x, 700) AS k, x FROM UNNEST(GENERATE_ARRAY(1, 7000)) AS x;
----
OK

# A subquery becomes a join, after which the rows must still be in order, even by a value that is no column.
FROM UNNEST([3, 5, 1, 4, 2]) AS n
|> ORDER BY -n
|> SELECT n
|> WHERE EXISTS (SELECT 1 FROM many WHERE k = n AND k != 4)
|> SELECT (SELECT MAX(x) FROM many WHERE k = n) AS top;
----
top INT64
6305
6303
6302
6301
