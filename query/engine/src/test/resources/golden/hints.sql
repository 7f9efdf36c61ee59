@{force_join_order = TRUE, join_method = hash_join}
SELECT * FROM UNNEST([1, 2]) AS x JOIN @{hash_join_build_side = BUILD_LEFT} UNNEST([2, 3]) AS x USING (x);
----
x INT64
2

# A hint for another engine is ignored.
@{other.anything = 1} SELECT @{other.more = 'x'} 1 AS one;
----
one INT64
1

@{execution_mode = batch} SELECT 1;
----
INVALID_ARGUMENT: Unsupported value for the hint EXECUTION_MODE: batch [at 1:20]
  @{execution_mode = batch} SELECT 1;
                     ^^^^^
  Hint: It takes CENTRALIZED or DISTRIBUTED.

@{execution_mod = centralized} SELECT 1;
----
INVALID_ARGUMENT: Unsupported hint on a statement: execution_mod [at 1:3]
  @{execution_mod = centralized} SELECT 1;
    ^^^^^^^^^^^^^
  Cause: The hints there are EXECUTION_MODE, FORCE_JOIN_ORDER, JOIN_METHOD, FORCE_INDEX, LOCK_SCANNED_RANGES, USE_ADDITIONAL_PARALLELISM, ALLOW_DISTRIBUTED_MERGE, ALLOW_TIMESTAMP_PREDICATE_PUSHDOWN, USE_UNENFORCED_FOREIGN_KEY, OPTIMIZER_VERSION, OPTIMIZER_STATISTICS_PACKAGE, SCAN_METHOD, EXECUTION_METHOD.
  Hint: Did you mean EXECUTION_MODE?

@{execution_mode = centralized, EXECUTION_MODE = distributed} SELECT 1;
----
INVALID_ARGUMENT: The hint EXECUTION_MODE is given twice [at 1:33]
  @{execution_mode = centralized, EXECUTION_MODE = distributed} SELECT 1;
                                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^

SELECT * FROM (SELECT 1 AS x) JOIN @{join_method = LOOP_JOIN} (SELECT 1 AS x) USING (x);
----
INVALID_ARGUMENT: Unsupported value for the hint JOIN_METHOD: LOOP_JOIN [at 1:52]
  SELECT * FROM (SELECT 1 AS x) JOIN @{join_method = LOOP_JOIN} (SELECT 1 AS x) USING (x);
                                                     ^^^^^^^^^
  Hint: It takes HASH_JOIN or APPLY_JOIN or MERGE_JOIN or PUSH_BROADCAST_HASH_JOIN.

WITH t AS (SELECT 1 AS x) SELECT * FROM t @{spanner.force_index = by_x};
----
INVALID_ARGUMENT: Unsupported hint on a table: force_index [at 1:53]
  WITH t AS (SELECT 1 AS x) SELECT * FROM t @{spanner.force_index = by_x};
                                                      ^^^^^^^^^^^
  Cause: No hint applies there.

SELECT * FROM (SELECT 1 AS a) HASH JOIN (SELECT 2 AS b) ON a < b AND a = 1;
----
INVALID_ARGUMENT: A hash join needs an equality between its two sides [at 1:31]
  SELECT * FROM (SELECT 1 AS a) HASH JOIN (SELECT 2 AS b) ON a < b AND a = 1;
                                ^^^^
  Hint: Put one in its ON clause, or remove the hint.

# Spanner's hints pass where every plan keeps to them.
CREATE TABLE stored (x INT64 PRIMARY KEY);
@{use_additional_parallelism = TRUE, optimizer_version = latest_version}
SELECT COUNT(*) AS n FROM stored @{scan_method = BATCH} JOIN @{hash_join_execution = ONE_PASS} (SELECT 1 AS x) USING (x)
GROUP @{group_method = HASH_GROUP} BY x;
----
n INT64

SELECT x FROM stored @{scan_method = ROW};
----
INVALID_ARGUMENT: Unsupported value for the hint SCAN_METHOD: ROW [at 1:38]
  SELECT x FROM stored @{scan_method = ROW};
                                       ^^^
  Hint: It takes BATCH.
