SELECT x, ROW_NUMBER() OVER w AS n, RANK() OVER w AS r, DENSE_RANK() OVER w AS d, PERCENT_RANK() OVER w AS p,
  CUME_DIST() OVER w AS c, NTILE(3) OVER w AS t
FROM UNNEST([20, NULL, 10, 20, 30]) AS x WINDOW w AS (ORDER BY x) ORDER BY n;
----
x INT64 | n INT64 | r INT64 | d INT64 | p FLOAT64 | c FLOAT64 | t INT64
NULL    | 1       | 1       | 1       | 0.0       | 0.2       | 1
10      | 2       | 2       | 2       | 0.25      | 0.4       | 1
20      | 3       | 3       | 3       | 0.5       | 0.8       | 2
20      | 4       | 3       | 3       | 0.5       | 0.8       | 2
30      | 5       | 5       | 4       | 1.0       | 1.0       | 3

# With ORDER BY and no frame, rows that tie share a result.
SELECT x, SUM(x) OVER (ORDER BY x) AS running, SUM(x) OVER () AS total,
  ARRAY_AGG(x) OVER (ORDER BY x ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING) AS before
FROM UNNEST([1, 2, 2, 4]) AS x ORDER BY x, before;
----
x INT64 | running INT64 | total INT64 | before ARRAY<INT64>
1       | 1             | 9           | NULL
2       | 5             | 9           | [1]
2       | 5             | 9           | [1, 2]
4       | 9             | 9           | [2, 2]

# NULL and NaN are at no distance from any number, and no sum overflows.
SELECT x, COUNT(*) OVER (ORDER BY x DESC RANGE BETWEEN 1e308 PRECEDING AND CURRENT ROW) AS n
FROM UNNEST([NULL, CAST('nan' AS FLOAT64), 1, 1.5e308, CAST('inf' AS FLOAT64)]) AS x ORDER BY x;
----
x FLOAT64 | n INT64
NULL      | 1
NaN       | 1
1.0       | 1
1.5E308   | 1
Infinity  | 1

SELECT x, COUNT(*) OVER (ORDER BY x RANGE BETWEEN 9223372036854775807 PRECEDING AND 5 FOLLOWING) AS n
FROM UNNEST([-9223372036854775808, -2, 0, 9223372036854775807]) AS x ORDER BY x;
----
x INT64              | n INT64
-9223372036854775808 | 1
-2                   | 3
0                    | 2
9223372036854775807  | 2

SELECT i, x, LAG(x) OVER o AS lag, LEAD(x, 2, -1) OVER o AS lead, LAST_VALUE(x IGNORE NULLS) OVER o AS filled,
  NTH_VALUE(x, 2 IGNORE NULLS) OVER (o ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) AS second
FROM UNNEST([NULL, 5, NULL, 7]) AS x WITH OFFSET AS i WINDOW o AS (ORDER BY i) ORDER BY i;
----
i INT64 | x INT64 | lag INT64 | lead INT64 | filled INT64 | second INT64
0       | NULL    | NULL      | NULL       | NULL         | 7
1       | 5       | NULL      | 7          | 5            | 7
2       | NULL    | 5         | -1         | 5            | 7
3       | 7       | NULL      | -1         | 7            | 7

SELECT DISTINCT PERCENTILE_CONT(x, 0.5) OVER () AS a, PERCENTILE_CONT(x, 0.5 RESPECT NULLS) OVER () AS b,
  PERCENTILE_DISC(x, 0.5) OVER () AS c, COUNT(DISTINCT x) OVER () AS d, SUM(x WHERE x > 1) OVER () AS e
FROM UNNEST([0, 3, NULL, 1, 3]) AS x;
----
a FLOAT64 | b FLOAT64 | c INT64 | d INT64 | e INT64
2.0       | 1.0       | 1       | 3       | 6

# Windows come after grouping, and QUALIFY after them.
SELECT MOD(x, 3) AS k, SUM(x) AS s, RANK() OVER (ORDER BY SUM(x) DESC) AS r
FROM UNNEST(GENERATE_ARRAY(1, 7)) AS x GROUP BY k QUALIFY r < 3 ORDER BY r;
----
k INT64 | s INT64 | r INT64
1       | 12      | 1
0       | 9       | 2

