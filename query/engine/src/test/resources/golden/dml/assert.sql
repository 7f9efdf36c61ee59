ASSERT 1 < 2;
----
OK

CREATE TABLE t (k INT64) PRIMARY KEY (k);
----
OK

INSERT t VALUES (1); ASSERT (SELECT COUNT(*) FROM t) = 1 AS 'one row';
----
OK

ASSERT EXISTS (SELECT 1 FROM t WHERE k = 2) AS 'Row 2 must be there';
----
OUT_OF_RANGE: Assertion failed: Row 2 must be there [at 1:8]
  ASSERT EXISTS (SELECT 1 FROM t WHERE k = 2) AS 'Row 2 must be there...
         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  Cause: The condition is FALSE.

ASSERT (SELECT k FROM t WHERE k > 1) = 2;
----
OUT_OF_RANGE: Assertion failed: (SELECT k FROM t WHERE k > 1) = 2 [at 1:8]
  ASSERT (SELECT k FROM t WHERE k > 1) = 2;
         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  Cause: The condition is NULL.

ASSERT 1;
----
INVALID_ARGUMENT: The condition of ASSERT must have type BOOL, not INT64 [at 1:8]
  ASSERT 1;
         ^
  Hint: Convert it with CAST(... AS BOOL).

ASSERT TRUE AS because;
----
INVALID_ARGUMENT: Syntax error: Expected a description in quotes but got identifier because [at 1:16]
  ASSERT TRUE AS because;
                 ^^^^^^^
