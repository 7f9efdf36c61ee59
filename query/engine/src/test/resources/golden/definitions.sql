CREATE TEMP TABLE t AS SELECT 1 AS a UNION ALL SELECT 2;
----
OK

CREATE TEMP TABLE T (b INT64);
----
ALREADY_EXISTS: The table T already exists [at 1:19]
  CREATE TEMP TABLE T (b INT64);
                    ^
  Hint: Write CREATE OR REPLACE, or drop it first.

CREATE TEMP TABLE IF NOT EXISTS t AS SELECT ERROR('never run') AS a;
----
OK

CREATE TEMP VIEW v (n) AS SELECT a * 10 FROM t;
----
OK

# A view reads its tables as they now are, and sees no WITH table of its reader.
CREATE OR REPLACE TEMP TABLE t (a NUMERIC) AS SELECT a + 1 FROM t; WITH t AS (SELECT 0 AS a) SELECT * FROM v JOIN v AS w USING (n) ORDER BY n;
----
n NUMERIC
20
30

CREATE TEMP VIEW w AS SELECT n FROM v; CREATE OR REPLACE TEMP VIEW v AS SELECT n FROM w;
----
INVALID_ARGUMENT: The view v is defined in terms of itself [at 1:87]
  ...CT n FROM v; CREATE OR REPLACE TEMP VIEW v AS SELECT n FROM w;
                                                                 ^
  Cause: This is in the view w, at "v".

DELETE v WHERE TRUE;
----
INVALID_ARGUMENT: The table v cannot be changed [at 1:8]
  DELETE v WHERE TRUE;
         ^
  Cause: Views and files can only be read.
  Hint: Copy its rows with CREATE TEMP TABLE ... AS SELECT.

DROP TABLE v;
----
INVALID_ARGUMENT: The view v is no table [at 1:12]
  DROP TABLE v;
             ^
  Hint: Write DROP VIEW.

# An error within a view points at its use.
DROP TABLE t; SELECT * FROM v;
----
INVALID_ARGUMENT: Table not found: t [at 1:29]
  DROP TABLE t; SELECT * FROM v;
                              ^
  Cause: This is in the view v, at "t".
  Hint: To read a file, put its path in quotes, as in 't.csv'.

DROP VIEW v; DROP VIEW IF EXISTS v; DROP VIEW v;
----
NOT_FOUND: View not found: v [at 1:47]
  DROP VIEW v; DROP VIEW IF EXISTS v; DROP VIEW v;
                                                ^

CREATE TEMP TABLE u AS SELECT 1;
----
INVALID_ARGUMENT: Column 1 has no name [at 1:31]
  CREATE TEMP TABLE u AS SELECT 1;
                                ^
  Hint: Give it one with AS.

CREATE TEMP VIEW u AS SELECT 1 AS a, 2 AS A;
----
INVALID_ARGUMENT: Duplicate column name A in the definition [at 1:38]
  CREATE TEMP VIEW u AS SELECT 1 AS a, 2 AS A;
                                       ^

CREATE TEMP VIEW u AS SELECT @p AS a;
----
INVALID_ARGUMENT: A query parameter cannot be used in this view [at 1:30]
  CREATE TEMP VIEW u AS SELECT @p AS a;
                               ^
  Cause: The definition outlives the request that gives the value.

CREATE TEMP FUNCTION f(x INT64) AS (x + y);
----
INVALID_ARGUMENT: Unrecognized name: y [at 1:41]
  CREATE TEMP FUNCTION f(x INT64) AS (x + y);
                                          ^
  Cause: No table in scope has a column with that name.

CREATE TEMP FUNCTION f(x INT64) AS (f(x));
----
INVALID_ARGUMENT: The function f is defined in terms of itself [at 1:37]
  CREATE TEMP FUNCTION f(x INT64) AS (f(x));
                                      ^^^^

CREATE TEMP FUNCTION scale(x ANY TYPE, factor INT64 DEFAULT 2) AS (x * factor);
----
OK

SELECT scale(2) AS a, scale(1.5, 3) AS b, scale(factor => 4, x => NUMERIC '0.5') AS c;
----
a INT64 | b FLOAT64 | c NUMERIC
4       | 4.5       | 2

SELECT scale(a) AS twice, COUNT(*) AS n FROM t GROUP BY scale(a) ORDER BY 1;
----
twice NUMERIC | n INT64
4             | 1
6             | 1