# A filter on the partition may go beneath the window, and no other may.
SELECT * FROM (SELECT x, MOD(x, 2) AS k, COUNT(*) OVER (PARTITION BY MOD(x, 2)) AS n FROM UNNEST([1, 2, 3, 5]) AS x)
WHERE k = 1 AND x > 1;
----
x INT64 | k INT64 | n INT64
3       | 1       | 3
5       | 1       | 3

SELECT x, (SELECT MAX(n) FROM (SELECT ROW_NUMBER() OVER () AS n FROM UNNEST([1, 2, 3]) AS y WHERE y <= x)) AS n
FROM UNNEST([1, 3]) AS x;
----
x INT64 | n INT64
1       | 1
3       | 3

SELECT COUNT(*) OVER () AS n FROM (SELECT 1 UNION ALL SELECT 2);
----
n INT64
2
2

# Frames and partitions that cross batches, against their closed forms.
SELECT COUNT(*) AS n, COUNTIF(moving != DIV((x + GREATEST(x - 5000, 1)) * (x - GREATEST(x - 5000, 1) + 1), 2)) AS a,
  COUNTIF(place != MOD(x - 1, 6000) + 1) AS b, COUNTIF(least != GREATEST(x - 77, 1)) AS c
FROM (
  SELECT x, SUM(x) OVER (ORDER BY x ROWS 5000 PRECEDING) AS moving,
    ROW_NUMBER() OVER (PARTITION BY DIV(x - 1, 6000) ORDER BY x) AS place,
    MIN(x) OVER (ORDER BY x RANGE 77 PRECEDING) AS least
  FROM UNNEST(GENERATE_ARRAY(1, 20000)) AS x);
----
n INT64 | a INT64 | b INT64 | c INT64
20000   | 0       | 0       | 0

SELECT x FROM UNNEST([1]) AS x WHERE RANK() OVER (ORDER BY x) = 1;
----
INVALID_ARGUMENT: Window function RANK is not allowed in the WHERE clause [at 1:38]
  SELECT x FROM UNNEST([1]) AS x WHERE RANK() OVER (ORDER BY x) = 1;
                                       ^^^^^^^^^^^^^^^^^^^^^^^^
  Hint: Window functions belong in SELECT, QUALIFY and ORDER BY.

SELECT RANK() FROM UNNEST([1]) AS x;
----
INVALID_ARGUMENT: Window function RANK needs OVER [at 1:8]
  SELECT RANK() FROM UNNEST([1]) AS x;
         ^^^^^^

SELECT RANK() OVER () FROM UNNEST([1]) AS x;
----
INVALID_ARGUMENT: RANK needs an ORDER BY in its window [at 1:20]
  SELECT RANK() OVER () FROM UNNEST([1]) AS x;
                     ^^

SELECT SUM(x) OVER (ORDER BY x ROWS BETWEEN 1 FOLLOWING AND CURRENT ROW) FROM UNNEST([1]) AS x;
----
INVALID_ARGUMENT: A frame cannot run from FOLLOWING to CURRENT ROW [at 1:32]
  SELECT SUM(x) OVER (ORDER BY x ROWS BETWEEN 1 FOLLOWING AND CURRENT ROW) FROM UNNEST([1]) A...
                                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

SELECT SUM(y) OVER () FROM UNNEST([1]) AS x, UNNEST([1]) AS y GROUP BY x;
----
INVALID_ARGUMENT: Column y is neither grouped nor aggregated [at 1:12]
  SELECT SUM(y) OVER () FROM UNNEST([1]) AS x, UNNEST([1]) AS y GROUP BY ...
             ^
  Hint: Add it to GROUP BY, or wrap it in an aggregate function such as ANY_VALUE.

SELECT SUM(x) OVER (w PARTITION BY x) FROM UNNEST([1]) AS x WINDOW w AS (ORDER BY x);
----
INVALID_ARGUMENT: Window w cannot be extended in this way [at 1:20]
  SELECT SUM(x) OVER (w PARTITION BY x) FROM UNNEST([1]) AS x WINDOW w AS (ORDER ...
                     ^^^^^^^^^^^^^^^^^^
  Cause: Only ORDER BY and a frame can be added, and only after the clauses that it has.
