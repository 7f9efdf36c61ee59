SELECT CORR(y, x) AS r, COVAR_POP(y, x) AS population, COVAR_SAMP(y, x) AS sample FROM UNNEST([STRUCT(1.0 AS y, 5.0 AS x), (3, 9), (5, 7), (NULL, 1), (7, NULL)]);
----
r FLOAT64 | population FLOAT64 | sample FLOAT64
0.5       | 1.3333333333333333 | 2.0

SELECT CORR(y, x) AS r, COVAR_POP(y, x) AS population, COVAR_SAMP(y, x) AS sample FROM UNNEST([STRUCT(1.0 AS y, 5.0 AS x), (2, NULL)]);
----
r FLOAT64 | population FLOAT64 | sample FLOAT64
NULL      | 0.0                | NULL

# Values far from zero keep their digits.
SELECT CORR(x, -x) AS r, COVAR_SAMP(x, x) AS sample, CORR(x, 1) AS constant FROM (SELECT NUMERIC '1e28' + i AS x FROM UNNEST([1, 2, 3]) AS i);
----
r FLOAT64 | sample FLOAT64 | constant FLOAT64
-1.0      | 1.0            | NaN

SELECT CORR(x, -x) AS r, COVAR_SAMP(x, x) AS sample, CORR(x * 1e290, x) AS huge, COVAR_POP(x, CAST('inf' AS FLOAT64)) AS infinite FROM (SELECT 1e15 + i AS x FROM UNNEST([0, 4]) AS i);
----
r FLOAT64 | sample FLOAT64 | huge FLOAT64 | infinite FLOAT64
-1.0      | 8.0            | 1.0          | NaN
