CREATE TEMP TABLE t AS SELECT * FROM UNNEST([STRUCT(1 AS a, [1, 2] AS r), (2, []), (3, [3]), (NULL, NULL)]);
----
OK

# Only the rows whose subquery fails take the fallback.
SELECT a, IFERROR((SELECT MAX(6 / (e - a + 1)) FROM UNNEST([0, 2]) e), -1) AS x FROM t ORDER BY a;
----
a INT64 | x FLOAT64
NULL    | NULL
1       | -1.0
2       | 6.0
3       | -1.0

# More than one row is an error like any other.
SELECT a, IFERROR((SELECT e FROM t.r e), -1) AS x, IFERROR((SELECT RAND() FROM t), -1) AS y FROM t ORDER BY a;
----
a INT64 | x INT64 | y FLOAT64
NULL    | NULL    | -1.0
1       | -1      | -1.0
2       | NULL    | -1.0
3       | 3       | -1.0

SELECT a, IFERROR((SELECT SUM(e) FROM UNNEST([9223372036854775806, a]) e), -1) AS x FROM t ORDER BY a;
----
a INT64 | x INT64
NULL    | 9223372036854775806
1       | 9223372036854775807
2       | -1
3       | -1

# A subquery in a branch that is not taken does not count.
SELECT a, IFERROR(IF(a = 1, 0, (SELECT 2 / (a - 1) / (a - 2))), -1) AS x FROM t ORDER BY a;
----
a INT64 | x FLOAT64
NULL    | NULL
1       | 0.0
2       | -1.0
3       | 1.0

# What a subquery reads may fail too.
SELECT a, IFERROR(WITH(z AS 2 / (a - 1), (SELECT z + 1)), (SELECT -1)) AS x,
  NULLIFERROR(2 / (a - 1) IN (SELECT 1 / (a - 2))) AS y FROM t ORDER BY a;
----
a INT64 | x FLOAT64 | y BOOL
NULL    | NULL      | NULL
1       | -1.0      | NULL
2       | 3.0       | NULL
3       | 2.0       | true

SELECT a, NULLIFERROR((SELECT COUNT(*) FROM t.r e JOIN t u ON u.a = e AND 1 / (u.a - 3) < 0)) AS x,
  NULLIFERROR((SELECT COUNT(*) FROM t.r e LEFT JOIN LATERAL (SELECT (SELECT 1 / (e - 1)) AS z) ON z > 0)) AS y
FROM t ORDER BY a;
----
a INT64 | x INT64 | y INT64
NULL    | 0       | 0
1       | 2       | NULL
2       | 0       | 0
3       | NULL    | 1

SELECT IFERROR((WITH w AS (SELECT 1 / (a - 1) AS k FROM t) SELECT MAX(p.k) FROM w p, w q), -1) AS x;
----
x FLOAT64
-1.0

SELECT a, SAFE.ARRAY_TRANSFORM(r, e -> 2 / (e - 3)) AS x, SAFE.ARRAY_FILTER(r, e -> 1 / (e - 1) > 0) AS y FROM t ORDER BY a;
----
a INT64 | x ARRAY<FLOAT64> | y ARRAY<INT64>
NULL    | NULL             | NULL
1       | [-1.0, -2.0]     | NULL
2       | []               | []
3       | NULL             | [3]

CREATE TEMP FUNCTION only(list ANY TYPE) AS ((SELECT e FROM UNNEST(list) e));
----
OK

SELECT a, SAFE.only(r) AS x FROM t ORDER BY a;
----
a INT64 | x INT64
NULL    | NULL
1       | NULL
2       | NULL
3       | 3

# The errors of arguments and of the fallback get out.
SELECT SAFE.only([1 / 0]);
----
OUT_OF_RANGE: Division by zero: 1 / 0

SELECT SAFE.ARRAY_TRANSFORM([1 / 0], e -> e);
----
OUT_OF_RANGE: Division by zero: 1 / 0

SELECT IFERROR((SELECT 1 / 0), (SELECT 2 / 0));
----
OUT_OF_RANGE: Division by zero: 2 / 0

SELECT IFERROR((SELECT RAND() / 0), -1);
----
UNIMPLEMENTED: Catching the errors of this subquery is not supported
  Cause: It holds a function such as RAND, or a recursion, or an aggregate other than SUM and AVG, that may fail.
  Hint: Move IFERROR or SAFE. into the subquery, around the expression that may fail.

SELECT a, IFERROR((SELECT MAX(s) FROM (SELECT SUM(e) OVER () AS s FROM UNNEST([9223372036854775806, a]) e)), -1) AS x FROM t ORDER BY a;
----
a INT64 | x INT64
NULL    | 9223372036854775806
1       | 9223372036854775807
2       | -1
3       | -1
