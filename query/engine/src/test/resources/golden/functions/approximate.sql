SELECT APPROX_COUNT_DISTINCT(x) AS n, APPROX_QUANTILES(x, 2) AS halves, APPROX_QUANTILES(DISTINCT x, 2) AS distinct_halves, APPROX_TOP_COUNT(x, 2) AS top FROM UNNEST([NULL, NULL, 1, 1, 1, 4, 5, 6, 7, 8, 9, 10]) AS x;
----
n INT64 | halves ARRAY<INT64> | distinct_halves ARRAY<INT64> | top ARRAY<STRUCT<value INT64, count INT64>>
8       | [1, 5, 10]          | [1, 6, 10]                   | [{1, 3}, {NULL, 2}]

SELECT APPROX_COUNT_DISTINCT(x) AS n, APPROX_QUANTILES(x, 2) AS halves, APPROX_TOP_COUNT(x, 2) AS top, HLL_COUNT.INIT(x) AS sketch FROM UNNEST(ARRAY<STRING>[]) AS x;
----
n INT64 | halves ARRAY<STRING> | top ARRAY<STRUCT<value STRING, count INT64>> | sketch BYTES
0       | NULL                 | NULL                                         | NULL

SELECT APPROX_QUANTILES(x, 100)[OFFSET(90)] AS p90, APPROX_QUANTILES(CAST(x AS STRING), 3) AS texts FROM UNNEST(GENERATE_ARRAY(1, 10)) AS x;
----
p90 INT64 | texts ARRAY<STRING>
9         | ["1", "3", "6", "9"]

# Values are equal as they are for GROUP BY.
SELECT APPROX_COUNT_DISTINCT(x) AS n, APPROX_TOP_COUNT(x, 1)[0].count AS most FROM UNNEST([0.0, -0.0, 0.0, CAST('nan' AS FLOAT64), CAST('nan' AS FLOAT64)]) AS x;
----
n INT64 | most INT64
2       | 3

SELECT APPROX_TOP_SUM(x, w, 4) AS whole, APPROX_TOP_SUM(x, w / 2, 1) AS float, APPROX_TOP_SUM(x, w * NUMERIC '0.1', 1) AS decimal FROM UNNEST([STRUCT('apple' AS x, 3 AS w), ('pear', 2), ('fig', NULL), (NULL, 0), ('pear', 4)]);
----
whole ARRAY<STRUCT<value STRING, sum INT64>>          | float ARRAY<STRUCT<value STRING, sum FLOAT64>> | decimal ARRAY<STRUCT<value STRING, sum NUMERIC>>
[{"pear", 6}, {"apple", 3}, {NULL, 0}, {"fig", NULL}] | [{"pear", 3.0}]                                | [{"pear", 0.6}]

SELECT APPROX_TOP_SUM(x, x, 1) FROM UNNEST([1, -1]) AS x;
----
OUT_OF_RANGE: A weight of APPROX_TOP_SUM is negative or NaN: -1

SELECT APPROX_TOP_SUM(1, x, 1) FROM UNNEST([1, 9223372036854775807]) AS x;
----
OUT_OF_RANGE: INT64 overflow in APPROX_TOP_SUM

SELECT APPROX_QUANTILES(x, 0) FROM UNNEST([1]) AS x;
----
OUT_OF_RANGE: The last argument of an approximate aggregate must be from 1 to 100000, not 0

SELECT APPROX_QUANTILES(x, x) FROM UNNEST([1, 2]) AS x;
----
OUT_OF_RANGE: The last argument of an approximate aggregate must be the same for all rows

SELECT x, APPROX_COUNT_DISTINCT(DIV(x, 2)) OVER (ORDER BY x) AS n, APPROX_TOP_COUNT(DIV(x, 2), 1) OVER (ORDER BY x ROWS 1 PRECEDING) AS top FROM UNNEST([1, 2, 3]) AS x ORDER BY x;
----
x INT64 | n INT64 | top ARRAY<STRUCT<value INT64, count INT64>>
1       | 1       | [{0, 1}]
2       | 2       | [{0, 1}]
3       | 2       | [{1, 2}]

# Sketches of different precisions merge, and count shared values once.
SELECT ABS(HLL_COUNT.MERGE(sketch) - 20000) < 2000 AS near, HLL_COUNT.EXTRACT(HLL_COUNT.MERGE_PARTIAL(sketch)) = HLL_COUNT.MERGE(sketch) AS same FROM (SELECT HLL_COUNT.INIT(x, 10) AS sketch FROM UNNEST(GENERATE_ARRAY(1, 15000)) AS x UNION ALL SELECT HLL_COUNT.INIT(x) FROM UNNEST(GENERATE_ARRAY(5001, 20000)) AS x UNION ALL SELECT HLL_COUNT.INIT(1, 24) UNION ALL SELECT NULL);
----
near BOOL | same BOOL
true      | true

SELECT HLL_COUNT.EXTRACT(HLL_COUNT.INIT(x)) AS n, HLL_COUNT.EXTRACT(NULL) AS none, HLL_COUNT.MERGE(CAST(NULL AS BYTES)) AS merged FROM UNNEST(['a', 'b', 'a', NULL]) AS x;
----
n INT64 | none INT64 | merged INT64
2       | 0          | 0

SELECT HLL_COUNT.MERGE(sketch) FROM (SELECT HLL_COUNT.INIT(1) AS sketch UNION ALL SELECT HLL_COUNT.INIT('a'));
----
OUT_OF_RANGE: Sketches of different types cannot be merged

SELECT HLL_COUNT.INIT(1, 9);
----
OUT_OF_RANGE: The precision of HLL_COUNT.INIT must be from 10 to 24

SELECT HLL_COUNT.EXTRACT(b'\010p\020\002\030\002');
----
OUT_OF_RANGE: The value is not a sketch that Pitwall's HLL_COUNT.INIT made
  Cause: Sketches from other databases have other formats.

# Registers that are all full give the greatest count.
SELECT HLL_COUNT.EXTRACT(b'r\x01\x0a' || REPEAT(b'\xff', 768));
----
INT64
9223372036854775807

# With RESPECT NULLS, NULL is the least value.
SELECT APPROX_QUANTILES(x, 4 RESPECT NULLS) AS kept, APPROX_QUANTILES(x, 4) AS skipped, APPROX_QUANTILES(DISTINCT x, 2 RESPECT NULLS) AS once,
  APPROX_QUANTILES(NULLIF(x, x), 2 RESPECT NULLS) AS only_nulls
FROM UNNEST([30, NULL, 10, NULL, 50, 20, NULL, 40]) AS x;
----
kept ARRAY<INT64>        | skipped ARRAY<INT64> | once ARRAY<INT64> | only_nulls ARRAY<INT64>
[NULL, NULL, 10, 30, 50] | [10, 20, 30, 40, 50] | [NULL, 20, 50]    | [NULL, NULL, NULL]

SELECT APPROX_QUANTILES(IF(x > 60000, 7, NULL), 4 RESPECT NULLS) AS merged FROM UNNEST(GENERATE_ARRAY(1, 100000)) AS x;
----
merged ARRAY<INT64>
[NULL, NULL, NULL, 7, 7]
