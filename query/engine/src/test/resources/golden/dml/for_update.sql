CREATE TABLE t (k INT64, v INT64) PRIMARY KEY (k);
----
OK

INSERT t VALUES (1, 10), (2, 20);
----
Changed: 2

SELECT v FROM t WHERE k = 1 FOR UPDATE;
----
FAILED_PRECONDITION: FOR UPDATE needs a read-write transaction

SELECT * FROM (SELECT v FROM t) FOR UPDATE;
----
FAILED_PRECONDITION: FOR UPDATE needs a read-write transaction

CREATE TEMP VIEW seen AS SELECT v FROM t;
----
OK

SELECT * FROM seen FOR UPDATE;
----
FAILED_PRECONDITION: FOR UPDATE needs a read-write transaction

# It does not reach into a WITH table or an expression, so these lock nothing and need no transaction.
WITH w AS (SELECT v FROM t) SELECT * FROM w FOR UPDATE;
----
v INT64
10
20

SELECT (SELECT MAX(v) FROM t) AS most FOR UPDATE;
----
most INT64
20

BEGIN;
----
OK

SELECT v FROM t ORDER BY v DESC LIMIT 1 FOR UPDATE;
----
v INT64
20

WITH w AS (SELECT k FROM t WHERE k = 1 FOR UPDATE) SELECT v FROM w JOIN (SELECT * FROM t FOR UPDATE) USING (k);
----
v INT64
10

COMMIT;
----
OK

CREATE TEMP VIEW locked AS SELECT v FROM t FOR UPDATE;
----
INVALID_ARGUMENT: FOR UPDATE cannot be part of a view or a function [at 1:28]
  CREATE TEMP VIEW locked AS SELECT v FROM t FOR UPDATE;
                             ^^^^^^^^^^^^^^^^^^^^^^^^^^
  Hint: Put it on the query that uses it.

CREATE VIEW locked SQL SECURITY INVOKER AS SELECT t.v FROM t FOR UPDATE;
----
INVALID_ARGUMENT: FOR UPDATE cannot be part of a view or a function [at 1:44]
  CREATE VIEW locked SQL SECURITY INVOKER AS SELECT t.v FROM t FOR UPDATE;
                                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  Hint: Put it on the query that uses it.

SELECT 1 FOR UPDATE UNION ALL SELECT 2;
----
INVALID_ARGUMENT: Syntax error: A query with FOR UPDATE must be in parentheses before UNION [at 1:21]
  SELECT 1 FOR UPDATE UNION ALL SELECT 2;
                      ^^^^^

@{lock_scanned_ranges = exclusive} SELECT (SELECT MAX(v) FROM t) AS most;
----
FAILED_PRECONDITION: FOR UPDATE needs a read-write transaction

@{lock_scanned_ranges = exclusive} UPDATE t SET v = (SELECT MAX(v) FROM t) WHERE k = 1;
----
Changed: 1

@{lock_scanned_ranges = exclusive} SELECT v FROM t FOR UPDATE;
----
INVALID_ARGUMENT: FOR UPDATE cannot be used with the hint LOCK_SCANNED_RANGES [at 1:36]
  @{lock_scanned_ranges = exclusive} SELECT v FROM t FOR UPDATE;
                                     ^^^^^^^^^^^^^^^^^^^^^^^^^^
