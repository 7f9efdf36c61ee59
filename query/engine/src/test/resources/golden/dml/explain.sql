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
Mode: centralized
Fragment 0 [single]
  Scan t [a, b] pushed: a = 1  (~10 rows)

EXPLAIN MERGE t USING (SELECT 1 AS n) ON a = n WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT (a) VALUES (n);
----
Delete from t
Insert into t [a]
Mode: centralized
Fragment 0 [single]
  Project a := CASE WHEN clause = 1 THEN n ELSE a#2 END, b, clause  (~800 rows)
  Project a#2, b, n, clause := CASE WHEN in_target IS NOT NULL AND in_source IS NOT NULL THEN 0 WHEN in_target IS NULL THEN 1 ELSE NULL END  (~800 rows)
  Filter CASE WHEN in_target IS NOT NULL AND in_source IS NOT NULL THEN 0 WHEN in_target IS NULL THEN 1 ELSE NULL END IS NOT NULL  (~800 rows)
  Project a#2, b, in_target := CASE WHEN a#2 IS NOT NULL THEN TRUE ELSE NULL END, n, in_source  (~1,000 rows)
  Lookup join left on n = a#2: t [a#2, b]  (~1,000 rows)
  Project n := 1, in_source := TRUE  (~1 rows)
  Rows 1 []  (~1 rows)

# Without ANALYZE nothing is changed.
SELECT COUNT(*) AS n FROM t;
----
n INT64
0

CREATE INDEX by_v ON t (v);
----
OK

EXPLAIN UPDATE t@{force_index = by_v} SET v = v + 1 WHERE v > 0;
----
Update t [v]
Mode: centralized
Fragment 0 [single]
  Project a, b, v := v#2 + 1  (~200 rows)
  Scan t by index by_v [a, b, v#2] pushed: v > 0  (~200 rows)

EXPLAIN SELECT a FROM t@{force_index = by_v} WHERE v > 0 FOR UPDATE;
----
Mode: centralized
Fragment 0 [single]
  Scan t by index by_v [a] pushed: v > 0  (~200 rows)

# ON FALSE compares no pairs of rows.
EXPLAIN MERGE t USING UNNEST([1, 2]) AS n ON FALSE WHEN NOT MATCHED BY SOURCE THEN DELETE WHEN NOT MATCHED THEN INSERT (a) VALUES (n);
----
Delete from t
Insert into t [a]
Mode: centralized
Fragment 0 [single]
  Project a := CASE WHEN clause = 1 THEN n ELSE a#2 END, b, clause  (~1,600 rows)
  Project a#2, b, n, clause := CASE WHEN in_source IS NULL THEN 0 WHEN in_target IS NULL THEN 1 ELSE NULL END  (~1,600 rows)
  Filter CASE WHEN in_source IS NULL THEN 0 WHEN in_target IS NULL THEN 1 ELSE NULL END IS NOT NULL  (~1,600 rows)
  Hash join full on key = key#2  (~2,000 rows)
  +- Project a#2, b, in_target, key := NULL  (~1,000 rows)
  |  Project a#2, b, in_target := TRUE  (~1,000 rows)
  |  Scan t [a#2, b]  (~1,000 rows)
  +- Project n, in_source, key#2 := NULL  (~2 rows)
     Project n, in_source := TRUE  (~2 rows)
     Array join array AS n  (~2 rows)
     Project array := [1, 2]  (~1 rows)
     Rows 1 []  (~1 rows)
