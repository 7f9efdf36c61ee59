CREATE TEMP TABLE t AS SELECT * FROM UNNEST([STRUCT(1 AS a, [1, 2] AS r), (2, []), (3, [3]), (NULL, NULL)]);
----
OK

CREATE TEMP FUNCTION top(list ANY TYPE, n INT64) AS (ARRAY(SELECT e FROM UNNEST(list) e ORDER BY e DESC LIMIT n OFFSET n - 1));
----
OK

SELECT a, top([1, 2, 3, 4], a) AS x, top(r, 0 + 1) AS y FROM t WHERE a > 0 ORDER BY a;
----
a INT64 | x ARRAY<INT64> | y ARRAY<INT64>
1       | [4]            | [2]
2       | [3, 2]         | []
3       | [2, 1]         | [3]

SELECT top(r, a - 2) FROM t WHERE a = 1;
----
OUT_OF_RANGE: OFFSET must be zero or more

# A frame takes an argument only if the call makes it a constant.
CREATE TEMP FUNCTION sums(n INT64) AS (ARRAY(SELECT SUM(e) OVER (ORDER BY e ROWS n PRECEDING) FROM UNNEST([1, 2, 4]) e ORDER BY e));
----
OK

SELECT sums(2 - 1) AS x;
----
x ARRAY<INT64>
[1, 3, 6]

SELECT sums(a) FROM t;
----
INVALID_ARGUMENT: A frame's offset must be a constant [at 1:8]
  SELECT sums(a) FROM t;
         ^^^^^^^
  Cause: This is in the function sums, at "n".

# A call can be a key, whatever its body holds.
CREATE TEMP FUNCTION below(n INT64) AS ((SELECT COUNT(*) FROM t WHERE a < n));
----
OK

SELECT below(MOD(a, 2) + 1) AS x, COUNT(*) AS n FROM t GROUP BY below(MOD(a, 2) + 1) ORDER BY x;
----
x INT64 | n INT64
0       | 2
1       | 2

SELECT below(a + 1) FROM t GROUP BY below(a);
----
INVALID_ARGUMENT: Column a is neither grouped nor aggregated [at 1:14]
  SELECT below(a + 1) FROM t GROUP BY below(a);
               ^
  Hint: Add it to GROUP BY, or wrap it in an aggregate function such as ANY_VALUE.

CREATE TEMP FUNCTION factorial(x INT64) AS ((
  WITH RECURSIVE w AS (SELECT 1 AS n, 1 AS p UNION ALL SELECT n + 1, p * (n + 1) FROM w WHERE n < x) SELECT MAX(p) FROM w));
----
OK

SELECT a, factorial(a + 2) AS x FROM t WHERE a > 0 ORDER BY a;
----
a INT64 | x INT64
1       | 6
2       | 24
3       | 120

# An aggregated argument has one value for each row.
CREATE TEMP AGGREGATE FUNCTION drift(x FLOAT64) AS (MAX(ABS(x - x)));
----
OK

CREATE TEMP AGGREGATE FUNCTION drifts(x FLOAT64) AS (drift(x + RAND()) + MAX(ABS(x - x)));
----
OK

SELECT drifts(RAND()) AS x FROM t;
----
x FLOAT64
0.0

CREATE TEMP AGGREGATE FUNCTION least_ones(x INT64, n INT64 NOT AGGREGATE) AS (ARRAY_AGG(x IGNORE NULLS ORDER BY x LIMIT n));
----
OK

SELECT least_ones(a, 2) AS x FROM t;
----
x ARRAY<INT64>
[1, 2]

CREATE TEMP AGGREGATE FUNCTION scaled(x INT64, n INT64 NOT AGGREGATE) AS (SUM(x * n) + n);
----
OK

CREATE TEMP FUNCTION total(k INT64) AS ((SELECT scaled(a, k + 1) FROM t));
----
OK

SELECT a, total(a) AS x FROM t ORDER BY a;
----
a INT64 | x INT64
NULL    | NULL
1       | 14
2       | 21
3       | 28

