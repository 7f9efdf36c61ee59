WITH laps AS (SELECT * FROM UNNEST([STRUCT('Ada' AS driver, 1 AS lap, 91 AS secs), ('Ada', 2, 93), ('Bo', 1, 95), ('Bo', 3, 94), ('Cy', NULL, 99)]))
SELECT * FROM laps PIVOT (SUM(secs) FOR lap IN (1, 2, NULL, -1)) ORDER BY driver;
----
driver STRING | _1 INT64 | _2 INT64 | NULL INT64 | minus_1 INT64
Ada           | 91       | 93       | NULL       | NULL
Bo            | 95       | NULL     | NULL       | NULL
Cy            | NULL     | NULL     | 99         | NULL

WITH laps AS (SELECT * FROM UNNEST([STRUCT('Ada' AS driver, 1 AS lap, 91 AS secs), ('Ada', 2, 93), ('Bo', 1, 95), ('Bo', 3, 94), ('Cy', NULL, 99)]))
SELECT p.* FROM laps AS l PIVOT (MIN(l.secs) AS best, COUNT(lap) n FOR driver IN ('Ada', 'Bo' AS other)) AS p;
----
best_Ada INT64 | n_Ada INT64 | best_other INT64 | n_other INT64
91             | 2           | 94               | 2

WITH laps AS (SELECT * FROM UNNEST([STRUCT('Ada' AS driver, 1 AS lap, 91 AS secs), ('Ada', 2, 93), ('Bo', 1, 95), ('Bo', 3, 94), ('Cy', NULL, 99)]))
SELECT * FROM laps PIVOT (ANY_VALUE(secs HAVING MIN lap) AS opening, ARRAY_AGG(secs ORDER BY secs DESC LIMIT 1) AS worst, COUNT(DISTINCT lap WHERE secs > 91) AS slow FOR driver IN ('Ada', 'Bo'));
----
opening_Ada INT64 | worst_Ada ARRAY<INT64> | slow_Ada INT64 | opening_Bo INT64 | worst_Bo ARRAY<INT64> | slow_Bo INT64
91                | [93]                   | 1              | 95               | [95]                  | 2

# A row that matches no value raises no error.
SELECT * FROM (SELECT * FROM UNNEST([0, 2]) AS n) PIVOT (SUM(1 / n) FOR (n > 0) IN (TRUE));
----
TRUE FLOAT64
0.5

SELECT * FROM (SELECT DATE '2027-01-04' AS d, NUMERIC '1.5' AS m) PIVOT (COUNT(*) FOR STRUCT(d, m) IN (('2027-01-04', 1.5), (NULL, -2)));
----
d_2027_01_04_m_1_point_5 INT64 | d_NULL_m_minus_2 INT64
1                              | 0

SELECT n, (SELECT _1 FROM (SELECT 1 AS k) PIVOT (SUM(n) FOR k IN (1))) AS total FROM UNNEST([3, 4]) AS n ORDER BY n;
----
n INT64 | total INT64
3       | 3
4       | 4

WITH laps AS (SELECT * FROM UNNEST([STRUCT('Ada' AS driver, 1 AS lap, 91 AS secs), ('Ada', 2, 93), ('Bo', 1, 95), ('Bo', 3, 94), ('Cy', NULL, 99)]))
SELECT * FROM laps PIVOT (MAX(secs) FOR lap IN (1, 2)) UNPIVOT (secs FOR lap IN (_1 1, _2 2)) ORDER BY secs;
----
driver STRING | secs INT64 | lap INT64
Ada           | 91         | 1
Ada           | 93         | 2
Bo            | 95         | 1

SELECT * FROM (SELECT 1.5 AS k) PIVOT (COUNT(*) FOR k IN (1.5));
----
INVALID_ARGUMENT: PIVOT cannot name a column after a value of type FLOAT64 [at 1:59]
  SELECT * FROM (SELECT 1.5 AS k) PIVOT (COUNT(*) FOR k IN (1.5));
                                                            ^^^
  Hint: Give it a name with AS.

SELECT * FROM (SELECT 1 AS k) PIVOT (COUNT(*), MAX(k) FOR k IN (1));
----
INVALID_ARGUMENT: Each of several aggregates in PIVOT needs a name [at 1:38]
  SELECT * FROM (SELECT 1 AS k) PIVOT (COUNT(*), MAX(k) FOR k IN (1));
                                       ^^^^^^^^
  Hint: Give it one with AS.

SELECT * FROM (SELECT 1 AS k) PIVOT (COUNT(*) + 1 FOR k IN (1));
----
INVALID_ARGUMENT: PIVOT takes a call of an aggregate function here [at 1:38]
  SELECT * FROM (SELECT 1 AS k) PIVOT (COUNT(*) + 1 FOR k IN (1));
                                       ^^^^^^^^^^^^

SELECT * FROM (SELECT 1 AS k) PIVOT (ABS(SUM(k)) FOR k IN (1));
----
INVALID_ARGUMENT: PIVOT takes a call of an aggregate function here [at 1:38]
  SELECT * FROM (SELECT 1 AS k) PIVOT (ABS(SUM(k)) FOR k IN (1));
                                       ^^^^^^^^^^^

SELECT * FROM (SELECT 1 AS k) PIVOT (COUNT(*) FOR k IN ('a'));
----
INVALID_ARGUMENT: A value in PIVOT must have type INT64, not STRING [at 1:57]
  SELECT * FROM (SELECT 1 AS k) PIVOT (COUNT(*) FOR k IN ('a'));
                                                          ^^^
  Hint: Convert it with CAST(... AS INT64).

SELECT * FROM (SELECT 1 AS k) PIVOT (COUNT(*) FOR k IN (k));
----
INVALID_ARGUMENT: Unrecognized name: k [at 1:57]
  SELECT * FROM (SELECT 1 AS k) PIVOT (COUNT(*) FOR k IN (k));
                                                          ^
  Cause: No table is in scope here.

SELECT * FROM (SELECT 1 AS k) PIVOT (COUNT(*) FOR k IN (SELECT 1));
----
INVALID_ARGUMENT: Syntax error: PIVOT takes a list of constants, not a query [at 1:56]
  SELECT * FROM (SELECT 1 AS k) PIVOT (COUNT(*) FOR k IN (SELECT 1));
                                                         ^
  Cause: The result's columns must be known before any row is read.

SELECT * FROM (SELECT 1 AS k, JSON '1' AS j) PIVOT (COUNT(*) FOR k IN (1));
----
INVALID_ARGUMENT: Grouping by j in PIVOT is not defined for JSON [at 1:46]
  SELECT * FROM (SELECT 1 AS k, JSON '1' AS j) PIVOT (COUNT(*) FOR k IN (1));
                                               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  Cause: Values of that type cannot be grouped.

SELECT * FROM UNNEST([1]) AS k PIVOT (COUNT(*) FOR k IN (1));
----
INVALID_ARGUMENT: PIVOT cannot take an array or a value table [at 1:32]
  SELECT * FROM UNNEST([1]) AS k PIVOT (COUNT(*) FOR k IN (1));
                                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  Hint: Select columns from it in a subquery first.
