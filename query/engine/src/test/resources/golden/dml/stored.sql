CREATE TABLE cars (
  id INT64 NOT NULL, name STRING(10), laps INT64 NOT NULL DEFAULT (7),
  twice INT64 AS (laps * 2) STORED, label STRING(MAX) AS (CONCAT('#', name)),
  secret INT64 HIDDEN
) PRIMARY KEY (id);
----
OK

CREATE INDEX by_laps ON cars (laps);
----
OK

# THEN RETURN gives a row as it was written, with its defaults and generated columns.
INSERT cars (id, name, laps) VALUES (1, 'a', 10), (2, 'b', DEFAULT), (3, DEFAULT, 30) THEN RETURN WITH ACTION *;
----
id INT64 | name STRING | laps INT64 | twice INT64 | label STRING | ACTION STRING
1        | a           | 10         | 20          | #a           | INSERT
2        | b           | 7          | 14          | #b           | INSERT
3        | NULL        | 30         | 60          | NULL         | INSERT

# With no list, the columns are those that are neither generated nor hidden.
INSERT INTO cars VALUES (4, 'd', (SELECT MAX(laps) + 10 FROM cars)), (5, 'e', DEFAULT) THEN RETURN id, laps;
----
id INT64 | laps INT64
4        | 40
5        | 7

INSERT cars (id, secret, twice) VALUES (6, 66, DEFAULT) THEN RETURN secret, twice;
----
secret INT64 | twice INT64
66           | 14

INSERT cars (id, twice) VALUES (7, 1);
----
INVALID_ARGUMENT: The generated column twice cannot be written [at 1:36]
  INSERT cars (id, twice) VALUES (7, 1);
                                     ^
  Hint: Leave it out, or give it DEFAULT.

UPDATE cars SET label = 'x' WHERE TRUE;
----
INVALID_ARGUMENT: The generated column label cannot be written [at 1:17]
  UPDATE cars SET label = 'x' WHERE TRUE;
                  ^^^^^
  Hint: Leave it out, or give it DEFAULT.

UPDATE cars SET name = 'x', id = 2 WHERE id = 1;
----
INVALID_ARGUMENT: The column id cannot be updated [at 1:29]
  UPDATE cars SET name = 'x', id = 2 WHERE id = 1;
                              ^^
  Cause: It is part of the primary key of cars.
  Hint: Delete the row, and insert another.

# A statement that fails leaves none of its rows.
INSERT cars (id) VALUES (7), (1);
----
ALREADY_EXISTS: Duplicate key: the row (1) of cars already exists

INSERT cars (id) VALUES (8), (8);
----
ALREADY_EXISTS: Duplicate key: the row (8) of cars already exists

UPDATE cars SET laps = DIV(100, 4 - id) WHERE TRUE;
----
OUT_OF_RANGE: Division by zero: DIV(100, 0)

UPDATE cars SET laps = 0 WHERE id < 3 THEN RETURN DIV(1, laps);
----
OUT_OF_RANGE: Division by zero: DIV(1, 0)

DELETE cars WHERE id > 4 ASSERT_ROWS_MODIFIED 1;
----
OUT_OF_RANGE: ASSERT_ROWS_MODIFIED expected 1, but the statement would modify 2

SELECT id, name, laps, twice FROM cars ORDER BY id;
----
id INT64 | name STRING | laps INT64 | twice INT64
1        | a           | 10         | 20
2        | b           | 7          | 14
3        | NULL        | 30         | 60
4        | d           | 40         | 80
5        | e           | 7          | 14
6        | NULL        | 7          | 14

# One row by its key, with the rest of the WHERE clause tested on it.
UPDATE cars SET laps = laps + 1, name = label WHERE id = 1 THEN RETURN *;
----
id INT64 | name STRING | laps INT64 | twice INT64 | label STRING
1        | #a          | 11         | 22          | ##a

UPDATE cars SET laps = 0 WHERE 1 = id AND laps = 10;
----
Changed: 0

UPDATE cars SET laps = 0 WHERE id = 1 AND id = 2;
----
Changed: 0