# A table function's arguments may be correlated.
CREATE TEMP TABLE FUNCTION first_rows(input ANY TABLE, n INT64) AS SELECT * FROM input ORDER BY 1 LIMIT n;
----
OK

SELECT a, e FROM t, LATERAL first_rows((SELECT e FROM t.r e), a + 0) WHERE a > 0 ORDER BY a;
----
a INT64 | e INT64
1       | 1
3       | 3

SELECT a, (SELECT COUNT(*) FROM first_rows(TABLE t, a)) AS n FROM t WHERE a > 0 ORDER BY a;
----
a INT64 | n INT64
1       | 1
2       | 2
3       | 3

SELECT * FROM t, first_rows(TABLE t, t.a);
----
INVALID_ARGUMENT: Unrecognized name: t [at 1:38]
  SELECT * FROM t, first_rows(TABLE t, t.a);
                                       ^
  Cause: An item of FROM cannot see the items before it.
  Hint: UNNEST can, and so can a subquery or table function with LATERAL before it.

CREATE TEMP TABLE FUNCTION steady(k FLOAT64) AS SELECT k = (SELECT k) AS same FROM t;
----
OK

SELECT LOGICAL_AND(same) AS x FROM t, LATERAL steady(RAND() + a);
----
x BOOL
true

FROM t |> SELECT a |> CALL first_rows((SELECT 2)) AS f |> SELECT f.a;
----
a INT64
NULL
1

FROM t |> CALL steady(1);
----
INVALID_ARGUMENT: The table function steady has no place for the input of CALL [at 1:16]
  FROM t |> CALL steady(1);
                 ^^^^^^^^^
  Cause: The input is the first table argument, and those before it must be given by position.

# Value tables stay what they are.
CREATE TEMP TABLE FUNCTION next_ones(v TABLE<INT64>) RETURNS TABLE<FLOAT64> AS SELECT v + 1 FROM v;
----
OK

CREATE TEMP VIEW numbers AS SELECT AS VALUE a FROM t WHERE a < 3;
----
OK

SELECT n FROM next_ones(TABLE numbers) AS n ORDER BY n;
----
n FLOAT64
2.0
3.0

SELECT * FROM next_ones(TABLE t);
----
INVALID_ARGUMENT: A table of INT64 has one column, not 2 [at 1:25]
  SELECT * FROM next_ones(TABLE t);
                          ^^^^^^^

CREATE TEMP FUNCTION late(x INT64 DEFAULT 1, y INT64) AS (x);
----
INVALID_ARGUMENT: The argument y needs a DEFAULT [at 1:46]
  CREATE TEMP FUNCTION late(x INT64 DEFAULT 1, y INT64) AS (x);
                                               ^
  Cause: It follows one that has a DEFAULT.

CREATE TEMP FUNCTION sign(x INT64) AS ('hidden');
----
OK

SELECT SIGN(1) AS x;
----
x STRING
hidden

# WHERE reaches every aggregate in the body, and spares the rows that it excludes.
CREATE TEMP AGGREGATE FUNCTION inverse(x INT64) AS (STRUCT(SUM(6 / IFNULL(x, 0)), COUNT(* WHERE x > 2), ABS(scaled(x, 1))));
----
OK

SELECT inverse(DIV(6, a - 1) WHERE a > 1) AS x FROM t;
----
x STRUCT<FLOAT64, INT64, INT64>
{3.0, 2, 10}

SELECT * FROM (SELECT a, a AS k FROM t) PIVOT (inverse(a) FOR k IN (1, 3));
----
_1 STRUCT<FLOAT64, INT64, INT64> | _3 STRUCT<FLOAT64, INT64, INT64>
{6.0, 0, 2}                      | {2.0, 1, 4}

SELECT inverse(DISTINCT a) FROM t;
----
UNIMPLEMENTED: SAFE. or a modifier other than WHERE on an aggregate function that is written in SQL is not supported [at 1:8]
  SELECT inverse(DISTINCT a) FROM t;
         ^^^^^^^^^^^^^^^^^^^
