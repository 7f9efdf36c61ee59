SELECT 1 AS a, 'x' AS b UNION ALL BY NAME SELECT 'y' AS B, 2.5 AS A ORDER BY a;
----
a FLOAT64 | b STRING
1.0       | x
2.5       | y

SELECT 1 AS a, 2 AS b, 3 AS c UNION ALL CORRESPONDING SELECT 4 AS c, 5 AS d, 6 AS a ORDER BY a;
----
a INT64 | c INT64
1       | 3
6       | 4

SELECT 1 AS a, 'x' AS b LEFT UNION ALL BY NAME SELECT 2 AS a, TRUE AS c ORDER BY a;
----
a INT64 | b STRING
1       | x
2       | NULL

# A missing column takes its type from the queries that have it.
SELECT 1 AS a OUTER UNION ALL BY NAME SELECT 'x' AS b FULL OUTER UNION ALL CORRESPONDING SELECT [2] AS c, 3 AS a ORDER BY a;
----
a INT64 | b STRING | c ARRAY<INT64>
NULL    | x        | NULL
1       | NULL     | NULL
3       | NULL     | [2]

# Columns that are not listed need no names.
SELECT 1 AS a, 2 AS b, 9 FULL UNION ALL BY NAME ON (c, a) SELECT 3 AS a, 4 AS c, 5 AS b, 6 AS b ORDER BY a;
----
c INT64 | a INT64
NULL    | 1
4       | 3

SELECT 1 AS a, 2 AS b INNER INTERSECT ALL BY NAME SELECT 7 AS c, 1 AS a;
----
a INT64
1

SELECT a, NULLIF(a, 1) AS b FROM UNNEST([1, 2]) AS a LEFT EXCEPT DISTINCT BY NAME SELECT * FROM UNNEST([1, 2]) AS a;
----
a INT64 | b INT64
2       | 2

SELECT 1 AS a, 2 AS b UNION DISTINCT STRICT CORRESPONDING BY (b, a) SELECT 2 AS b, 1 AS a;
----
b INT64 | a INT64
2       | 1

SELECT 1 AS a, 2 AS b UNION ALL BY NAME SELECT 3 AS a;
----
INVALID_ARGUMENT: A query in UNION ALL BY NAME has no column named b [at 1:41]
  SELECT 1 AS a, 2 AS b UNION ALL BY NAME SELECT 3 AS a;
                                          ^^^^^^^^^^^^^
  Hint: With FULL before the operator, a column that only some queries lack is NULL there.

SELECT 1 AS a UNION ALL BY NAME SELECT 3 AS a, 4 AS b;
----
INVALID_ARGUMENT: Column b has no match in UNION ALL BY NAME [at 1:48]
  SELECT 1 AS a UNION ALL BY NAME SELECT 3 AS a, 4 AS b;
                                                 ^
  Hint: INNER before the operator drops such columns, and FULL keeps them.

SELECT 1 AS a LEFT UNION ALL BY NAME SELECT 2 AS b;
----
INVALID_ARGUMENT: The queries in UNION ALL BY NAME have no column in common [at 1:38]
  SELECT 1 AS a LEFT UNION ALL BY NAME SELECT 2 AS b;
                                       ^^^^^^^^^^^^^

SELECT 1 AS a UNION ALL CORRESPONDING SELECT 2 AS b;
----
INVALID_ARGUMENT: The queries in UNION ALL BY NAME have no column in common [at 1:39]
  SELECT 1 AS a UNION ALL CORRESPONDING SELECT 2 AS b;
                                        ^^^^^^^^^^^^^

SELECT 1 AS a FULL UNION ALL BY NAME ON (a, z) SELECT 2 AS b;
----
INVALID_ARGUMENT: No query in UNION ALL BY NAME has a column named z [at 1:1]
  SELECT 1 AS a FULL UNION ALL BY NAME ON (a, z) SELECT 2 AS b...
  ^^^^^^^^^^^^^

SELECT 1 AS a, 2 UNION ALL CORRESPONDING SELECT 2 AS a;
----
INVALID_ARGUMENT: Each column in UNION ALL BY NAME needs a name [at 1:16]
  SELECT 1 AS a, 2 UNION ALL CORRESPONDING SELECT 2 AS a;
                 ^
  Hint: Give it one with AS.

SELECT 1 AS a, 2 AS a UNION ALL BY NAME SELECT 2 AS a;
----
INVALID_ARGUMENT: A query in UNION ALL BY NAME has two columns named a [at 1:16]
  SELECT 1 AS a, 2 AS a UNION ALL BY NAME SELECT 2 AS a;
                 ^

SELECT AS STRUCT 1 AS a UNION ALL BY NAME SELECT AS STRUCT 2 AS a;
----
INVALID_ARGUMENT: UNION ALL BY NAME cannot take a value table [at 1:1]
  SELECT AS STRUCT 1 AS a UNION ALL BY NAME SELECT AS STRUCT 2...
  ^^^^^^^^^^^^^^^^^^^^^^^
  Hint: Select its fields as columns.

SELECT 1 AS a UNION ALL BY NAME SELECT 'x' AS a;
----
INVALID_ARGUMENT: The values in column a of UNION ALL have no common type: INT64, STRING [at 1:40]
  SELECT 1 AS a UNION ALL BY NAME SELECT 'x' AS a;
                                         ^^^
  Hint: Convert one of them with CAST.

SELECT 1 AS a FULL UNION ALL SELECT 2 AS a;
----
INVALID_ARGUMENT: Syntax error: Expected BY NAME or CORRESPONDING but got keyword SELECT [at 1:30]
  SELECT 1 AS a FULL UNION ALL SELECT 2 AS a;
                               ^^^^^^
  Cause: FULL says what becomes of the columns whose names do not match.
  Hint: Put a subquery in parentheses, and a semicolon between statements.

SELECT 1 AS a UNION ALL BY NAME SELECT 2 AS a UNION ALL SELECT 3 AS a;
----
INVALID_ARGUMENT: Syntax error: Different set operations cannot be mixed without parentheses [at 1:47]
  SELECT 1 AS a UNION ALL BY NAME SELECT 2 AS a UNION ALL SELECT 3 AS a;
                                                ^^^^^^^^^
  Hint: Put parentheses around the one that comes first.
