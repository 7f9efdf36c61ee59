CREATE TABLE t (k INT64, v INT64 NOT NULL) PRIMARY KEY (k);
----
OK

# A transaction sees its own writes. Others see none of them, and do not wait.
BEGIN; INSERT INTO t (k, v) VALUES (1, 10); SELECT * FROM t;
----
k INT64 | v INT64
1       | 10

-- Session b
SELECT COUNT(*) AS n FROM t;
----
n INT64
0

# A statement that fails is taken back whole, and the transaction goes on.
INSERT INTO t (k, v) VALUES (2, 20), (1, 11);
----
ALREADY_EXISTS: Duplicate key: the row (1) of t already exists

INSERT INTO t (k, v) VALUES (3, 30); COMMIT;
----
OK

-- Session b
SELECT * FROM t ORDER BY k;
----
k INT64 | v INT64
1       | 10
3       | 30

# A rollback undoes the session's own objects too, but not its settings.
CREATE TEMP TABLE kept AS SELECT 1 AS n;
----
OK

BEGIN TRANSACTION; DELETE FROM t WHERE TRUE; DELETE FROM kept WHERE TRUE; CREATE TEMP VIEW lost AS SELECT 1 AS n; SET time_zone = 'Asia/Tokyo';
----
OK

ROLLBACK; SELECT (SELECT COUNT(*) FROM t) AS stored, (SELECT COUNT(*) FROM kept) AS temporary;
----
stored INT64 | temporary INT64
2            | 1

SELECT * FROM lost;
----
INVALID_ARGUMENT: Table not found: lost [at 1:15]
  SELECT * FROM lost;
                ^^^^
  Hint: To read a file, put its path in quotes, as in 'lost.csv'.

SHOW VARIABLE time_zone;
----
time_zone STRING
Asia/Tokyo

COMMIT;
----
FAILED_PRECONDITION: There is no transaction to commit
  Cause: Outside BEGIN, each statement commits by itself.

ROLLBACK;
----
OK
Warning: There is no transaction to roll back

# What a transaction cannot hold.
START TRANSACTION;
----
OK

BEGIN;
----
FAILED_PRECONDITION: BEGIN cannot be used inside a transaction
  Hint: COMMIT or ROLLBACK first.

CREATE INDEX by_v ON t (v);
----
FAILED_PRECONDITION: A stored definition cannot be changed inside a transaction
  Hint: COMMIT or ROLLBACK first.

SET readonly = TRUE;
----
FAILED_PRECONDITION: The settings of transactions cannot be changed inside a transaction [at 1:16]
  SET readonly = TRUE;
                 ^^^^
  Hint: COMMIT or ROLLBACK first.

USE main;
----
FAILED_PRECONDITION: The database cannot be changed inside a transaction [at 1:5]
  USE main;
      ^^^^
  Hint: COMMIT or ROLLBACK first.

DROP TABLE IF EXISTS absent;
----
OK

SELECT COUNT(*) AS n FROM t;
----
n INT64
2

SET TRANSACTION READ ONLY;
----
FAILED_PRECONDITION: SET TRANSACTION must come after BEGIN, and before the transaction's first read or write

ROLLBACK TO SAVEPOINT s;
----
UNIMPLEMENTED: A savepoint is not supported [at 1:10]
  ROLLBACK TO SAVEPOINT s;
           ^^

ROLLBACK;
----
OK

# A read-only transaction keeps to one snapshot, rows and schema alike.
BEGIN; SET TRANSACTION READ ONLY; SELECT SUM(v) AS total FROM t;
----
total INT64
40

-- Session b
UPDATE t SET v = v + 1 WHERE TRUE; ALTER TABLE t ADD COLUMN w INT64;
----
OK

SELECT * FROM t ORDER BY k;
----
k INT64 | v INT64
1       | 10
3       | 30

DELETE FROM t WHERE TRUE;
----
FAILED_PRECONDITION: A read-only transaction cannot write

COMMIT; SELECT * FROM t ORDER BY k;
----
k INT64 | v INT64 | w INT64
1       | 11      | NULL
3       | 31      | NULL

SET readonly = TRUE; DROP TABLE t;
----
FAILED_PRECONDITION: A read-only session cannot write

