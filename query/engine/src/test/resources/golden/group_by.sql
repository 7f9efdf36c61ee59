SELECT MOD(x, 2) AS parity, COUNT(*) AS n, SUM(x) AS total FROM UNNEST([1, 2, 3, NULL]) AS x GROUP BY parity ORDER BY parity;
----
parity INT64 | n INT64 | total INT64
NULL         | 1       | NULL
0            | 1       | 2
1            | 2       | 4

# An expression matches a key however it is spelled, and may be part of a larger one.
SELECT (T.X + 1) * 2 AS twice, COUNT(*) AS n FROM (SELECT * FROM UNNEST([1, 1, 2]) AS x) AS t GROUP BY x + 1 ORDER BY x + 1 DESC;
----
twice INT64 | n INT64
6           | 1
4           | 2

SELECT NULLIF(x + 1, 2) AS k, SAFE_CAST(CAST(x AS STRING) AS INT64) AS j FROM UNNEST([1, 1, 2]) AS x
GROUP BY NULLIF(x + 1, 2), SAFE_CAST(CAST(x AS STRING) AS INT64) ORDER BY 1;
----
k INT64 | j INT64
NULL    | 1
3       | 2

SELECT x + 2 FROM UNNEST([1]) AS x GROUP BY x + 1;
----
INVALID_ARGUMENT: Column x is neither grouped nor aggregated [at 1:8]
  SELECT x + 2 FROM UNNEST([1]) AS x GROUP BY x + 1;
         ^
  Hint: Add it to GROUP BY, or wrap it in an aggregate function such as ANY_VALUE.

SELECT SUM(x), x FROM UNNEST([1]) AS x;
----
INVALID_ARGUMENT: Column x is neither grouped nor aggregated [at 1:16]
  SELECT SUM(x), x FROM UNNEST([1]) AS x;
                 ^
  Hint: Add it to GROUP BY, or wrap it in an aggregate function such as ANY_VALUE.

SELECT x FROM UNNEST([1]) AS x, UNNEST([2]) AS y GROUP BY x ORDER BY y;
----
INVALID_ARGUMENT: Column y is neither grouped nor aggregated [at 1:70]
  ...FROM UNNEST([1]) AS x, UNNEST([2]) AS y GROUP BY x ORDER BY y;
                                                                 ^
  Hint: Add it to GROUP BY, or wrap it in an aggregate function such as ANY_VALUE.

SELECT (SELECT y) FROM UNNEST([1]) AS x, UNNEST([2]) AS y GROUP BY x;
----
INVALID_ARGUMENT: Column y is neither grouped nor aggregated [at 1:16]
  SELECT (SELECT y) FROM UNNEST([1]) AS x, UNNEST([2]) AS y GROUP BY x;
                 ^
  Hint: Add it to GROUP BY, or wrap it in an aggregate function such as ANY_VALUE.

# A key's fields can be read, also from a subquery.
SELECT t.s.a.b AS b, (SELECT t.s.a.b + 1) AS next FROM (SELECT STRUCT(STRUCT(1 AS b) AS a, 2 AS c) AS s) AS t GROUP BY t.s.a;
----
b INT64 | next INT64
1       | 2

SELECT t.a, COUNT(*) AS n FROM (SELECT 1 AS a, 2 AS b UNION ALL SELECT 1, 2) AS t GROUP BY t;
----
a INT64 | n INT64
1       | 2

# An alias hides a column of FROM.
SELECT x > 1 AS x, COUNT(*) AS n FROM UNNEST([1, 2, 3]) AS x GROUP BY x ORDER BY x;
----
x BOOL | n INT64
false  | 1
true   | 2

SELECT (SELECT x > 1) AS big, COUNT(*) AS n FROM UNNEST([1, 2, 3]) AS x GROUP BY 1, big ORDER BY 1;
----
big BOOL | n INT64
false    | 1
true     | 2

# No rows make one group without keys, and none with a key, even a constant one.
SELECT COUNT(*) AS n, SUM(x) AS total FROM UNNEST([]) AS x GROUP BY ();
----
n INT64 | total INT64
0       | NULL

SELECT 'all' AS k, COUNT(*) AS n FROM UNNEST([]) GROUP BY k;
----
k STRING | n INT64

SELECT s.a + 1 AS next, s, 'c' AS constant, COUNT(*) AS n FROM UNNEST([STRUCT(1 AS a), STRUCT(1), STRUCT(2)]) AS s GROUP BY ALL ORDER BY next;
----
next INT64 | s STRUCT<a INT64> | constant STRING | n INT64
2          | {1}               | c               | 2
3          | {2}               | c               | 1

