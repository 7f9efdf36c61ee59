SELECT a, ARRAY_FILTER(a, (e, i) -> e > 1 AND i < 2) AS f, ARRAY_TRANSFORM(a, e -> e * k) AS t,
  ARRAY_INCLUDES(a, e -> e > 2) AS i
FROM UNNEST([STRUCT([3, 1, 2] AS a, 10 AS k), ([], 1), (NULL, 1)]);
----
a ARRAY<INT64> | f ARRAY<INT64> | t ARRAY<INT64> | i BOOL
[3, 1, 2]      | [3]            | [30, 10, 20]   | true
[]             | []             | []             | false
NULL           | NULL           | NULL           | NULL

SELECT ARRAY_TRANSFORM(GENERATE_ARRAY(1, n), e -> ARRAY_LENGTH(ARRAY_FILTER([1, 2, 3], f -> f <= e))) AS t
FROM UNNEST([2, 3]) AS n;
----
t ARRAY<INT64>
[1, 2]
[1, 2, 3]

SELECT WITH(a AS x + 1, b AS a * 2, a + b + (SELECT MAX(y) FROM UNNEST([a, b]) AS y)) AS v FROM UNNEST([1, 2]) AS x;
----
v INT64
10
15

SELECT s, s LIKE ANY ('a%', '%z') AS a, s LIKE ALL ('a%', NULL) AS b, s NOT LIKE ALL UNNEST(['b%', 'c%']) AS c,
  s LIKE ANY UNNEST([]) AS d, s LIKE ALL UNNEST([]) AS e, s LIKE SOME (SELECT 'b%') AS f
FROM UNNEST(['ab', 'bc', NULL]) AS s;
----
s STRING | a BOOL | b BOOL | c BOOL | d BOOL | e BOOL | f BOOL
ab       | true   | NULL   | true   | false  | true   | false
bc       | false  | false  | false  | false  | true   | true
NULL     | NULL   | NULL   | NULL   | false  | true   | NULL

SELECT ANY_VALUE(a HAVING MAX b) AS top, SUM(a WHERE b < 3 HAVING MAX b) AS next, SUM(6 / b WHERE b > 0) AS safe,
  SAFE.SUM(9223372036854775807) AS overflow
FROM UNNEST([STRUCT(1 AS a, 3 AS b), (2, 2), (4, 2), (8, 0), (16, NULL)]);
----
top INT64 | next INT64 | safe FLOAT64 | overflow INT64
1         | 6          | 8.0          | NULL

SELECT LENGTH(a -> 'b');
----
INVALID_ARGUMENT: This function takes no lambda here [at 1:15]
  SELECT LENGTH(a -> 'b');
                ^^^^^^^^
  Hint: To read a field of JSON, write value.field or JSON_VALUE(value, '$.field').

SELECT ARRAY_FILTER([1], 1);
----
INVALID_ARGUMENT: ARRAY_FILTER takes an array and a lambda [at 1:8]
  SELECT ARRAY_FILTER([1], 1);
         ^^^^^^^^^^^^^^^^^^^^
  Hint: Write element -> expression, or (element, offset) -> expression.
