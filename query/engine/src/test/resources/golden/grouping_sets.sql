SELECT a, b, GROUPING(a) AS ga, GROUPING(b) AS gb, SUM(a) AS s
FROM UNNEST([STRUCT(1 AS a, 'x' AS b), (1, 'y'), (NULL, 'x')]) GROUP BY ROLLUP (a, b) ORDER BY ga, gb, a, b;
----
a INT64 | b STRING | ga INT64 | gb INT64 | s INT64
NULL    | x        | 0        | 0        | NULL
1       | x        | 0        | 0        | 1
1       | y        | 0        | 0        | 1
NULL    | NULL     | 0        | 1        | NULL
1       | NULL     | 0        | 1        | 2
NULL    | NULL     | 1        | 1        | 2

SELECT a, b, COUNT(*) AS n FROM UNNEST([STRUCT(1 AS a, 'x' AS b), (1, 'y')]) GROUP BY CUBE (a, b) ORDER BY a, b;
----
a INT64 | b STRING | n INT64
NULL    | NULL     | 2
NULL    | x        | 1
NULL    | y        | 1
1       | NULL     | 2
1       | x        | 1
1       | y        | 1

# A set with no keys has its row even over no rows, once for each time it is named.
SELECT x, COUNT(*) AS n, SUM(x) AS s FROM UNNEST(ARRAY<INT64>[]) AS x GROUP BY GROUPING SETS (x, (), ());
----
x INT64 | n INT64 | s INT64
NULL    | 0       | NULL
NULL    | 0       | NULL

SELECT a, b, COUNT(*) AS n FROM UNNEST([STRUCT(1 AS a, 'x' AS b), (1, 'y')]) GROUP BY a, ROLLUP (b) ORDER BY a, b;
----
a INT64 | b STRING | n INT64
1       | NULL     | 2
1       | x        | 1
1       | y        | 1

# An aggregate reads an alias as it was before the set blanked it.
SELECT x + 1 AS k FROM UNNEST([1, 2]) AS x GROUP BY ROLLUP (k) ORDER BY SUM(k) DESC;
----
k INT64
NULL
3
2

SELECT GROUPING(y) FROM UNNEST([1]) AS x, UNNEST([1]) AS y GROUP BY ROLLUP (x);
----
INVALID_ARGUMENT: The argument of GROUPING must be a key of GROUP BY [at 1:17]
  SELECT GROUPING(y) FROM UNNEST([1]) AS x, UNNEST([1]) AS y GROUP BY ROLLUP (...
                  ^

SELECT 1 FROM UNNEST([1]) AS x GROUP BY CUBE (x, x, x, x, x, x, x, x, x, x, x, x, x);
----
INVALID_ARGUMENT: GROUP BY has more than the limit of 4,096 grouping sets [at 1:84]
  ...]) AS x GROUP BY CUBE (x, x, x, x, x, x, x, x, x, x, x, x, x);
                                                                 ^
