# Rows come from UNNEST, so that these run in the kernel and are not folded.
SELECT x + 1 AS plus, x * -2 AS times, x / 2 AS half, DIV(x, 2) AS whole, MOD(x, 2) AS rest, ABS(x) AS size, SIGN(x) AS sign
FROM UNNEST([-7, 0, 9, NULL]) AS x ORDER BY x;
----
plus INT64 | times INT64 | half FLOAT64 | whole INT64 | rest INT64 | size INT64 | sign INT64
NULL       | NULL        | NULL         | NULL        | NULL       | NULL       | NULL
-6         | 14          | -3.5         | -3          | -1         | 7          | -1
1          | 0           | 0.0          | 0           | 0          | 0          | 0
10         | -18         | 4.5          | 4           | 1          | 9          | 1

SELECT x + 1 FROM UNNEST([1, 9223372036854775807]) AS x;
----
OUT_OF_RANGE: INT64 overflow: 9223372036854775807 + 1

SELECT 1 / x FROM UNNEST([1, 0]) AS x;
----
OUT_OF_RANGE: Division by zero: 1 / 0

SELECT SAFE_DIVIDE(1, x) AS safe, IEEE_DIVIDE(1, x) AS ieee, SAFE_MULTIPLY(x, 9223372036854775807) AS product, SAFE.LN(x) AS ln
FROM UNNEST([0, 1, 2]) AS x ORDER BY x;
----
safe FLOAT64 | ieee FLOAT64 | product INT64       | ln FLOAT64
NULL         | Infinity     | 0                   | NULL
1.0          | 1.0          | 9223372036854775807 | 0.0
0.5          | 0.5          | NULL                | 0.6931471805599453

# Halves round away from zero.
SELECT x, ROUND(x) AS whole, ROUND(x, -1) AS tens, TRUNC(x) AS cut, CEIL(x) AS up, FLOOR(x) AS down, CAST(x AS INT64) AS int
FROM UNNEST([-2.5, 0.5, 15.0]) AS x ORDER BY x;
----
x FLOAT64 | whole FLOAT64 | tens FLOAT64 | cut FLOAT64 | up FLOAT64 | down FLOAT64 | int INT64
-2.5      | -3.0          | -0.0         | -2.0        | -2.0       | -3.0         | -3
0.5       | 1.0           | 0.0          | 0.0         | 1.0        | 0.0          | 1
15.0      | 15.0          | 20.0         | 15.0        | 15.0       | 15.0         | 15

SELECT x / 3 AS third, ROUND(x, 1) AS away, ROUND(x, 1, 'ROUND_HALF_EVEN') AS even, POW(x, 2) AS square, SQRT(ABS(x)) AS root
FROM UNNEST([NUMERIC '-2.25', NUMERIC '1e12']) AS x ORDER BY x;
----
third NUMERIC          | away NUMERIC  | even NUMERIC  | square NUMERIC            | root NUMERIC
-0.75                  | -2.3          | -2.2          | 5.0625                    | 1.5
333333333333.333333333 | 1000000000000 | 1000000000000 | 1000000000000000000000000 | 1000000

SELECT x * x FROM UNNEST([NUMERIC '1e15']) AS x;
----
OUT_OF_RANGE: NUMERIC overflow: 1000000000000000000000000000000

SELECT x & 6 AS both, x | 1 AS either, x ^ -1 AS flipped, ~x AS inverse, x << 62 AS high, x >> 62 AS low, BIT_COUNT(x) AS bits
FROM UNNEST([-1, 2]) AS x ORDER BY x;
----
both INT64 | either INT64 | flipped INT64 | inverse INT64 | high INT64           | low INT64 | bits INT64
6          | -1           | 0             | 0             | -4611686018427387904 | 3         | 64
2          | 3            | -3            | -3            | -9223372036854775808 | 0         | 1

SELECT GREATEST(x, 2, 1.5) AS most, LEAST(x, 2) AS least FROM UNNEST([1, CAST('nan' AS FLOAT64), NULL]) AS x ORDER BY x;
----
most FLOAT64 | least FLOAT64
NULL         | NULL
NaN          | NaN
2.0          | 1.0

# Each row draws its own.
SELECT COUNT(DISTINCT RAND()) AS numbers, COUNT(DISTINCT GENERATE_UUID()) AS ids FROM UNNEST([1, 1, 1]);
----
numbers INT64 | ids INT64
3             | 3

SELECT IF(x > 1, ERROR('too many: ' || CAST(x AS STRING)), 'fine') FROM UNNEST([1, 2]) AS x;
----
OUT_OF_RANGE: too many: 2
