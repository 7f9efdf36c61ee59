# NULL is least, and then NaN.
SELECT x FROM UNNEST([1, NULL, CAST('nan' AS FLOAT64), CAST('-inf' AS FLOAT64)]) AS x ORDER BY x;
----
x FLOAT64
NULL
NaN
-Infinity
1.0

SELECT x FROM UNNEST([1, NULL, 2]) AS x ORDER BY x DESC;
----
x INT64
2
1
NULL

SELECT x FROM UNNEST([1, NULL, 2]) AS x ORDER BY 1 DESC NULLS FIRST;
----
x INT64
NULL
2
1

# An alias hides a column, which its table's name still reaches.
SELECT -t.x AS x FROM (SELECT * FROM UNNEST([1, 2]) AS x) AS t ORDER BY x + 0;
----
x INT64
-2
-1

SELECT -t.x AS x FROM (SELECT * FROM UNNEST([1, 2]) AS x) AS t ORDER BY t.x;
----
x INT64
-1
-2

SELECT x FROM UNNEST([1, 2, 2, 3, 3, 3]) AS x GROUP BY x ORDER BY COUNT(*) DESC LIMIT 2;
----
x INT64
3
2

SELECT x FROM UNNEST([1, 2, 3]) AS x ORDER BY (SELECT -x) LIMIT 5 OFFSET 1;
----
x INT64
2
1

SELECT DISTINCT t.x FROM (SELECT * FROM UNNEST([1, 2, 1]) AS x) AS t ORDER BY -t.x;
----
x INT64
2
1

SELECT DISTINCT x FROM UNNEST([1, 2]) AS x WITH OFFSET AS n ORDER BY n;
----
INVALID_ARGUMENT: Column n is not visible after SELECT DISTINCT [at 1:70]
  ...STINCT x FROM UNNEST([1, 2]) AS x WITH OFFSET AS n ORDER BY n;
                                                                 ^
  Hint: Add it to the SELECT list, or use GROUP BY.

(SELECT x FROM UNNEST([1, 2, 3]) AS x ORDER BY x LIMIT 2) ORDER BY x DESC;
----
x INT64
2
1

SELECT x FROM UNNEST([1, 2]) AS x ORDER BY x LIMIT 9223372036854775807 OFFSET 1;
----
x INT64
2

SELECT 1 AS x LIMIT 0;
----
x INT64

SELECT 1 LIMIT -1;
----
INVALID_ARGUMENT: LIMIT must be zero or more, not -1 [at 1:16]
  SELECT 1 LIMIT -1;
                 ^^

SELECT 1 LIMIT 1.5;
----
INVALID_ARGUMENT: LIMIT must have type INT64, not FLOAT64 [at 1:16]
  SELECT 1 LIMIT 1.5;
                 ^^^
  Hint: Convert it with CAST(... AS INT64).

SELECT 1 AS x, 2 AS x ORDER BY x;
----
INVALID_ARGUMENT: Column name x is ambiguous [at 1:32]
  SELECT 1 AS x, 2 AS x ORDER BY x;
                                 ^
  Cause: 2 items of the SELECT list have that name.
  Hint: Tell them apart with AS, or use a column number.

SELECT 1 ORDER BY 0;
----
INVALID_ARGUMENT: ORDER BY column number 0 is out of range [at 1:19]
  SELECT 1 ORDER BY 0;
                    ^
  Cause: The columns are numbered from 1 to 1.

SELECT (1, 2) AS pair ORDER BY pair;
----
INVALID_ARGUMENT: ORDER BY is not defined for STRUCT<INT64, INT64> [at 1:32]
  SELECT (1, 2) AS pair ORDER BY pair;
                                 ^^^^
  Cause: Values of that type cannot be ordered.

SELECT x FROM UNNEST([1]) AS x ORDER BY SUM(x);
----
INVALID_ARGUMENT: Aggregate function SUM is not allowed in the ORDER BY of a query that does not aggregate [at 1:41]
  SELECT x FROM UNNEST([1]) AS x ORDER BY SUM(x);
                                          ^^^^^^
  Hint: Aggregates belong in SELECT and HAVING, and in the ORDER BY of a query that aggregates.

SELECT x FROM UNNEST([1, 4, 2, 3]) AS x ORDER BY x DESC LIMIT (SELECT 2) OFFSET (SELECT 1);
----
x INT64
3
2

SELECT x FROM UNNEST([1, 4, 2, 3]) AS x ORDER BY x LIMIT ALL OFFSET 3;
----
x INT64
4

# After DISTINCT, the windows of ORDER BY see the rows that are left.
SELECT DISTINCT x FROM UNNEST([1, 1, 1, 2, 3]) AS x ORDER BY MOD(ROW_NUMBER() OVER (ORDER BY x), 3);
----
x INT64
3
1
2

SELECT DISTINCT x FROM UNNEST([1, 2]) AS x WITH OFFSET ORDER BY RANK() OVER (ORDER BY offset);
----
INVALID_ARGUMENT: Column offset is not visible after SELECT DISTINCT [at 1:87]
  ...EST([1, 2]) AS x WITH OFFSET ORDER BY RANK() OVER (ORDER BY offset);
                                                                 ^^^^^^
  Hint: Add it to the SELECT list, or use GROUP BY.
