SELECT COUNT(*) AS a, COUNT(x) AS b, COUNT(DISTINCT x) AS c, SUM(DISTINCT x) AS d, AVG(DISTINCT x) AS e FROM UNNEST([1, 1, 2, NULL]) AS x;
----
a INT64 | b INT64 | c INT64 | d INT64 | e FLOAT64
4       | 3       | 2       | 3       | 1.5

SELECT ARRAY_AGG(x ORDER BY x) AS a, ARRAY_AGG(x IGNORE NULLS ORDER BY x DESC) AS b, ARRAY_AGG(DISTINCT x RESPECT NULLS ORDER BY x NULLS LAST) AS c,
  ARRAY_AGG(x IGNORE NULLS ORDER BY -x LIMIT 2) AS d
FROM UNNEST([1, 3, NULL, 1]) AS x;
----
a ARRAY<INT64>  | b ARRAY<INT64> | c ARRAY<INT64> | d ARRAY<INT64>
[NULL, 1, 1, 3] | [3, 1, 1]      | [1, 3, NULL]   | [3, 1]

# A NULL string does not count toward the limit.
SELECT STRING_AGG(s, '-' ORDER BY s LIMIT 2) AS a, STRING_AGG(DISTINCT s ORDER BY s DESC) AS b FROM UNNEST(['b', NULL, 'a', 'c', 'c']) AS s;
----
a STRING | b STRING
a-b      | c,b,a

SELECT ARRAY_CONCAT_AGG(a ORDER BY n LIMIT 2) AS joined FROM (SELECT 1 AS n, NULL AS a UNION ALL SELECT 2, [1, 2] UNION ALL SELECT 3, [3] UNION ALL SELECT 4, [4]);
----
joined ARRAY<INT64>
[1, 2, 3]

SELECT ARRAY_AGG(x IGNORE NULLS) AS a, ARRAY_AGG(x LIMIT 0) AS b FROM UNNEST([NULL]) AS x;
----
a ARRAY<INT64> | b ARRAY<INT64>
NULL           | NULL

# An aggregate belongs to the query that it stands in, whatever it reads.
SELECT x, (SELECT SUM(x) FROM UNNEST([1, 2, 3])) AS thrice FROM UNNEST([1, 2]) AS x ORDER BY x;
----
x INT64 | thrice INT64
1       | 3
2       | 6

SELECT ARRAY_AGG(DISTINCT x ORDER BY -x) FROM UNNEST([1]) AS x;
----
INVALID_ARGUMENT: With DISTINCT, an aggregate function can be ordered only by its argument [at 1:38]
  SELECT ARRAY_AGG(DISTINCT x ORDER BY -x) FROM UNNEST([1]) AS x;
                                       ^^

SELECT SUM(x ORDER BY x) FROM UNNEST([1]) AS x;
----
INVALID_ARGUMENT: SUM does not take ORDER BY or LIMIT [at 1:8]
  SELECT SUM(x ORDER BY x) FROM UNNEST([1]) AS x;
         ^^^^^^^^^^^^^^^^^
  Cause: Only ARRAY_AGG, ARRAY_CONCAT_AGG and STRING_AGG do.

SELECT SUM(x IGNORE NULLS) FROM UNNEST([1]) AS x;
----
INVALID_ARGUMENT: SUM does not take IGNORE NULLS [at 1:8]
  SELECT SUM(x IGNORE NULLS) FROM UNNEST([1]) AS x;
         ^^^^^^^^^^^^^^^^^^^
  Cause: It always ignores NULLs.

SELECT STRING_AGG(s, s) FROM UNNEST(['a']) AS s;
----
INVALID_ARGUMENT: The delimiter of STRING_AGG must be a constant, and not NULL [at 1:22]
  SELECT STRING_AGG(s, s) FROM UNNEST(['a']) AS s;
                       ^

SELECT ARRAY_AGG([1]) FROM UNNEST([1]);
----
INVALID_ARGUMENT: Cannot make an array of ARRAY<INT64> [at 1:8]
  SELECT ARRAY_AGG([1]) FROM UNNEST([1]);
         ^^^^^^^^^^^^^^
  Cause: An array cannot hold arrays directly.
  Hint: Wrap each inner array in a STRUCT.

SELECT MAX((1, 2)) FROM UNNEST([1]);
----
INVALID_ARGUMENT: No matching signature for aggregate function MAX with (STRUCT<INT64, INT64>) [at 1:8]
  SELECT MAX((1, 2)) FROM UNNEST([1]);
         ^^^^^^^^^^^
  Cause: T must be a type whose values can be ordered.
  Hint: It takes (T).

SELECT SUM('a') FROM UNNEST([1]);
----
INVALID_ARGUMENT: No matching signature for aggregate function SUM with (STRING) [at 1:8]
  SELECT SUM('a') FROM UNNEST([1]);
         ^^^^^^^^
  Hint: It takes (INT64), (FLOAT64), (NUMERIC), (BIGNUMERIC), (INTERVAL).

SELECT SUM(*) FROM UNNEST([1]);
----
INVALID_ARGUMENT: Only COUNT(*) takes a * for its argument, and without DISTINCT [at 1:8]
  SELECT SUM(*) FROM UNNEST([1]);
         ^^^^^^

SELECT ABS(DISTINCT 1);
----
INVALID_ARGUMENT: ABS is not an aggregate function [at 1:8]
  SELECT ABS(DISTINCT 1);
         ^^^^^^^^^^^^^^^
  Cause: Only those take *, DISTINCT, IGNORE NULLS, RESPECT NULLS, WHERE, HAVING, ORDER BY or LIMIT.
