SELECT (SELECT 1) AS one, (SELECT x FROM UNNEST([]) AS x) AS none, (SELECT AS STRUCT 1 AS a, 2 AS b) AS pair;
----
one INT64 | none INT64 | pair STRUCT<a INT64, b INT64>
1         | NULL       | {1, 2}

SELECT (SELECT x FROM UNNEST([1, 2]) AS x);
----
OUT_OF_RANGE: Scalar subquery produced more than one element
  Hint: Narrow it to one row with WHERE, an aggregate or LIMIT 1, or use ARRAY(subquery).

SELECT (SELECT 1, 2);
----
INVALID_ARGUMENT: A scalar subquery must have one column, not 2 [at 1:9]
  SELECT (SELECT 1, 2);
          ^^^^^^^^^^^
  Hint: SELECT AS STRUCT makes one value of several.

SELECT x, (SELECT COUNT(*) FROM UNNEST([1, 2, 2]) AS y WHERE y = x) AS n, EXISTS(SELECT y, y FROM UNNEST([1]) AS y WHERE y = x) AS found
FROM UNNEST([1, 2, 3]) AS x ORDER BY x;
----
x INT64 | n INT64 | found BOOL
1       | 1       | true
2       | 2       | false
3       | 0       | false

SELECT x, x IN (SELECT 1) AS a, x IN (SELECT * FROM UNNEST([1, NULL])) AS b, x NOT IN (SELECT * FROM UNNEST([])) AS c
FROM UNNEST([1, 2, NULL]) AS x ORDER BY x;
----
x INT64 | a BOOL | b BOOL | c BOOL
NULL    | NULL   | NULL   | true
1       | true   | true   | true
2       | false  | NULL   | true

SELECT 1.0 IN (SELECT x FROM UNNEST([1]) AS x) AS a, '2027-01-04' IN (SELECT DATE '2027-01-04') AS b, (1, 'a') IN (SELECT AS STRUCT 1.0 AS n, 'a' AS s) AS c;
----
a BOOL | b BOOL | c BOOL
true   | true   | true

SELECT 1 IN (SELECT 'a');
----
INVALID_ARGUMENT: The operands of IN have no common type: INT64, STRING [at 1:21]
  SELECT 1 IN (SELECT 'a');
                      ^^^
  Hint: Convert one of them with CAST.

SELECT x, (SELECT (SELECT x * 10 + y) FROM UNNEST([5]) AS y) AS deep FROM UNNEST([1, 2]) AS x ORDER BY x;
----
x INT64 | deep INT64
1       | 15
2       | 25

# A subquery in a branch that is not taken raises no error.
SELECT x, CASE x + 1 WHEN 2 THEN (SELECT y FROM UNNEST([1, 2]) AS y WHERE y <= x) END AS y FROM UNNEST([1, 2]) AS x ORDER BY x;
----
x INT64 | y INT64
1       | 1
2       | NULL

SELECT ARRAY(SELECT x FROM UNNEST([]) AS x) AS none, ARRAY(SELECT x FROM UNNEST([1, 3, NULL, 2]) AS x ORDER BY x DESC) AS sorted,
  ARRAY(SELECT x FROM UNNEST([1, 3, 2]) AS x ORDER BY -x LIMIT 2) AS top;
----
none ARRAY<INT64> | sorted ARRAY<INT64> | top ARRAY<INT64>
[]                | [3, 2, 1, NULL]     | [3, 2]

# Without ORDER BY, elements keep the order of the arrays that they came from.
SELECT ARRAY(SELECT x * 10 + y FROM t.a AS x, t.a AS y WHERE x != y) AS pairs FROM (SELECT [3, 1, 2] AS a) AS t;
----
pairs ARRAY<INT64>
[31, 32, 13, 12, 23, 21]

SELECT ARRAY(SELECT [1]);
----
INVALID_ARGUMENT: Cannot make an array of ARRAY<INT64> [at 1:8]
  SELECT ARRAY(SELECT [1]);
         ^^^^^^^^^^^^^^^^^
  Cause: An array cannot hold arrays directly.
  Hint: Wrap each inner array in a STRUCT.

SELECT l, r FROM UNNEST([1, 2, 5]) AS l FULL JOIN UNNEST([2, 3, 9]) AS r ON EXISTS(SELECT 1 FROM UNNEST([l, l + 1]) e WHERE e = r)
ORDER BY l, r;
----
l INT64 | r INT64
NULL    | 9
1       | 2
2       | 2
2       | 3
5       | NULL
