SELECT ARRAY_LENGTH(a) AS size, a[SAFE_OFFSET(1)] AS second, ARRAY_REVERSE(a) AS back, a || [0] AS longer, 2 IN UNNEST(a) AS has_two, CAST(a AS ARRAY<STRING>) AS texts
FROM UNNEST([STRUCT(1 AS id, [1, 2] AS a), (2, [NULL]), (3, []), (4, NULL)]) ORDER BY id;
----
size INT64 | second INT64 | back ARRAY<INT64> | longer ARRAY<INT64> | has_two BOOL | texts ARRAY<STRING>
2          | 2            | [2, 1]            | [1, 2, 0]           | true         | ["1", "2"]
1          | NULL         | [NULL]            | [NULL, 0]           | NULL         | [NULL]
0          | NULL         | []                | [0]                 | false        | []
NULL       | NULL         | NULL              | NULL                | false        | NULL

SELECT [1, 2][OFFSET(i)] FROM UNNEST([2]) AS i;
----
OUT_OF_RANGE: OFFSET(2) is out of bounds for an array of length 2
  Hint: SAFE_OFFSET gives NULL instead.

SELECT GENERATE_ARRAY(n, 1, -2) AS down, GENERATE_ARRAY(0, NUMERIC '0.1' * n, NUMERIC '0.25') AS decimals, ARRAY_TO_STRING(['a', NULL, CAST(n AS STRING)], '-') AS joined
FROM UNNEST([5]) AS n;
----
down ARRAY<INT64> | decimals ARRAY<NUMERIC> | joined STRING
[5, 3, 1]         | [0, 0.25, 0.5]          | a-5

SELECT GENERATE_DATE_ARRAY('2024-02-01', '2024-02-20', INTERVAL n WEEK) AS days FROM UNNEST([1]) AS n;
----
days ARRAY<DATE>
[2024-02-01, 2024-02-08, 2024-02-15]

SELECT GENERATE_ARRAY(1, n) FROM UNNEST([100000000]) AS n;
----
OUT_OF_RANGE: The array would be longer than the limit of 16777216 elements
