# Names come from the first query, and types from all. A literal coerces as it would anywhere.
SELECT 1 AS n, NULL AS s, '2027-01-04' AS d, 0.1 AS m UNION ALL SELECT 2.5, 'a', DATE '2027-01-05', NUMERIC '1' ORDER BY n;
----
n FLOAT64 | s STRING | d DATE     | m NUMERIC
1.0       | NULL     | 2027-01-04 | 0.1
2.5       | a        | 2027-01-05 | 1

SELECT (x, NULL) AS pair, [] AS a FROM UNNEST([1]) AS x UNION ALL SELECT (2.5, 'b'), ['c'];
----
pair STRUCT<FLOAT64, STRING> | a ARRAY<STRING>
{1.0, NULL}                  | []
{2.5, "b"}                   | ["c"]

SELECT * FROM UNNEST([1, 1, NULL]) AS x UNION DISTINCT SELECT * FROM UNNEST([2, NULL]) ORDER BY x;
----
x INT64
NULL
1
2

SELECT * FROM UNNEST([1, 1, 2, NULL, NULL]) AS x INTERSECT DISTINCT SELECT * FROM UNNEST([1, 1, NULL]) ORDER BY x;
----
x INT64
NULL
1

SELECT * FROM UNNEST([1, 1, 2, 2, NULL]) AS x EXCEPT DISTINCT SELECT 1 EXCEPT DISTINCT SELECT NULL;
----
x INT64
2

SELECT * FROM UNNEST([1, 1, 1, 2, NULL, NULL]) AS x INTERSECT ALL SELECT * FROM UNNEST([1, 1, 2, NULL]) INTERSECT ALL SELECT * FROM UNNEST([1, 1, 1, NULL, NULL])
ORDER BY x;
----
x INT64
NULL
1
1

SELECT * FROM UNNEST([1, 1, 1, 2, NULL, NULL]) AS x EXCEPT ALL SELECT * FROM UNNEST([1, 2, 2, NULL]) EXCEPT ALL SELECT 1 ORDER BY x;
----
x INT64
NULL
1

SELECT CAST('nan' AS FLOAT64) AS x INTERSECT DISTINCT SELECT CAST('nan' AS FLOAT64);
----
x FLOAT64
NaN

SELECT x, x AS again FROM UNNEST([1]) AS x UNION ALL (SELECT 2, 3 UNION DISTINCT SELECT 2, 3) ORDER BY -x LIMIT 1;
----
x INT64 | again INT64
2       | 3

SELECT v.a FROM (SELECT AS STRUCT 1 AS a, NULL AS b UNION ALL SELECT AS STRUCT 2, 'x') AS v ORDER BY b;
----
a INT64
1
2

SELECT x, ARRAY(SELECT * FROM UNNEST([1, 2]) AS y EXCEPT DISTINCT SELECT x ORDER BY y) AS others FROM UNNEST([1, 3]) AS x ORDER BY x;
----
x INT64 | others ARRAY<INT64>
1       | [2]
3       | [1, 2]

SELECT 1, 2 UNION ALL SELECT 3;
----
INVALID_ARGUMENT: The queries in UNION ALL have different numbers of columns [at 1:23]
  SELECT 1, 2 UNION ALL SELECT 3;
                        ^^^^^^^^
  Cause: The first has 2, and this one has 1.

SELECT 1 UNION ALL SELECT 2 UNION ALL SELECT 'a';
----
INVALID_ARGUMENT: The values in column 1 of UNION ALL have no common type: INT64, STRING [at 1:46]
  SELECT 1 UNION ALL SELECT 2 UNION ALL SELECT 'a';
                                               ^^^
  Hint: Convert one of them with CAST.

# Only a literal is read as a date, and a column of one is not.
SELECT d FROM (SELECT '2027-01-04' AS d) UNION ALL SELECT DATE '2027-01-05';
----
INVALID_ARGUMENT: The values in column 1 of UNION ALL have no common type: STRING, DATE [at 1:59]
  SELECT d FROM (SELECT '2027-01-04' AS d) UNION ALL SELECT DATE '2027-01-05';
                                                            ^^^^^^^^^^^^^^^^^
  Hint: Convert one of them with CAST.

SELECT JSON '1' UNION DISTINCT SELECT JSON '1';
----
INVALID_ARGUMENT: UNION DISTINCT is not defined for JSON [at 1:8]
  SELECT JSON '1' UNION DISTINCT SELECT JSON '1';
         ^^^^^^^^
  Cause: Values of that type cannot be grouped.