UPDATE cars SET laps = 0 WHERE id = 99;
----
Changed: 0

UPDATE cars SET laps = 0 WHERE id = NULL;
----
Changed: 0

# A row that one conjunct rejects, even by NULL, raises no error in another.
UPDATE cars SET laps = 0 WHERE id = 3 AND DIV(1, laps - 30) = 0 AND name = 'c';
----
Changed: 0

UPDATE cars SET laps = DEFAULT, name = DEFAULT, twice = DEFAULT WHERE id = 4 THEN RETURN name, laps, twice;
----
name STRING | laps INT64 | twice INT64
NULL        | 7          | 14

DELETE cars AS c WHERE c.id = 6 THEN RETURN WITH ACTION AS what c.*, secret;
----
id INT64 | name STRING | laps INT64 | twice INT64 | label STRING | secret INT64 | what STRING
6        | NULL        | 7          | 14          | NULL         | 66           | DELETE

# No statement sees its own writes, even through the index that it moves its rows in.
UPDATE cars@{force_index = by_laps} SET laps = laps + 100 WHERE laps > 0;
----
Changed: 5

INSERT cars (id, laps) SELECT id + 10, laps FROM cars;
----
Changed: 5

UPDATE cars AS c SET laps = (SELECT SUM(laps) FROM cars WHERE id <= c.id) WHERE id < 4;
----
Changed: 3

SELECT id, laps FROM cars ORDER BY id;
----
id INT64 | laps INT64
1        | 111
2        | 218
3        | 348
4        | 107
5        | 107
11       | 111
12       | 107
13       | 130
14       | 107
15       | 107

CREATE TEMP TABLE names AS SELECT 11 AS id, 'k' AS name UNION ALL SELECT 12, 'l' UNION ALL SELECT 12, 'm';
----
OK

UPDATE cars SET name = n.name FROM names AS n WHERE cars.id = n.id;
----
OUT_OF_RANGE: The statement matches a row of cars more than once
  Cause: Each row that is changed may be joined to at most one row of the source.

UPDATE cars SET name = n.name FROM names AS n WHERE cars.id = n.id AND n.name < 'm' THEN RETURN id, label;
----
id INT64 | label STRING
11       | #k
12       | #l

DELETE cars WHERE id = 12 THEN RETURN id, ARRAY(SELECT name FROM names WHERE names.id = cars.id ORDER BY name) AS known;
----
id INT64 | known ARRAY<STRING>
12       | ["l", "m"]

DELETE cars WHERE id = 11 THEN RETURN (SELECT COUNT(*) FROM cars);
----
UNIMPLEMENTED: A subquery of THEN RETURN that reads the changed table is not supported
  Hint: Read cars in another statement of the same transaction.

# A failed statement leaves its transaction as it was.
BEGIN;
----
OK

DELETE cars WHERE id > 10;
----
Changed: 4

INSERT cars (id) VALUES (11), (1);
----
ALREADY_EXISTS: Duplicate key: the row (1) of cars already exists

INSERT cars (id) VALUES (13);
----
Changed: 1

UPDATE cars SET laps = laps + 1 WHERE id = 13 THEN RETURN laps;
----
laps INT64
8

COMMIT;
----
OK

SELECT ARRAY_AGG(id ORDER BY id) AS ids FROM cars;
----
ids ARRAY<INT64>
[1, 2, 3, 4, 5, 13]

# A key may be NULL, which = never finds.
CREATE TABLE loose (k FLOAT64, n INT64) PRIMARY KEY (k);
----
OK

INSERT loose VALUES (NULL, 1), (0.0, 2), (CAST('nan' AS FLOAT64), 3);
----
Changed: 3

UPDATE loose SET n = 0 WHERE k = NULL;
----
Changed: 0

UPDATE loose SET n = 0 WHERE k = CAST('nan' AS FLOAT64);
----
Changed: 0

UPDATE loose SET n = n * 10 WHERE k = -0.0 THEN RETURN *;
----
k FLOAT64 | n INT64
0.0       | 20

DELETE loose WHERE k IS NULL OR IS_NAN(k);
----
Changed: 2

