WITH a AS (SELECT * FROM UNNEST([1, 2, NULL]) AS x), b AS (SELECT * FROM UNNEST([2, 3, NULL]) AS y)
SELECT * FROM a JOIN b ON x = y;
----
x INT64 | y INT64
2       | 2

WITH a AS (SELECT * FROM UNNEST([1, 2, NULL]) AS x), b AS (SELECT * FROM UNNEST([2, 3, NULL]) AS y)
SELECT * FROM a LEFT JOIN b ON x = y ORDER BY x;
----
x INT64 | y INT64
NULL    | NULL
1       | NULL
2       | 2

WITH a AS (SELECT * FROM UNNEST([1, 2, NULL]) AS x), b AS (SELECT * FROM UNNEST([2, 3, NULL]) AS y)
SELECT * FROM a RIGHT JOIN b ON x = y ORDER BY y;
----
x INT64 | y INT64
NULL    | NULL
2       | 2
NULL    | 3

WITH a AS (SELECT * FROM UNNEST([1, 2, NULL]) AS x), b AS (SELECT * FROM UNNEST([2, 3, NULL]) AS y)
SELECT * FROM a FULL JOIN b ON x = y ORDER BY x, y;
----
x INT64 | y INT64
NULL    | NULL
NULL    | NULL
NULL    | 3
1       | NULL
2       | 2

SELECT COUNT(*) AS n FROM UNNEST([1, 2]), UNNEST([1, 2, 3]) CROSS JOIN UNNEST([1, 2]);
----
n INT64
12

# USING columns come first and once. Each side's own stays within reach of its alias.
SELECT *, a.k, b.k FROM (SELECT 'l' AS l, 1 AS k) AS a LEFT JOIN (SELECT 'r' AS r, 2 AS k) AS b USING (k);
----
k INT64 | l STRING | r STRING | k INT64 | k INT64
1       | l        | NULL     | 1       | NULL

SELECT * FROM (SELECT 'l' AS l, 1 AS k) AS a RIGHT JOIN (SELECT 'r' AS r, 2.5 AS k) AS b USING (k);
----
k FLOAT64 | l STRING | r STRING
2.5       | NULL     | r

# In a FULL JOIN it comes from either side, in their supertype.
SELECT k, a.k, b.k, c.k
FROM (SELECT 1 AS k) AS a FULL JOIN (SELECT 2.5 AS k) AS b USING (k) FULL JOIN (SELECT 1 AS k) AS c USING (k)
ORDER BY 1;
----
k FLOAT64 | k INT64 | k FLOAT64 | k INT64
1.0       | 1       | NULL      | 1
2.5       | NULL    | 2.5       | NULL

SELECT * FROM UNNEST([1, 2]) AS n JOIN UNNEST([2, 3]) AS n USING (n);
----
n INT64
2

# Parentheses make the inner join happen first, so the left row survives.
SELECT * FROM (SELECT 1 AS x) LEFT JOIN ((SELECT 1 AS y) JOIN (SELECT 2 AS z) ON y = z) ON x = y;
----
x INT64 | y INT64 | z INT64
1       | NULL    | NULL

SELECT x, y FROM UNNEST([1, 2, 3]) AS x, LATERAL (SELECT y FROM UNNEST([1, 2]) AS y WHERE y < x ORDER BY y DESC LIMIT 1) ORDER BY x;
----
x INT64 | y INT64
2       | 1
3       | 2

SELECT x, y FROM UNNEST([1, 2, 3]) AS x LEFT JOIN LATERAL (SELECT x * 10 AS y) ON y > 10 ORDER BY x;
----
x INT64 | y INT64
1       | NULL
2       | 20
3       | 30

SELECT x, y FROM UNNEST([1, 2]) AS x LEFT JOIN UNNEST([1, 2]) AS y ON y = (SELECT MAX(z) FROM UNNEST([0, 1]) AS z WHERE z < x) ORDER BY x;
----
x INT64 | y INT64
1       | NULL
2       | 1

SELECT * FROM (SELECT 1 AS x) FULL JOIN LATERAL (SELECT x AS y) ON TRUE;
----
INVALID_ARGUMENT: The right side of a FULL JOIN cannot read columns of its left side [at 1:41]
  SELECT * FROM (SELECT 1 AS x) FULL JOIN LATERAL (SELECT x AS y) ON TRUE;
                                          ^^^^^^^^^^^^^^^^^^^^^^^

SELECT * FROM (SELECT 1 AS x) JOIN (SELECT 2 AS y);
----
INVALID_ARGUMENT: INNER JOIN needs an ON or USING clause [at 1:36]
  SELECT * FROM (SELECT 1 AS x) JOIN (SELECT 2 AS y);
                                     ^^^^^^^^^^^^^^^
  Hint: CROSS JOIN pairs every row with every row.

SELECT * FROM (SELECT 1 AS x) JOIN (SELECT 2 AS y) ON x;
----
INVALID_ARGUMENT: The ON clause must have type BOOL, not INT64 [at 1:55]
  SELECT * FROM (SELECT 1 AS x) JOIN (SELECT 2 AS y) ON x;
                                                        ^
  Hint: Convert it with CAST(... AS BOOL).

SELECT * FROM (SELECT 1 AS lap) JOIN (SELECT 2 AS laps) USING (lap);
----
INVALID_ARGUMENT: Column lap in USING is not on the right side of the join [at 1:64]
  ...ECT * FROM (SELECT 1 AS lap) JOIN (SELECT 2 AS laps) USING (lap);
                                                                 ^^^
  Hint: Did you mean laps?

SELECT * FROM (SELECT 1 AS k) JOIN (SELECT 'a' AS k) USING (k);
----
INVALID_ARGUMENT: The USING columns named k have no common type: INT64, STRING [at 1:61]
  SELECT * FROM (SELECT 1 AS k) JOIN (SELECT 'a' AS k) USING (k);
                                                              ^
  Hint: Convert one of them with CAST.