SELECT scale('a');
----
INVALID_ARGUMENT: No matching signature for * with (STRING, INT64) [at 1:8]
  SELECT scale('a');
         ^^^^^^^^^^
  Cause: This is in the function scale, at "x * factor".
  Hint: It takes (INT64, INT64), (INT64, INTERVAL), (FLOAT64, FLOAT64), (NUMERIC, NUMERIC), (BIGNUMERIC, BIGNUMERIC), (INTERVAL, INT64).

SELECT scale(factor => 1);
----
INVALID_ARGUMENT: The argument x of scale is missing [at 1:8]
  SELECT scale(factor => 1);
         ^^^^^^^^^^^^^^^^^^

SELECT scale(1, x => 1);
----
INVALID_ARGUMENT: The argument x is given twice [at 1:17]
  SELECT scale(1, x => 1);
                  ^^^^^^

# An argument is evaluated once.
CREATE TEMP FUNCTION same(x FLOAT64) AS (x = x AND x = (SELECT MAX(x) FROM UNNEST([1, 2]))); SELECT COUNTIF(same(RAND())) AS n FROM UNNEST(GENERATE_ARRAY(1, 100));
----
n INT64
100

CREATE TEMP AGGREGATE FUNCTION spread(x ANY TYPE, unit INT64 NOT AGGREGATE) AS ((MAX(x) - MIN(x)) / unit);
----
OK

SELECT MOD(x, 2) AS odd, spread(x * x, 2) AS s FROM UNNEST([1, 2, 3, 4]) AS x GROUP BY ALL HAVING spread(x, 1) = 2 ORDER BY odd;
----
odd INT64 | s FLOAT64
0         | 6.0
1         | 4.0

SELECT spread(a, a) FROM UNNEST([1]) AS a;
----
INVALID_ARGUMENT: The argument unit of spread must be a constant [at 1:18]
  SELECT spread(a, a) FROM UNNEST([1]) AS a;
                   ^
  Cause: It is declared NOT AGGREGATE.

CREATE TEMP AGGREGATE FUNCTION bad(x INT64) AS (x + SUM(x));
----
INVALID_ARGUMENT: Unrecognized name: x [at 1:49]
  CREATE TEMP AGGREGATE FUNCTION bad(x INT64) AS (x + SUM(x));
                                                  ^
  Cause: The argument has a value for each row, so it can be read only within an aggregate function.
  Hint: If it is the same for all rows, declare it NOT AGGREGATE.

CREATE TEMP TABLE FUNCTION above(input ANY TABLE, least ANY TYPE) AS SELECT * FROM input WHERE a > least;
----
OK

CREATE TEMP TABLE FUNCTION total(input TABLE<a FLOAT64>, least INT64) RETURNS TABLE<sum FLOAT64> AS SELECT SUM(a) AS sum, 1 AS dropped FROM above(TABLE input, least);
----
OK

WITH r AS (SELECT x AS a, 'x' AS b FROM UNNEST([1, 2, 3]) AS x) SELECT * FROM total(least => (SELECT MIN(a) FROM r), input => TABLE r);
----
sum FLOAT64
5.0

CREATE TEMP TABLE FUNCTION copies(x FLOAT64) AS SELECT x FROM UNNEST([1, 2, 3]); SELECT (SELECT COUNT(DISTINCT x) FROM copies(RAND())) AS a, (SELECT COUNT(DISTINCT x) FROM copies((SELECT RAND()))) AS b;
----
a INT64 | b INT64
1       | 1

SELECT * FROM total((SELECT 1 AS b), 0);
----
INVALID_ARGUMENT: The table must have one column named a, and has 0 [at 1:21]
  SELECT * FROM total((SELECT 1 AS b), 0);
                      ^^^^^^^^^^^^^^^

SELECT * FROM above(1, 1);
----
INVALID_ARGUMENT: The argument input of above must be a table [at 1:21]
  SELECT * FROM above(1, 1);
                      ^
  Hint: Write TABLE name, or a query in parentheses.

SELECT (SELECT COUNT(*) FROM copies(x)) FROM UNNEST([1]) AS x;
----
INT64
3

# A column hides an argument, also among the arguments of a table function.
CREATE TEMP TABLE FUNCTION hidden(x INT64) AS SELECT (SELECT MAX(x) FROM copies(x)) AS m FROM UNNEST([1]) AS x;
SELECT * FROM hidden(5);
----
m FLOAT64
1.0

DROP FUNCTION scale; SELECT scale(1);
----
INVALID_ARGUMENT: Function not found: scale [at 1:29]
  DROP FUNCTION scale; SELECT scale(1);
                              ^^^^^
