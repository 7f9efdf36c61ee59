# Names ignore case, and a result column takes its name as written.
SELECT LAP, t.Driver, s.pit, (s).pit, lap + 1 FROM (SELECT 1 AS lap, 'ann' AS driver, STRUCT(TRUE AS pit) AS s) AS T;
----
LAP INT64 | Driver STRING | pit BOOL | pit BOOL | INT64
1         | ann           | true     | true     | 2

SELECT lap_tme FROM (SELECT 1 AS lap_time);
----
INVALID_ARGUMENT: Unrecognized name: lap_tme [at 1:8]
  SELECT lap_tme FROM (SELECT 1 AS lap_time);
         ^^^^^^^
  Cause: No table in scope has a column with that name.
  Hint: Did you mean lap_time?

SELECT t.lap_tme FROM (SELECT 1 AS lap_time) AS t;
----
INVALID_ARGUMENT: Name lap_tme not found inside t [at 1:10]
  SELECT t.lap_tme FROM (SELECT 1 AS lap_time) AS t;
           ^^^^^^^
  Hint: Did you mean lap_time?

SELECT x FROM (SELECT 1 AS x) AS a, (SELECT 2 AS x) AS b;
----
INVALID_ARGUMENT: Column name x is ambiguous [at 1:8]
  SELECT x FROM (SELECT 1 AS x) AS a, (SELECT 2 AS x) AS b;
         ^
  Cause: 2 columns have that name.
  Hint: Write a.x or b.x.

# Duplicate names are harmless until one is used.
SELECT * FROM (SELECT 1 AS x, 2 AS x);
----
x INT64 | x INT64
1       | 2

SELECT 1 FROM (SELECT 1) AS t, (SELECT 2) AS t;
----
INVALID_ARGUMENT: Duplicate table alias t in the same FROM clause [at 1:46]
  SELECT 1 FROM (SELECT 1) AS t, (SELECT 2) AS t;
                                               ^
  Hint: Give one of them another name with AS.

# A range variable is a struct of its table's columns, and hides a column of the same name.
SELECT t, t.t FROM (SELECT 1 AS t, 'a' AS u) AS t;
----
t STRUCT<t INT64, u STRING> | t INT64
{1, "a"}                    | 1

# The innermost query that has a name decides it.
SELECT (SELECT x + y FROM (SELECT 10 AS x)) AS total FROM (SELECT 1 AS x, 2 AS y);
----
total INT64
12

# WHERE cannot see the SELECT list.
SELECT 1 AS one FROM (SELECT 2 AS two) WHERE one = 1;
----
INVALID_ARGUMENT: Unrecognized name: one [at 1:46]
  SELECT 1 AS one FROM (SELECT 2 AS two) WHERE one = 1;
                                               ^^^
  Cause: WHERE is evaluated before the SELECT list, and cannot see its aliases.
  Hint: Repeat the expression, or filter in an outer query.

# Nor can a subquery in FROM see its neighbours.
SELECT * FROM (SELECT 1 AS x) AS a, (SELECT a.x);
----
INVALID_ARGUMENT: Unrecognized name: a [at 1:45]
  SELECT * FROM (SELECT 1 AS x) AS a, (SELECT a.x);
                                              ^
  Cause: An item of FROM cannot see the items before it.
  Hint: UNNEST can, and so can a subquery or table function with LATERAL before it.

# An alias replaces the table's name.
WITH laps AS (SELECT 1 AS lap) SELECT laps.lap FROM laps AS l;
----
INVALID_ARGUMENT: Unrecognized name: laps [at 1:39]
  WITH laps AS (SELECT 1 AS lap) SELECT laps.lap FROM laps AS l;
                                        ^^^^
  Cause: No table in scope has a column with that name.
  Hint: Did you mean lap?

WITH laps AS (SELECT 1 AS lap) SELECT * FROM lapz;
----
INVALID_ARGUMENT: Table not found: lapz [at 1:46]
  WITH laps AS (SELECT 1 AS lap) SELECT * FROM lapz;
                                               ^^^^
  Hint: Did you mean laps?

SELECT * FROM sales.csv;
----
INVALID_ARGUMENT: Table not found: sales.csv [at 1:15]
  SELECT * FROM sales.csv;
                ^^^^^^^^^
  Hint: To read a file, put its path in quotes: 'sales.csv'.

SELECT CURRENT_DATE = CURRENT_DATE() AS same, (SELECT current_date FROM (SELECT 7 AS current_date)) AS hidden;
----
same BOOL | hidden INT64
true      | 7

SELECT LENGHT('a');
----
INVALID_ARGUMENT: Function not found: LENGHT [at 1:8]
  SELECT LENGHT('a');
         ^^^^^^
  Hint: Did you mean LENGTH?