BEGIN READ WRITE;
----
FAILED_PRECONDITION: A read-only session cannot have a read-write transaction

SET readonly = FALSE;
----
OK

# With autocommit off, the first read or write begins a transaction.
SET autocommit = FALSE; DELETE FROM t WHERE k = 1;
----
Changed: 1

-- Session b
SELECT COUNT(*) AS n FROM t;
----
n INT64
2

COMMIT; COMMIT; SET autocommit = TRUE;
----
OK

-- Session b
SELECT COUNT(*) AS n FROM t;
----
n INT64
1

# A script that fails keeps its stored changes, and the definitions that came before them.
CREATE TEMP TABLE early AS SELECT 1 AS n; INSERT INTO t (k, v) VALUES (4, 40); CREATE TEMP TABLE late AS SELECT 1 AS n; ASSERT FALSE;
----
OUT_OF_RANGE: Assertion failed: FALSE [at 1:128]
  ...ES (4, 40); CREATE TEMP TABLE late AS SELECT 1 AS n; ASSERT FALSE;
                                                                 ^^^^^
  Cause: The condition is FALSE.

SELECT n, (SELECT COUNT(*) FROM t) AS stored FROM early;
----
n INT64 | stored INT64
1       | 2

SELECT * FROM late;
----
INVALID_ARGUMENT: Table not found: late [at 1:15]
  SELECT * FROM late;
                ^^^^
  Hint: To read a file, put its path in quotes, as in 'late.csv'.

BEGIN ISOLATION LEVEL READ COMMITTED;
----
UNIMPLEMENTED: The isolation level READ COMMITTED is not supported [at 1:23]
  BEGIN ISOLATION LEVEL READ COMMITTED;
                        ^^^^

BEGIN READ ONLY, READ WRITE;
----
INVALID_ARGUMENT: Syntax error: Expected READ ONLY, READ WRITE or ISOLATION LEVEL, each at most once but got identifier READ [at 1:18]
  BEGIN READ ONLY, READ WRITE;
                   ^^^^

SET default_isolation_level = 'repeatable read'; SHOW VARIABLE default_isolation_level;
----
default_isolation_level STRING
REPEATABLE_READ

SET autocommit = 'no';
----
INVALID_ARGUMENT: The setting autocommit must be a BOOL that is not NULL [at 1:18]
  SET autocommit = 'no';
                   ^^^^

SET commit_timestamp = CURRENT_TIMESTAMP();
----
INVALID_ARGUMENT: commit_timestamp can be shown, but not set [at 1:24]
  SET commit_timestamp = CURRENT_TIMESTAMP();
                         ^^^^^^^^^^^^^^^^^^^

SET read_only_staleness = 'EXACT_STALENESS 1h';
----
INVALID_ARGUMENT: Invalid staleness: EXACT_STALENESS 1h [at 1:27]
  SET read_only_staleness = 'EXACT_STALENESS 1h';
                            ^^^^^^^^^^^^^^^^^^^^
  Hint: Write STRONG; EXACT_STALENESS or MAX_STALENESS with an age such as 15s, 500ms or 20us; or READ_TIMESTAMP or MIN_READ_TIMESTAMP with a timestamp.

SET read_only_staleness = 'READ_TIMESTAMP 2020-01-02T03:04:05.678Z'; SHOW VARIABLE read_only_staleness;
----
read_only_staleness STRING
READ_TIMESTAMP 2020-01-02T03:04:05.678Z

SELECT * FROM t;
----
FAILED_PRECONDITION: The read timestamp 2020-01-02T03:04:05.678Z is too old
  Cause: The database keeps old versions for 1h.
  Hint: ALTER DATABASE can set version_retention_period to as much as 7d.

SET read_only_staleness = 'max_staleness 1500ms'; SHOW VARIABLE read_only_staleness;
----
read_only_staleness STRING
MAX_STALENESS 1500ms

BEGIN READ ONLY; SELECT * FROM t;
----
FAILED_PRECONDITION: MAX_STALENESS cannot be used in a transaction
  Cause: It chooses a timestamp for a single query.
  Hint: Roll back, and set read_only_staleness to STRONG, EXACT_STALENESS or READ_TIMESTAMP.
