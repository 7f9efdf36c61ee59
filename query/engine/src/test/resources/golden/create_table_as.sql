CREATE TABLE laps PRIMARY KEY (car, lap DESC) AS
SELECT car, lap, NUMERIC '90.5' + car AS seconds FROM UNNEST([7, NULL, 3]) AS car, UNNEST([1, 2]) AS lap;
----
Changed: 6

SELECT * FROM laps ORDER BY car, lap DESC;
----
car INT64 | lap INT64 | seconds NUMERIC
NULL      | 2         | NULL
NULL      | 1         | NULL
3         | 2         | 93.5
3         | 1         | 93.5
7         | 2         | 97.5
7         | 1         | 97.5

DESCRIBE laps;
----
column STRING | type STRING | note STRING
car           | INT64       | ""
lap           | INT64       | ""
seconds       | NUMERIC     | ""
NULL          | NULL        | PRIMARY KEY(car, lap DESC)

# Without a key, rows are numbered in their order, and later rows never take those numbers.
CREATE TABLE finish AS SELECT name FROM UNNEST(['b', 'c', 'a', 'a']) AS name ORDER BY name DESC;
INSERT finish (name) VALUES ('z');
SELECT IF(rowid > 1 << 40, NULL, rowid) AS first_id, * FROM finish ORDER BY rowid;
----
first_id INT64 | name STRING
1              | c
2              | b
3              | a
4              | a
NULL           | z

# Declared columns take the query's by place. Generated ones are computed, also in the key.
CREATE TABLE cars (shard INT64 AS (MOD(id, 3)) STORED, id INT64 NOT NULL, price NUMERIC, label STRING(4), CONSTRAINT priced CHECK (price > 0))
PRIMARY KEY (shard, id) AS SELECT n, n * 2, 'car' FROM UNNEST(GENERATE_ARRAY(1, 5)) AS n;
SELECT * FROM cars ORDER BY shard, id;
----
shard INT64 | id INT64 | price NUMERIC | label STRING
0           | 3        | 6             | car
1           | 1        | 2             | car
1           | 4        | 8             | car
2           | 2        | 4             | car
2           | 5        | 10            | car

CREATE TABLE bad PRIMARY KEY (n) AS SELECT n FROM UNNEST([1, 2, 1]) AS n;
----
ALREADY_EXISTS: Two rows have one key
  Cause: The query gives the row (1) of bad more than once.

CREATE TABLE bad (n INT64, k INT64 AS (MOD(n, 2)) STORED) PRIMARY KEY (k) AS SELECT n FROM UNNEST([1, 2, 3]) AS n;
----
ALREADY_EXISTS: Two rows have one key
  Cause: The query gives the row (1) of bad more than once.

CREATE TABLE bad (n INT64, m INT64 NOT NULL) PRIMARY KEY (n) AS SELECT 1, NULL;
----
FAILED_PRECONDITION: The column bad.m must not be NULL
  Cause: It is in the row (1) of bad.

CREATE TABLE bad (s STRING(2)) PRIMARY KEY (s) AS SELECT 'abc';
----
FAILED_PRECONDITION: The column bad.s takes a length of at most 2, not 3
  Cause: It is in the row ("abc") of bad.

CREATE TABLE bad (n INT64, CONSTRAINT positive CHECK (n > 0)) PRIMARY KEY (n) AS SELECT 0;
----
OUT_OF_RANGE: Check constraint positive is violated by the row (0) of bad
  Cause: n > 0 is false.

CREATE TABLE bad (n INT64, m INT64) PRIMARY KEY (n) AS SELECT 1;
----
INVALID_ARGUMENT: The query has the wrong number of columns: 1, not 2 [at 1:56]
  CREATE TABLE bad (n INT64, m INT64) PRIMARY KEY (n) AS SELECT 1;
                                                         ^^^^^^^^

CREATE TABLE bad (n INT64) PRIMARY KEY (n) AS SELECT 'one';
----
INVALID_ARGUMENT: The column n must have type INT64, not STRING [at 1:54]
  CREATE TABLE bad (n INT64) PRIMARY KEY (n) AS SELECT 'one';
                                                       ^^^^^
  Hint: Convert it with CAST(... AS INT64).

CREATE TABLE bad AS SELECT 1 + 1;
----
INVALID_ARGUMENT: Column 1 has no name [at 1:28]
  CREATE TABLE bad AS SELECT 1 + 1;
                             ^^^^^
  Hint: Give it one with AS.