SELECT 'c' AS constant FROM UNNEST([1, 2]) GROUP BY ALL;
----
constant STRING
c

SELECT a, COUNT(*) AS n FROM (SELECT [1, NULL] AS a UNION ALL SELECT [1, NULL] UNION ALL SELECT [] UNION ALL SELECT NULL) GROUP BY a ORDER BY a;
----
a ARRAY<INT64> | n INT64
NULL           | 1
[]             | 1
[1, NULL]      | 2

SELECT COUNT(*) FROM UNNEST([1]) AS x GROUP BY 1;
----
INVALID_ARGUMENT: GROUP BY refers to a column that holds an aggregate function [at 1:48]
  SELECT COUNT(*) FROM UNNEST([1]) AS x GROUP BY 1;
                                                 ^

SELECT x FROM UNNEST([1]) AS x GROUP BY 2;
----
INVALID_ARGUMENT: GROUP BY column number 2 is out of range [at 1:41]
  SELECT x FROM UNNEST([1]) AS x GROUP BY 2;
                                          ^
  Cause: The columns are numbered from 1 to 1.

SELECT COUNT(*) FROM UNNEST([1]) AS x GROUP BY "x";
----
INVALID_ARGUMENT: Cannot GROUP BY a string literal [at 1:48]
  SELECT COUNT(*) FROM UNNEST([1]) AS x GROUP BY "x";
                                                 ^^^
  Hint: Quotes make a string. For a column, write `x`.

SELECT 1 FROM (SELECT JSON '1' AS j) GROUP BY j;
----
INVALID_ARGUMENT: GROUP BY is not defined for JSON [at 1:47]
  SELECT 1 FROM (SELECT JSON '1' AS j) GROUP BY j;
                                                ^
  Cause: Values of that type cannot be grouped.

SELECT x > 1 AS big, SUM(x) AS total FROM UNNEST([1, 2, 3]) AS x GROUP BY big HAVING total > 1 AND big AND MAX(x) = 3;
----
big BOOL | total INT64
true     | 5

# A group that HAVING rejects raises no error in an item.
SELECT x, 6 / SUM(x) AS share FROM UNNEST([0, 2, 6]) AS x GROUP BY x HAVING SUM(x) != 0 AND share > 1;
----
x INT64 | share FLOAT64
2       | 3.0

SELECT x, (SELECT x * 2) AS twice FROM UNNEST([1, 2]) AS x GROUP BY x HAVING twice > 2;
----
x INT64 | twice INT64
2       | 4

SELECT x + 1 AS next FROM UNNEST([1, 1, 2]) AS x GROUP BY next HAVING SUM(next) = 4;
----
next INT64
2

SELECT SUM(x) AS x FROM UNNEST([1]) AS x HAVING SUM(x) > 0;
----
INVALID_ARGUMENT: Aggregate functions cannot be nested [at 1:53]
  SELECT SUM(x) AS x FROM UNNEST([1]) AS x HAVING SUM(x) > 0;
                                                      ^
  Cause: Here x names an item of the SELECT list, which is itself an aggregate.
  Hint: Use the name alone, or qualify a column of that name with its table.

SELECT x FROM UNNEST([1]) AS x HAVING x > 0;
----
INVALID_ARGUMENT: HAVING needs GROUP BY or an aggregate function [at 1:39]
  SELECT x FROM UNNEST([1]) AS x HAVING x > 0;
                                        ^^^^^
  Hint: WHERE filters rows that are not grouped.

SELECT x FROM UNNEST([1]) AS x WHERE SUM(x) > 0;
----
INVALID_ARGUMENT: Aggregate function SUM is not allowed in the WHERE clause [at 1:38]
  SELECT x FROM UNNEST([1]) AS x WHERE SUM(x) > 0;
                                       ^^^^^^
  Hint: Aggregates belong in SELECT and HAVING, and in the ORDER BY of a query that aggregates.

SELECT SUM(COUNT(*)) FROM UNNEST([1]);
----
INVALID_ARGUMENT: Aggregate function COUNT is not allowed in the arguments of SUM [at 1:12]
  SELECT SUM(COUNT(*)) FROM UNNEST([1]);
             ^^^^^^^^
  Hint: Aggregates belong in SELECT and HAVING, and in the ORDER BY of a query that aggregates.

SELECT STRUCT(x + 1 AS next, 0 AS zero).*, COUNT(*) AS n FROM UNNEST([1, 1, 2]) AS x GROUP BY x ORDER BY x;
----
next INT64 | zero INT64 | n INT64
2          | 0          | 2
3          | 0          | 1
