SELECT MOD(x, 3) AS g, COUNT(*) AS n, SUM(x) AS total, AVG(x) AS mean, SUM(x * NUMERIC '0.01') AS cents, AVG(CAST(x AS NUMERIC) / 8) AS eighths, MIN(CAST(x AS STRING)) AS first, MAX(x / 2) AS most
FROM UNNEST(GENERATE_ARRAY(1, 10000)) AS x GROUP BY g ORDER BY g;
----
g INT64 | n INT64 | total INT64 | mean FLOAT64 | cents NUMERIC | eighths NUMERIC | first STRING | most FLOAT64
0       | 3333    | 16668333    | 5001.0       | 166683.33     | 625.125         | 1002         | 4999.5
1       | 3334    | 16671667    | 5000.5       | 166716.67     | 625.0625        | 1            | 5000.0
2       | 3333    | 16665000    | 5000.0       | 166650        | 625             | 1001         | 4999.0

SELECT COUNT(x) AS n, COUNTIF(x > 0) AS positive, SUM(x) AS total, AVG(x) AS mean, MIN(x) AS least, ANY_VALUE(x) AS one, ARRAY_AGG(x) AS list, BIT_OR(x) AS bits, STDDEV(x) AS spread
FROM UNNEST(ARRAY<INT64>[]) AS x;
----
n INT64 | positive INT64 | total INT64 | mean FLOAT64 | least INT64 | one INT64 | list ARRAY<INT64> | bits INT64 | spread FLOAT64
0       | 0              | NULL        | NULL         | NULL        | NULL      | NULL              | NULL       | NULL

# Only the total has to fit.
SELECT SUM(x) AS total FROM UNNEST([9223372036854775807, 5, -6]) AS x;
----
total INT64
9223372036854775806

SELECT SUM(x) FROM UNNEST([9223372036854775807, 1]) AS x;
----
OUT_OF_RANGE: INT64 overflow: SUM is 9223372036854775808

SELECT STRING_AGG(CAST(x AS STRING), '; ' ORDER BY x DESC) AS list, LOGICAL_AND(x > 1) AS every, LOGICAL_OR(x > 1) AS one, BIT_AND(x) AS common, BIT_XOR(x) AS odd, VAR_SAMP(x) AS variance, ARRAY_CONCAT_AGG([x, 0] ORDER BY x) AS pairs
FROM UNNEST([1, 3, NULL, 5]) AS x;
----
list STRING | every BOOL | one BOOL | common INT64 | odd INT64 | variance FLOAT64 | pairs ARRAY<INT64>
5; 3; 1     | false      | true     | 1            | 7         | 4.0              | [NULL, 0, 1, 0, 3, 0, 5, 0]

SELECT MIN(x) AS least, MAX(x) AS most, SUM(x) AS total FROM UNNEST([1, CAST('nan' AS FLOAT64), CAST('-inf' AS FLOAT64)]) AS x;
----
least FLOAT64 | most FLOAT64 | total FLOAT64
NaN           | NaN          | NaN