CREATE TABLE single (n INT64) PRIMARY KEY ();
----
OK

INSERT single VALUES (1);
----
Changed: 1

UPDATE single SET n = n + 1 WHERE TRUE THEN RETURN n;
----
n INT64
2

DELETE single WHERE n = 2;
----
Changed: 1

# Rows that a cascade takes are not counted, unless the statement names them too.
CREATE TABLE staff (id INT64, boss INT64, FOREIGN KEY (boss) REFERENCES staff (id) ON DELETE CASCADE) PRIMARY KEY (id);
----
OK

INSERT staff VALUES (3, 2), (2, 1), (1, NULL);
----
Changed: 3

DELETE staff WHERE id < 3 THEN RETURN *;
----
id INT64 | boss INT64
1        | NULL
2        | 1

SELECT COUNT(*) AS n FROM staff;
----
n INT64
0

CREATE TABLE log (n INT64, seen TIMESTAMP OPTIONS (allow_commit_timestamp = true), plain TIMESTAMP) PRIMARY KEY (n);
----
OK

INSERT log (n, seen) VALUES (1, PENDING_COMMIT_TIMESTAMP());
----
Changed: 1

INSERT log (n, seen) SELECT x, PENDING_COMMIT_TIMESTAMP() FROM UNNEST([2, 3]) AS x;
----
Changed: 2

INSERT OR UPDATE log (n, seen) VALUES (3, PENDING_COMMIT_TIMESTAMP()), (4, PENDING_COMMIT_TIMESTAMP());
----
Changed: 2

UPDATE log SET seen = PENDING_COMMIT_TIMESTAMP() WHERE n < 2;
----
Changed: 1

SELECT n, DENSE_RANK() OVER (ORDER BY seen) AS commit, seen < TIMESTAMP '9000-01-01' AS known FROM log ORDER BY n;
----
n INT64 | commit INT64 | known BOOL
1       | 3            | true
2       | 1            | true
3       | 2            | true
4       | 2            | true

UPDATE log SET seen = PENDING_COMMIT_TIMESTAMP() WHERE n = 1 THEN RETURN seen;
----
FAILED_PRECONDITION: The column log.seen cannot be read before the transaction commits
  Cause: It was given the commit timestamp, which is not yet known.
  Hint: Write commit timestamps last in a transaction.

UPDATE log SET plain = PENDING_COMMIT_TIMESTAMP() WHERE n = 1;
----
FAILED_PRECONDITION: The column log.plain does not have the option allow_commit_timestamp
  Cause: It is in the row (1) of log.

UPDATE log SET seen = IF(TRUE, PENDING_COMMIT_TIMESTAMP(), NULL) WHERE n = 1;
----
INVALID_ARGUMENT: PENDING_COMMIT_TIMESTAMP() can only be the whole value of a stored column [at 1:32]
  UPDATE log SET seen = IF(TRUE, PENDING_COMMIT_TIMESTAMP(), NULL) WHERE n = 1;
                                 ^^^^^^^^^^^^^^^^^^^^^^^^^^
  Cause: A commit timestamp is chosen after the transaction's last statement.

INSERT log (n, seen) VALUES (1, PENDING_COMMIT_TIMESTAMP()) ON CONFLICT (n) DO UPDATE SET plain = excluded.seen;
----
FAILED_PRECONDITION: The column log.plain does not have the option allow_commit_timestamp
  Cause: It is in the row (1) of log.

INSERT log (n, seen) VALUES (1, PENDING_COMMIT_TIMESTAMP()) ON CONFLICT (n) DO UPDATE SET seen = excluded.seen WHERE excluded.seen > seen;
----
FAILED_PRECONDITION: The column log.seen cannot be read before the transaction commits
  Cause: It was given the commit timestamp, which is not yet known.
  Hint: Write commit timestamps last in a transaction.

INSERT missing VALUES (1);
----
INVALID_ARGUMENT: Table not found: missing [at 1:8]
  INSERT missing VALUES (1);
         ^^^^^^^
  Hint: To read a file, put its path in quotes, as in 'missing.csv'.
