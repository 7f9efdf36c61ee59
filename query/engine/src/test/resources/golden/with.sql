WITH a AS (SELECT 1 AS x), b AS (SELECT x + 1 AS x FROM a) SELECT * FROM a, b;
----
x INT64 | x INT64
1       | 2

# A table that is used twice runs once.
WITH r AS (SELECT RAND() AS x) SELECT a.x = b.x AS same FROM r AS a, r AS b;
----
same BOOL
true

# An inner name hides an outer one, but not from its own definition.
WITH t AS (SELECT 1 AS x) SELECT * FROM (WITH t AS (SELECT x + 1 AS x FROM t) SELECT * FROM t) AS inside, t;
----
x INT64 | x INT64
2       | 1

WITH unused AS (SELECT 1 / 0 AS x) SELECT 1 AS x;
----
x INT64
1

WITH v AS (SELECT AS STRUCT 1 AS a, 2 AS b) SELECT v, a FROM v;
----
v STRUCT<a INT64, b INT64> | a INT64
{1, 2}                     | 1

SELECT x, (WITH near AS (SELECT x + d AS y FROM UNNEST([0, 1]) AS d), far AS (SELECT y * 10 AS y FROM near) SELECT SUM(a.y * b.y) FROM near AS a, far AS b) AS total
FROM UNNEST([1, 2]) AS x ORDER BY x;
----
x INT64 | total INT64
1       | 90
2       | 250

WITH a AS (SELECT * FROM later), later AS (SELECT 1) SELECT * FROM a;
----
INVALID_ARGUMENT: Table not found: later [at 1:26]
  WITH a AS (SELECT * FROM later), later AS (SELECT 1) SELECT * FROM a;
                           ^^^^^
  Cause: A WITH table can read only those that come before it.

WITH a AS (SELECT 1), A AS (SELECT 2) SELECT 1;
----
INVALID_ARGUMENT: Duplicate name A in the same WITH clause [at 1:23]
  WITH a AS (SELECT 1), A AS (SELECT 2) SELECT 1;
                        ^

WITH unused AS (SELECT nothing) SELECT 1;
----
INVALID_ARGUMENT: Unrecognized name: nothing [at 1:24]
  WITH unused AS (SELECT nothing) SELECT 1;
                         ^^^^^^^
  Cause: No table is in scope here.

WITH a AS (SELECT * FROM a) SELECT * FROM a;
----
INVALID_ARGUMENT: Table not found: a [at 1:26]
  WITH a AS (SELECT * FROM a) SELECT * FROM a;
                           ^
  Cause: A WITH table can read only those that come before it.

WITH w AS (SELECT 1 AS a) TABLE w UNION ALL (TABLE w);
----
a INT64
1
1

# Two copies would draw different numbers.
SELECT (WITH w AS (SELECT RAND() + x AS k) SELECT p.k = q.k FROM w p, w q) FROM UNNEST([1]) AS x;
----
UNIMPLEMENTED: A second use of a table that reads outer columns and calls a function such as RAND is not supported [at 1:71]
  ...TH w AS (SELECT RAND() + x AS k) SELECT p.k = q.k FROM w p, w q) FROM UNNEST([1]) AS x;
                                                                 ^
  Hint: Gather its rows with ARRAY(SELECT AS STRUCT ...), and unnest that array at each use.
