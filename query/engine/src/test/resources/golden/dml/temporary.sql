CREATE TEMP TABLE t (id INT64 NOT NULL, name STRING, s STRUCT<a INT64, b DATE>);
----
OK

INSERT t VALUES (1, 'a', (1, '2027-01-01')), ((SELECT 2), DEFAULT, NULL), (1 + 2, 'c', (3, NULL));
----
Changed: 3

INSERT INTO t (name, id) SELECT 'copy', id + 10 FROM t WHERE id < 2 THEN RETURN WITH ACTION * EXCEPT (s), id * 2 AS twice;
----
id INT64 | name STRING | twice INT64 | ACTION STRING
11       | copy        | 22          | INSERT

# A statement that fails changes nothing, and neither does its script.
INSERT t (id) VALUES (5), (NULL);
----
FAILED_PRECONDITION: The column id of t cannot be NULL

UPDATE t SET id = DIV(6, 3 - id) WHERE TRUE;
----
OUT_OF_RANGE: Division by zero: DIV(6, 0)

DELETE t WHERE TRUE; DROP TABLE t; SELECT nothing;
----
INVALID_ARGUMENT: Unrecognized name: nothing [at 1:43]
  DELETE t WHERE TRUE; DROP TABLE t; SELECT nothing;
                                            ^^^^^^^
  Cause: No table is in scope here.

DELETE t WHERE id > 1 ASSERT_ROWS_MODIFIED 1;
----
OUT_OF_RANGE: ASSERT_ROWS_MODIFIED expected 1, but the statement would modify 3

UPDATE t SET s.a = 0 WHERE TRUE;
----
OUT_OF_RANGE: Cannot set a field of a NULL STRUCT<a INT64, b DATE>

SELECT * FROM t ORDER BY id;
----
id INT64 | name STRING | s STRUCT<a INT64, b DATE>
1        | a           | {1, 2027-01-01}
2        | NULL        | NULL
3        | c           | {3, NULL}
11       | copy        | NULL

# Every value is computed from the row as it was.
UPDATE t AS x SET id = x.s.a + 100, s.a = id + 1 WHERE s IS NOT NULL AND id = 1 THEN RETURN id, s.*;
----
id INT64 | a INT64 | b DATE
101      | 2       | 2027-01-01

UPDATE t SET name = n.name FROM (SELECT 2 AS id, 'b' AS name) AS n WHERE t.id = n.id THEN RETURN id, name;
----
id INT64 | name STRING
2        | b

UPDATE t SET name = n FROM UNNEST(['x', 'y']) AS n WHERE id = 2;
----
OUT_OF_RANGE: The statement matches a row of t more than once
  Cause: Each row that is changed may be joined to at most one row of the source.

DELETE FROM t WHERE id IN (SELECT MAX(id) FROM t) THEN RETURN id;
----
id INT64
101

UPDATE t SET s = NULL, s.a = 1 WHERE TRUE;
----
INVALID_ARGUMENT: This item of SET overlaps an earlier one [at 1:24]
  UPDATE t SET s = NULL, s.a = 1 WHERE TRUE;
                         ^^^

UPDATE t SET name = 1 WHERE TRUE;
----
INVALID_ARGUMENT: The new value must have type STRING, not INT64 [at 1:21]
  UPDATE t SET name = 1 WHERE TRUE;
                      ^
  Hint: Convert it with CAST(... AS STRING).

DELETE t;
----
INVALID_ARGUMENT: Syntax error: Expected WHERE but got end of statement [at 1:9]
  DELETE t;
          ^
  Hint: To DELETE every row, write WHERE TRUE.

INSERT t (id, nme) VALUES (1, 'a');
----
INVALID_ARGUMENT: Column nme is not in the table t [at 1:15]
  INSERT t (id, nme) VALUES (1, 'a');
                ^^^
  Hint: Did you mean name?

INSERT t (id, ID) VALUES (1, 1);
----
INVALID_ARGUMENT: Duplicate column name ID in INSERT [at 1:15]
  INSERT t (id, ID) VALUES (1, 1);
                ^^

INSERT t VALUES (1);
----
INVALID_ARGUMENT: The inserted row has the wrong number of values: 1, not 3 [at 1:17]
  INSERT t VALUES (1);
                  ^^^

DELETE t WHERE TRUE THEN RETURN COUNT(*);
----
INVALID_ARGUMENT: Aggregate function COUNT is not allowed in THEN RETURN [at 1:33]
  DELETE t WHERE TRUE THEN RETURN COUNT(*);
                                  ^^^^^^^^
  Hint: Aggregates belong in SELECT and HAVING, and in the ORDER BY of a query that aggregates.

DELETE t WHERE TRUE THEN RETURN id FROM t;
----
INVALID_ARGUMENT: Syntax error: THEN RETURN takes a list of expressions and nothing else [at 1:33]
  DELETE t WHERE TRUE THEN RETURN id FROM t;
                                  ^^^^^^^^^

DELETE t WHERE TRUE THEN RETURN id; SELECT 1;
----
INVALID_ARGUMENT: Only the last statement of a request may give rows [at 1:1]
  DELETE t WHERE TRUE THEN RETURN id; SELECT 1;
  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  Hint: Send each query by itself. Definitions, changes and SET may come before it.

INSERT OR IGNORE t (id) VALUES (1);
----
INVALID_ARGUMENT: No row can conflict with one of t [at 1:8]
  INSERT OR IGNORE t (id) VALUES (1);
         ^^^^^^^^^
  Cause: A temporary table has no key.
  Hint: MERGE matches rows by any condition.

DESCRIBE t;
----
column STRING | type STRING             | note STRING
id            | INT64                   | ""
name          | STRING                  | ""
s             | STRUCT<a INT64, b DATE> | ""

# A change that spans many batches.
CREATE TEMP TABLE big AS SELECT x, CAST(x AS STRING) AS text FROM UNNEST(GENERATE_ARRAY(1, 20000)) AS x;
----
OK

UPDATE big SET text = 'even' WHERE x IN (SELECT 2 * x FROM big);
----
Changed: 10000

DELETE big WHERE MOD(x, 4) = 0 OR x BETWEEN 4001 AND 12000;
----
Changed: 11000

SELECT COUNT(*) AS n, COUNTIF(text = 'even' AND MOD(x, 4) = 2) AS even, COUNTIF(text = CAST(x AS STRING)) AS odd FROM big;
----
n INT64 | even INT64 | odd INT64
9000    | 3000       | 6000

CREATE TEMP TABLE times (t TIMESTAMP); INSERT times VALUES (PENDING_COMMIT_TIMESTAMP());
----
FAILED_PRECONDITION: The column t cannot take a commit timestamp [at 1:61]
  CREATE TEMP TABLE times (t TIMESTAMP); INSERT times VALUES (PENDING_COMMIT_TIMESTAMP());
                                                              ^^^^^^^^^^^^^^^^^^^^^^^^^^
  Cause: The table times is temporary.
