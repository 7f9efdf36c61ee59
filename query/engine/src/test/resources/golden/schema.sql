# The key may be the last item inside the parentheses.
CREATE TABLE Stints (car INT64 NOT NULL, seq INT64 NOT NULL, PRIMARY KEY (car, seq));
INSERT Stints (car, seq) VALUES (1, 1), (1, 2);
----
Changed: 2

INSERT Stints (car, seq) VALUES (1, 1);
----
ALREADY_EXISTS: Duplicate key: the row (1, 1) of Stints already exists

# A generated column can be NOT NULL only if it is stored.
CREATE TABLE Events (k INT64, bucket INT64 NOT NULL AS (MOD(k, 8))) PRIMARY KEY (k);
----
FAILED_PRECONDITION: The column Events.bucket cannot be NOT NULL [at 1:31]
  CREATE TABLE Events (k INT64, bucket INT64 NOT NULL AS (MOD(k, 8))) PRIMARY KEY (k);
                                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  Cause: It is generated but not STORED, so no write would check it.

CREATE TABLE Events (k INT64, bucket INT64 NOT NULL AS (MOD(k, 8)) STORED) PRIMARY KEY (k);
INSERT Events (k) VALUES (19) THEN RETURN bucket;
----
bucket INT64
3

# A string is a default for a TIMESTAMP, to the nanosecond.
CREATE TABLE Passes (
  id INT64 PRIMARY KEY,
  since TIMESTAMP NOT NULL DEFAULT ('2001-02-03T04:05:06Z'),
  until TIMESTAMP DEFAULT ('2024-05-06T07:08:09.123456789Z')
);
INSERT Passes (id) VALUES (1);
SELECT * FROM Passes;
----
id INT64 | since TIMESTAMP      | until TIMESTAMP
1        | 2001-02-03T04:05:06Z | 2024-05-06T07:08:09.123456789Z

CREATE TABLE Teams (id INT64 PRIMARY KEY);
CREATE TABLE Drivers (
  id INT64 PRIMARY KEY,
  team INT64,
  last_team INT64,
  CONSTRAINT Employs FOREIGN KEY (team) REFERENCES Teams (id) ON DELETE CASCADE,
  CONSTRAINT Employed FOREIGN KEY (last_team) REFERENCES Teams (id)
);
SELECT CONSTRAINT_NAME, DELETE_RULE FROM INFORMATION_SCHEMA.REFERENTIAL_CONSTRAINTS ORDER BY 1;
----
CONSTRAINT_NAME STRING | DELETE_RULE STRING
Employed               | NO ACTION
Employs                | CASCADE

# A column may have its table's name.
CREATE TABLE Lap (Lap INT64 PRIMARY KEY, next INT64 AS (Lap + 1), CHECK (Lap > 0));
INSERT Lap (Lap) VALUES (1) THEN RETURN next;
----
next INT64
2

# Pitwall's further types, with field names that need quotes.
CREATE TABLE wide (
  t TIME, d DATETIME, n BIGNUMERIC, i INTERVAL, s STRUCT<`select` INT64, `lap time` ARRAY<STRING>>
) PRIMARY KEY (t, d DESC, n);
INSERT wide VALUES ('01:02:03', '2027-01-05 06:00:00', BIGNUMERIC '1e-38', INTERVAL 3 DAY, (1, ['a']));
SELECT * FROM wide;
----
t TIME   | d DATETIME          | n BIGNUMERIC                             | i INTERVAL | s STRUCT<select INT64, lap time ARRAY<STRING>>
01:02:03 | 2027-01-05T06:00:00 | 0.00000000000000000000000000000000000001 | P3D        | {1, ["a"]}

# Tables, views and functions in a named schema. A stored function may fill a column.
CREATE SCHEMA sales;
CREATE FUNCTION sales.gross(net INT64) AS (net + DIV(net, 5));
CREATE TABLE sales.orders (id INT64 PRIMARY KEY, net INT64, gross INT64 AS (sales.gross(net)) STORED);
CREATE VIEW sales.large AS SELECT id, gross FROM sales.orders WHERE net > 50;
INSERT sales.orders (id, net) VALUES (1, 10), (2, 100);
SELECT * FROM sales.large;
----
id INT64 | gross INT64
2        | 120

