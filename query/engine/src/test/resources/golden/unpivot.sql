SELECT * FROM (SELECT 'Ada' AS driver, 91 AS s1, 93 AS s2, NULL AS s3, NULL AS s4 UNION ALL SELECT 'Bo', 95, NULL, 94, NULL) UNPIVOT (seconds FOR stint IN (s1, s2, s3 AS 'last', s4)) ORDER BY driver, seconds;
----
driver STRING | seconds INT64 | stint STRING
Ada           | 91            | s1
Ada           | 93            | s2
Bo            | 94            | last
Bo            | 95            | s1

SELECT u.* FROM (SELECT 'Ada' AS driver, 91 AS s1, 93 AS s2, NULL AS s3, NULL AS s4 UNION ALL SELECT 'Bo', 95, NULL, 94, NULL) AS t UNPIVOT INCLUDE NULLS (seconds FOR stint IN (t.s2 2, s3 3)) AS u ORDER BY driver, stint;
----
driver STRING | s1 INT64 | s4 INT64 | seconds INT64 | stint INT64
Ada           | 91       | NULL     | 93            | 2
Ada           | 91       | NULL     | NULL          | 3
Bo            | 95       | NULL     | NULL          | 2
Bo            | 95       | NULL     | 94            | 3

# A row is dropped only if all its values are NULL.
SELECT * FROM (SELECT 'Ada' AS driver, 91 AS s1, 93 AS s2, NULL AS s3, NULL AS s4 UNION ALL SELECT 'Bo', 95, NULL, 94, NULL) UNPIVOT ((a, b) FOR half IN ((s1, s2), (s3, s4))) ORDER BY driver, half;
----
driver STRING | a INT64 | b INT64 | half STRING
Ada           | 91      | 93      | s1_s2
Bo            | 95      | NULL    | s1_s2
Bo            | 94      | NULL    | s3_s4

SELECT * FROM (SELECT STRUCT(1 AS x) AS a, STRUCT(2 AS y) AS b) UNPIVOT (v FOR k IN (a, b)) ORDER BY k;
----
v STRUCT<x INT64> | k STRING
{1}               | a
{2}               | b

SELECT n, (SELECT SUM(v) FROM (SELECT n AS a, 10 * n AS b) UNPIVOT (v FOR k IN (a, b))) AS total FROM UNNEST([1, 2]) AS n ORDER BY n;
----
n INT64 | total INT64
1       | 11
2       | 22

SELECT unpivot.a FROM (SELECT 1 AS a) unpivot;
----
a INT64
1

SELECT * FROM (SELECT 1 AS a, 2.5 AS b) UNPIVOT (v FOR k IN (a, b));
----
INVALID_ARGUMENT: Column b in UNPIVOT has type FLOAT64, not INT64 [at 1:65]
  ...CT * FROM (SELECT 1 AS a, 2.5 AS b) UNPIVOT (v FOR k IN (a, b));
                                                                 ^
  Hint: Give the columns one type with CAST in a subquery.

SELECT * FROM (SELECT 1 AS a, 2 AS b) UNPIVOT (v FOR k IN (a AS 1, b));
----
INVALID_ARGUMENT: The labels in UNPIVOT must be all strings or all integers [at 1:68]
  ...* FROM (SELECT 1 AS a, 2 AS b) UNPIVOT (v FOR k IN (a AS 1, b));
                                                                 ^

SELECT * FROM (SELECT 1 AS a, 2 AS b) UNPIVOT ((v, w) FOR k IN ((a, a)));
----
INVALID_ARGUMENT: Column a appears twice in one set of UNPIVOT [at 1:69]
  ... FROM (SELECT 1 AS a, 2 AS b) UNPIVOT ((v, w) FOR k IN ((a, a)));
                                                                 ^

SELECT * FROM (SELECT 1 AS a, 2 AS b) UNPIVOT ((v, w) FOR k IN (a));
----
INVALID_ARGUMENT: UNPIVOT needs 2 columns in each set, not 1 [at 1:65]
  ...CT * FROM (SELECT 1 AS a, 2 AS b) UNPIVOT ((v, w) FOR k IN (a));
                                                                 ^

SELECT * FROM (SELECT 1 AS a) UNPIVOT (v FOR v IN (a));
----
INVALID_ARGUMENT: UNPIVOT names two new columns v [at 1:46]
  SELECT * FROM (SELECT 1 AS a) UNPIVOT (v FOR v IN (a));
                                               ^

SELECT * FROM (SELECT AS STRUCT 1 AS a) UNPIVOT (v FOR k IN (a));
----
INVALID_ARGUMENT: UNPIVOT cannot take an array or a value table [at 1:41]
  SELECT * FROM (SELECT AS STRUCT 1 AS a) UNPIVOT (v FOR k IN (a));
                                          ^^^^^^^^^^^^^^^^^^^^^^^^
  Hint: Select columns from it in a subquery first.
