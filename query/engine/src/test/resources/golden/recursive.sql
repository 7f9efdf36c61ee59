WITH RECURSIVE fib AS (SELECT 1 AS n, 1 AS a, 1 AS b UNION ALL SELECT n + 1, b, a + b FROM fib WHERE n < 6)
SELECT n, a FROM fib ORDER BY n;
----
n INT64 | a INT64
1       | 1
2       | 1
3       | 2
4       | 3
5       | 5
6       | 8

# DISTINCT ends a cycle. The edges come later in the clause, and are read in every round.
WITH RECURSIVE
  reach AS (SELECT MIN(a) AS node FROM edges UNION DISTINCT SELECT b FROM reach JOIN edges ON a = node),
  edges AS (SELECT * FROM UNNEST([STRUCT(1 AS a, 2 AS b), (2, 3), (3, 1), (4, 5)]))
SELECT node FROM reach ORDER BY node;
----
node INT64
1
2
3

# The subquery is planned with shared rows that differ from round to round.
WITH RECURSIVE t AS (
  SELECT 1 AS n UNION ALL
  SELECT (SELECT MIN(x) FROM UNNEST([3, 5, 8, 9]) AS x WHERE x > n) FROM t WHERE n NOT IN (SELECT 8))
SELECT n FROM t ORDER BY n;
----
n INT64
1
3
5
8

WITH RECURSIVE t AS (SELECT 1 AS n UNION ALL SELECT n + 1 FROM t) SELECT n FROM t LIMIT 2;
----
n INT64
1
2

WITH RECURSIVE t AS (SELECT x FROM UNNEST(GENERATE_ARRAY(1, 9000)) AS x UNION DISTINCT SELECT MOD(x * 2, 20000) FROM t)
SELECT COUNT(*) = COUNT(DISTINCT x) AS once, COUNTIF(x <= 18000 AND MOD(x, 2) = 0 AND x > 0) AS even FROM t;
----
once BOOL | even INT64
true      | 9000

WITH RECURSIVE t AS (SELECT 1 AS n UNION ALL SELECT MAX(n) FROM t) SELECT n FROM t;
----
INVALID_ARGUMENT: t cannot read itself in this way [at 1:46]
  WITH RECURSIVE t AS (SELECT 1 AS n UNION ALL SELECT MAX(n) FROM t) SELECT n FROM t;
                                               ^^^^^^^^^^^^^^^^^^^^
  Cause: Each round sees only the rows of the last. So the table cannot be in a subquery or inner WITH table, on the optional side of an outer join, or under an aggregate, a window, ORDER BY or LIMIT.

WITH RECURSIVE t AS (SELECT n FROM t UNION ALL SELECT 1) SELECT n FROM t;
----
INVALID_ARGUMENT: t cannot read itself here [at 1:36]
  WITH RECURSIVE t AS (SELECT n FROM t UNION ALL SELECT 1) SELECT n FROM t;
                                     ^
  Cause: A recursive table is a UNION whose last query, and no other, reads the table once.

WITH RECURSIVE t AS (SELECT 1 AS n UNION ALL SELECT n / 2 FROM t) SELECT n FROM t;
----
INVALID_ARGUMENT: Like the start of the recursion, column 1 must have type INT64, not FLOAT64 [at 1:53]
  WITH RECURSIVE t AS (SELECT 1 AS n UNION ALL SELECT n / 2 FROM t) SELECT n FROM t;
                                                      ^^^^^
  Hint: Convert it with CAST(... AS INT64).

WITH RECURSIVE a AS (SELECT * FROM b), b AS (SELECT * FROM a) SELECT * FROM a;
----
INVALID_ARGUMENT: WITH tables cannot read each other in a circle [at 1:60]
  WITH RECURSIVE a AS (SELECT * FROM b), b AS (SELECT * FROM a) SELECT * FROM a;
                                                             ^

# Each outer row has a recursion of its own.
SELECT m, ARRAY(WITH RECURSIVE r AS (SELECT 1 AS n UNION DISTINCT SELECT MOD(n * 2, m) FROM r) SELECT n FROM r ORDER BY n) AS powers
FROM UNNEST([5, 7, 5, NULL]) AS m ORDER BY m;
----
m INT64 | powers ARRAY<INT64>
NULL    | [NULL, 1]
5       | [1, 2, 3, 4]
5       | [1, 2, 3, 4]
7       | [1, 2, 4]

SELECT m, (WITH RECURSIVE r AS (SELECT m AS n UNION ALL SELECT n - (SELECT MIN(e) FROM UNNEST([1, 9]) e WHERE e <= n) FROM r WHERE n > 0)
  SELECT COUNT(*) FROM r AS p, r AS q) AS pairs
FROM UNNEST([1.0, 2.0, 2.0]) AS m ORDER BY m;
----
m FLOAT64 | pairs INT64
1.0       | 4
2.0       | 9
2.0       | 9

WITH RECURSIVE r AS (SELECT 1 AS n, 'a' AS s UNION ALL BY NAME SELECT s || 'b' AS s, n + 1 AS n FROM r WHERE n < 3)
SELECT * FROM r ORDER BY n;
----
n INT64 | s STRING
1       | a
2       | ab
3       | abb

WITH RECURSIVE r AS (SELECT 1 AS n FULL UNION ALL BY NAME SELECT n + 1 AS n, 0 AS m FROM r WHERE n < 3) SELECT * FROM r;
----
INVALID_ARGUMENT: BY NAME in a recursive UNION must keep the first query's columns, in their order [at 1:22]
  WITH RECURSIVE r AS (SELECT 1 AS n FULL UNION ALL BY NAME SELECT n + 1 AS n, 0 AS...
                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
