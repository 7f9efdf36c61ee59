CREATE TABLE t (a INT64, b STRING(MAX), v INT64) PRIMARY KEY (a, b);
----
OK

EXPLAIN INSERT t VALUES (1, 'x', 2), (2, 'y', 3) THEN RETURN v;
----
Insert into t [a, b, v]
Return [v]
Rows 2

EXPLAIN INSERT OR UPDATE t (a, b, v) VALUES (1, 'x', 2);
----
Insert into t [a, b, v]
On conflict in the primary key: Update t [v]
Rows 1

EXPLAIN UPDATE t SET v = v + 1 WHERE b = 'x' AND a = 1;
----
Update t [v]
One row by primary key (1, 'x')

EXPLAIN DELETE t WHERE a = 1;
----
Delete from t
Mode: distributed
Fragment 0 [single]
  Exchange gather from fragment 1  (~1 rows)
Fragment 1 [parallel]
  Filter a = 1  (~1 rows)
  Scan t [a, b] pushed: a = 1  (~1,000,000 rows)

EXPLAIN MERGE t USING (SELECT 1 AS n) ON a = n WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT (a) VALUES (n);
----
Delete from t
Insert into t [a]
Mode: distributed
Fragment 0 [single]
  Exchange gather from fragment 3  (~800,000 rows)
Fragment 1 [parallel]
  Project a, b, in_target := TRUE  (~1,000,000 rows)
  Scan t [a, b] join filters: a in F0  (~1,000,000 rows)
Fragment 2 [single]
  Project n := 1, in_source := TRUE  (~1 rows)
  Rows 1 []  (~1 rows)
Fragment 3 [parallel]
  Project a#2 := CASE WHEN clause = 1 THEN n ELSE a END, b, clause  (~800,000 rows)
  Project a, b, n, clause := CASE WHEN in_target IS NOT NULL AND in_source IS NOT NULL THEN 0 WHEN in_target IS NULL THEN 1 ELSE NULL END  (~800,000 rows)
  Filter CASE WHEN in_target IS NOT NULL AND in_source IS NOT NULL THEN 0 WHEN in_target IS NULL THEN 1 ELSE NULL END IS NOT NULL  (~800,000 rows)
  Hash join right on a = n [F0]  (~1,000,000 rows)
  +- Exchange hash(a) from fragment 1  (~1,000,000 rows)
  +- Exchange hash(n) from fragment 2  (~1 rows)

# Without ANALYZE nothing is changed.
SELECT COUNT(*) AS n FROM t;
----
n INT64
0