CREATE TABLE bad PRIMARY KEY (a) AS SELECT [1] AS a;
----
FAILED_PRECONDITION: The column bad.a cannot be in a primary key [at 1:1]
  CREATE TABLE bad PRIMARY KEY (a) AS SELECT [1] AS a;
  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  Cause: Its type is ARRAY<INT64>.

CREATE TABLE bad (t TIMESTAMP OPTIONS (allow_commit_timestamp = true)) AS SELECT PENDING_COMMIT_TIMESTAMP();
----
INVALID_ARGUMENT: PENDING_COMMIT_TIMESTAMP() can only be the whole value of a stored column [at 1:82]
  ...IMESTAMP OPTIONS (allow_commit_timestamp = true)) AS SELECT PENDING_COMMIT_TIMESTAMP();
                                                                 ^^^^^^^^^^^^^^^^^^^^^^^^^^
  Cause: A commit timestamp is chosen after the transaction's last statement.

CREATE TABLE bad (n INT64, FOREIGN KEY (n) REFERENCES cars (id)) AS SELECT 1;
----
UNIMPLEMENTED: A foreign key in CREATE TABLE ... AS is not supported [at 1:28]
  CREATE TABLE bad (n INT64, FOREIGN KEY (n) REFERENCES cars (id)) AS SELECT 1;
                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  Hint: Add it afterwards, with ALTER TABLE ... ADD FOREIGN KEY.

CREATE TABLE bad PRIMARY KEY (car, lap DESC), INTERLEAVE IN PARENT laps AS SELECT 1 AS car, 1 AS lap;
----
UNIMPLEMENTED: INTERLEAVE IN PARENT in CREATE TABLE ... AS is not supported [at 1:47]
  CREATE TABLE bad PRIMARY KEY (car, lap DESC), INTERLEAVE IN PARENT laps AS SELECT 1 AS car, 1 AS lap;
                                                ^^^^^^^^^^^^^^^^^^^^^^^^^
  Hint: Leave out PARENT, and afterwards run ALTER TABLE ... SET INTERLEAVE IN PARENT.

SELECT table_name FROM information_schema.tables WHERE table_schema = '' ORDER BY 1;
----
table_name STRING
cars
finish
laps

# The rows of an interleaved table lie among its parent's.
CREATE TABLE sectors PRIMARY KEY (car, lap DESC, sector), INTERLEAVE IN laps AS SELECT car, lap, sector FROM laps, UNNEST([1, 2, 3]) AS sector;
SELECT (SELECT COUNT(*) FROM laps) AS laps, (SELECT COUNT(*) FROM sectors) AS sectors;
----
laps INT64 | sectors INT64
6          | 18

CREATE TABLE finish AS SELECT 1 AS n;
----
FAILED_PRECONDITION: Duplicate name in schema: finish [at 1:14]
  CREATE TABLE finish AS SELECT 1 AS n;
               ^^^^^^
  Cause: It is taken by the table finish.

CREATE TABLE IF NOT EXISTS finish AS SELECT ERROR('never run') AS n FROM laps;
----
Changed: 0

# A table that cannot be replaced stays as it was.
CREATE OR REPLACE TABLE finish PRIMARY KEY (name) AS SELECT name FROM finish;
----
ALREADY_EXISTS: Two rows have one key
  Cause: The query gives the row ("a") of finish more than once.

CREATE OR REPLACE TABLE finish PRIMARY KEY (name) AS SELECT name, COUNT(*) AS n FROM finish GROUP BY name;
SELECT * FROM finish ORDER BY name;
----
name STRING | n INT64
a           | 2
b           | 1
c           | 1
z           | 1

CREATE TABLE nothing PRIMARY KEY (car) AS SELECT car FROM laps WHERE FALSE;
SELECT COUNT(*) AS n FROM nothing;
----
n INT64
0

CREATE TABLE lone PRIMARY KEY () AS SELECT STRUCT(1 AS a, ['x'] AS b) AS s, JSON '{"a":1}' AS j, INTERVAL 1 DAY AS i;
SELECT * FROM lone;
----
s STRUCT<a INT64, b ARRAY<STRING>> | j JSON  | i INTERVAL
{1, ["x"]}                         | {"a":1} | P1D

BEGIN;
CREATE TABLE bad AS SELECT 1 AS n;
----
FAILED_PRECONDITION: A stored definition cannot be changed inside a transaction
  Hint: COMMIT or ROLLBACK first.