CREATE OR REPLACE FUNCTION sales.gross(net INT64) AS (net * 2);
----
FAILED_PRECONDITION: Cannot replace the function sales.gross [at 1:1]
  CREATE OR REPLACE FUNCTION sales.gross(net INT64) AS (net * ...
  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  Cause: Its results are fixed by the stored generated column gross of sales.orders.

# The old name lives on as a synonym, for the view too.
ALTER TABLE sales.orders RENAME TO sales.bills, ADD SYNONYM sales.orders;
UPDATE sales.orders SET net = 60 WHERE id = 1;
SELECT * FROM sales.large JOIN sales.bills USING (id, gross) ORDER BY id;
----
id INT64 | gross INT64 | net INT64
1        | 72          | 60
2        | 120         | 100

ALTER TABLE sales.bills DROP COLUMN gross;
----
FAILED_PRECONDITION: The change would break the view sales.large [at 1:1]
  ALTER TABLE sales.bills DROP COLUMN gross;
  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  Cause: Unrecognized name: gross.

# Rows go with their tables when names are swapped.
RENAME TABLE Stints TO parked, Events TO Stints, parked TO Events;
SELECT * FROM Stints;
----
k INT64 | bucket INT64
19      | 3

# A column that is dropped and added again starts empty.
ALTER TABLE Passes DROP COLUMN since;
ALTER TABLE Passes ADD COLUMN since STRING(4);
SELECT id, since FROM Passes;
----
id INT64 | since STRING
1        | NULL

# STRING and BYTES turn into each other, in keys too.
CREATE TABLE codes (code STRING(4) NOT NULL, n INT64) PRIMARY KEY (code);
INSERT codes VALUES ('pit', 1);
ALTER TABLE codes ALTER COLUMN code BYTES(16) NOT NULL;
SELECT * FROM codes WHERE code = b'pit';
----
code BYTES | n INT64
b"pit"     | 1

# An index may lie in a table that is not its own table's ancestor. Its entries outlive that table's rows.
CREATE TABLE visits (id INT64 PRIMARY KEY, team INT64);
CREATE UNIQUE INDEX one_visit ON visits (team), INTERLEAVE IN Teams;
INSERT Teams VALUES (7);
INSERT visits VALUES (1, 7);
DELETE Teams WHERE TRUE;
INSERT visits VALUES (2, 7);
----
ALREADY_EXISTS: Unique index one_visit would have (team) = (7) twice
  Cause: Both the row (1) of visits and the row (2) of visits have it.

# A sequence starts where it is told to, and again after RESTART.
CREATE TABLE tickets (id INT64 GENERATED BY DEFAULT AS IDENTITY (START COUNTER WITH 2) PRIMARY KEY, n INT64);
INSERT tickets (n) VALUES (1);
ALTER TABLE tickets ALTER COLUMN id ALTER IDENTITY RESTART COUNTER WITH 1;
INSERT tickets (n) VALUES (2);
SELECT n, id >> 61 AS top_bits FROM tickets ORDER BY n;
----
n INT64 | top_bits INT64
1       | 1
2       | 2

CREATE TABLE t (a INT64 UNIQUE);
----
INVALID_ARGUMENT: Syntax error: A table cannot declare UNIQUE [at 1:25]
  CREATE TABLE t (a INT64 UNIQUE);
                          ^^^^^^
  Hint: Use CREATE UNIQUE INDEX.

CREATE TABLE t (a VARCHAR(10));
----
INVALID_ARGUMENT: Type not found: VARCHAR [at 1:19]
  CREATE TABLE t (a VARCHAR(10));
                    ^^^^^^^
  Hint: Write STRING.

CREATE SEARCH INDEX i ON Passes (since);
----
UNIMPLEMENTED: A search index is not supported [at 1:1]
  CREATE SEARCH INDEX i ON Passes (since);
  ^^^^^^

ALTER TABLE Passes ALTER COLUMN since SET NOT NULL;
----
INVALID_ARGUMENT: Syntax error: Expected DEFAULT, ON UPDATE or OPTIONS but got keyword NOT [at 1:43]
  ALTER TABLE Passes ALTER COLUMN since SET NOT NULL;
                                            ^^^
  Hint: To change a column's type or NOT NULL, restate it: ALTER COLUMN name STRING(MAX) NOT NULL.
