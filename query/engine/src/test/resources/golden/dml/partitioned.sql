CREATE TABLE t (k INT64, v INT64, tags ARRAY<INT64>) PRIMARY KEY (k);
----
OK

INSERT t SELECT k, 0, [k, 1] FROM UNNEST(GENERATE_ARRAY(1, 5000)) AS k;
----
Changed: 5000

SET autocommit_dml_mode = 'PARTITIONED_NON_ATOMIC';
----
OK

# Each row is changed once, so a statement need not be idempotent.
UPDATE t SET v = v + 1 WHERE MOD(k, 2) = 0;
----
Changed: 2500

DELETE t WHERE k > 4000 AND v = 0;
----
Changed: 500

UPDATE t SET v = (SELECT SUM(x) FROM UNNEST(tags) AS x) WHERE EXISTS (SELECT 1 FROM UNNEST(tags) AS x WHERE x = 7);
----
Changed: 1

SELECT COUNT(*) AS n, SUM(v) AS total FROM t;
----
n INT64 | total INT64
4500    | 2508

# The transactions before an error stay.
UPDATE t SET v = DIV(-3000, 3000 - k) - 100 WHERE TRUE;
----
OUT_OF_RANGE: Division by zero: DIV(-3000, 0)

SELECT COUNTIF(v < 0) BETWEEN 1 AND 2999 AS partly FROM t;
----
partly BOOL
true

INSERT t (k) VALUES (0);
----
INVALID_ARGUMENT: Partitioned DML does not allow INSERT [at 1:1]
  INSERT t (k) VALUES (0);
  ^^^^^^^^^^^^^^^^^^^^^^^
  Cause: It takes an UPDATE or DELETE that changes each row by that row alone, and gives only a count.
  Hint: SET autocommit_dml_mode = 'TRANSACTIONAL' runs it in one transaction.

DELETE t WHERE k IN (SELECT v FROM t);
----
INVALID_ARGUMENT: Partitioned DML does not allow a subquery that reads a table [at 1:1]
  DELETE t WHERE k IN (SELECT v FROM t);
  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  Cause: It takes an UPDATE or DELETE that changes each row by that row alone, and gives only a count.
  Hint: SET autocommit_dml_mode = 'TRANSACTIONAL' runs it in one transaction.

DELETE t WHERE TRUE THEN RETURN k;
----
INVALID_ARGUMENT: Partitioned DML does not allow THEN RETURN [at 1:1]
  DELETE t WHERE TRUE THEN RETURN k;
  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  Cause: It takes an UPDATE or DELETE that changes each row by that row alone, and gives only a count.
  Hint: SET autocommit_dml_mode = 'TRANSACTIONAL' runs it in one transaction.

EXPLAIN DELETE t WHERE TRUE;
----
UNIMPLEMENTED: EXPLAIN of partitioned DML is not supported [at 1:1]
  EXPLAIN DELETE t WHERE TRUE;
  ^^^^^^^^^^^^^^^^^^^^^^^^^^^

# Within a transaction the setting does not apply.
BEGIN; DELETE t WHERE TRUE; ROLLBACK;
----
OK

SELECT COUNT(*) AS n FROM t;
----
n INT64
4500

@{pdml_max_parallelism = 8} DELETE t WHERE k < 11;
----
Changed: 10

@{pdml_max_parallelism = 0} DELETE t WHERE TRUE;
----
INVALID_ARGUMENT: The hint PDML_MAX_PARALLELISM takes a number from 1 to 1000 [at 1:26]
  @{pdml_max_parallelism = 0} DELETE t WHERE TRUE;
                           ^

SET autocommit_dml_mode = 'TRANSACTIONAL'; @{pdml_max_parallelism = 8} DELETE t WHERE TRUE;
----
INVALID_ARGUMENT: The hint PDML_MAX_PARALLELISM is only for partitioned DML [at 1:46]
  SET autocommit_dml_mode = 'TRANSACTIONAL'; @{pdml_max_parallelism = 8} DELETE t WHERE TRUE;
                                               ^^^^^^^^^^^^^^^^^^^^^^^^
