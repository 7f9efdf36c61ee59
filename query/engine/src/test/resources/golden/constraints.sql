# Columns: NOT NULL, lengths in characters or bytes, and the elements of arrays.
CREATE TABLE Stints (car INT64 NOT NULL, seq INT64 NOT NULL, tyre STRING(2), mark BYTES(2), notes ARRAY<STRING(2)>, PRIMARY KEY (car, seq));
----
OK

INSERT Stints (car, seq, tyre) VALUES (1, 1, 'éé'), (1, 2, NULL);
----
Changed: 2

INSERT Stints (car, seq) VALUES (1, 1);
----
ALREADY_EXISTS: Duplicate key: the row (1, 1) of Stints already exists

INSERT Stints (car) VALUES (2);
----
FAILED_PRECONDITION: The column Stints.seq must not be NULL
  Cause: It is in the row (2, NULL) of Stints.

UPDATE Stints SET tyre = 'wet' WHERE seq = 2;
----
FAILED_PRECONDITION: The column Stints.tyre takes a length of at most 2, not 3
  Cause: It is in the row (1, 2) of Stints.

UPDATE Stints SET mark = CAST('éé' AS BYTES) WHERE seq = 2;
----
FAILED_PRECONDITION: The column Stints.mark takes a length of at most 2, not 4
  Cause: It is in the row (1, 2) of Stints.

UPDATE Stints SET notes = ['ok', NULL, 'worn'] WHERE seq = 2;
----
FAILED_PRECONDITION: The column Stints.notes takes a length of at most 2, not 4
  Cause: It is in the row (1, 2) of Stints.

# Defaults. A string literal is coerced, and a time is in the database's zone, not the session's.
CREATE TABLE Passes (id INT64 PRIMARY KEY, since TIMESTAMP NOT NULL DEFAULT ('2001-02-03T04:05:06Z'), noon TIMESTAMP DEFAULT (TIMESTAMP '2001-02-03 12:00:00'), level INT64 DEFAULT (2 + 3));
----
OK

SET time_zone = 'Asia/Tokyo';
INSERT Passes (id) VALUES (1);
SET time_zone = 'UTC';
INSERT Passes (id, level) VALUES (2, NULL), (3, DEFAULT);
SELECT * FROM Passes ORDER BY id;
----
id INT64 | since TIMESTAMP      | noon TIMESTAMP       | level INT64
1        | 2001-02-03T04:05:06Z | 2001-02-03T12:00:00Z | 5
2        | 2001-02-03T04:05:06Z | 2001-02-03T12:00:00Z | NULL
3        | 2001-02-03T04:05:06Z | 2001-02-03T12:00:00Z | 5

UPDATE Passes SET level = DEFAULT WHERE id = 2 THEN RETURN level;
----
level INT64
5

# Generated columns. Only a stored one can be NOT NULL.
CREATE TABLE Events (k INT64 PRIMARY KEY, bucket INT64 NOT NULL AS (MOD(k, 8)));
----
FAILED_PRECONDITION: The column Events.bucket cannot be NOT NULL [at 1:43]
  CREATE TABLE Events (k INT64 PRIMARY KEY, bucket INT64 NOT NULL AS (MOD(k, 8)));
                                            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  Cause: It is generated but not STORED, so no write would check it.

CREATE TABLE Events (k INT64 PRIMARY KEY, bucket INT64 NOT NULL AS (MOD(k, 8)) STORED);
INSERT Events (k) VALUES (19) THEN RETURN bucket;
----
bucket INT64
3

# One may read a later one. A virtual one is computed by a write only if something there needs it.
CREATE TABLE Sums (k INT64 PRIMARY KEY, twice INT64 AS (2 * total) STORED, total INT64 AS (a + b), ratio FLOAT64 AS (a / b), a INT64, b INT64);
CREATE INDEX ByTotal ON Sums (total);
INSERT Sums (k, a, b) VALUES (1, 1, 0), (2, 5, 2) THEN RETURN k, twice, total;
----
k INT64 | twice INT64 | total INT64
1       | 2           | 1
2       | 14          | 7

UPDATE Sums SET a = a + 1 WHERE k = 2 THEN RETURN twice, total, ratio;
----
twice INT64 | total INT64 | ratio FLOAT64
16          | 8           | 3.0

SELECT k, total FROM Sums@{FORCE_INDEX = ByTotal} ORDER BY total;
----
k INT64 | total INT64
1       | 1
2       | 8

SELECT ratio FROM Sums WHERE k = 1;
----
OUT_OF_RANGE: Division by zero: 1 / 0
  Cause: It arose in computing the column Sums.ratio.

UPDATE Sums SET a = 9223372036854775807 WHERE k = 2;
----
OUT_OF_RANGE: INT64 overflow: 9223372036854775807 + 2
  Cause: It arose in computing the column Sums.total.

# A key may be generated, but then cannot change.
CREATE TABLE Shards (shard INT64 AS (MOD(n, 4)) STORED, n INT64) PRIMARY KEY (shard);
INSERT Shards (n) VALUES (5);
UPDATE Shards SET n = 9 WHERE shard = 1 THEN RETURN *;
----
shard INT64 | n INT64
1           | 9

UPDATE Shards SET n = 10 WHERE shard = 1;
----
FAILED_PRECONDITION: The update would change the key of the row (1) of Shards
  Cause: A key column is generated from a column that it sets.
  Hint: Delete the row, and insert another.

# A check fails only if it is false. It sees the columns that an update leaves alone.
CREATE TABLE Spans (k INT64 PRIMARY KEY, low INT64, high INT64, CONSTRAINT Ordered CHECK (low < high));
INSERT Spans (k, low, high) VALUES (1, 1, 5), (2, 9, NULL);
----
Changed: 2

UPDATE Spans SET high = 7 WHERE true;
----
OUT_OF_RANGE: Check constraint Ordered is violated by the row (2) of Spans
  Cause: low < high is false.

UPDATE Spans SET low = high, high = low WHERE k = 1;
----
OUT_OF_RANGE: Check constraint Ordered is violated by the row (1) of Spans
  Cause: low < high is false.

SELECT * FROM Spans ORDER BY k;
----
k INT64 | low INT64 | high INT64
1       | 1         | 5
2       | 9         | NULL

# A unique index need hold only at the end of the statement. NULLs are alike in it, unless they are filtered.
CREATE TABLE Grid (driver STRING(MAX) PRIMARY KEY, slot INT64, badge INT64);
CREATE UNIQUE INDEX BySlot ON Grid (slot);
CREATE UNIQUE NULL_FILTERED INDEX ByBadge ON Grid (badge);
INSERT Grid (driver, slot) VALUES ('a', 1), ('b', 2), ('c', NULL);
UPDATE Grid SET slot = 3 - slot WHERE true;
SELECT * FROM Grid@{FORCE_INDEX = BySlot} ORDER BY slot;
----
driver STRING | slot INT64 | badge INT64
c             | NULL       | NULL
b             | 1          | NULL
a             | 2          | NULL

INSERT Grid (driver) VALUES ('d');
----
ALREADY_EXISTS: Unique index BySlot would have (slot) = (NULL) twice
  Cause: Both the row ("c") of Grid and the row ("d") of Grid have it.

UPDATE Grid SET badge = 7 WHERE slot > 0;
----
ALREADY_EXISTS: Unique index ByBadge would have (badge) = (7) twice
  Cause: Both the row ("a") of Grid and the row ("b") of Grid have it.

# Interleaving. NULL is a key like any other, and INTERLEAVE IN asks for no parent.
CREATE TABLE Teams (team INT64 PRIMARY KEY, code STRING(3));
CREATE TABLE Cars (team INT64, car INT64) PRIMARY KEY (team, car), INTERLEAVE IN PARENT Teams ON DELETE CASCADE;
CREATE TABLE Parts (team INT64, car INT64, part INT64) PRIMARY KEY (team, car, part), INTERLEAVE IN PARENT Cars;
CREATE TABLE Memos (team INT64, memo INT64) PRIMARY KEY (team, memo), INTERLEAVE IN Teams;
INSERT Teams (team, code) VALUES (1, 'MER'), (2, 'FER'), (3, 'RED');
INSERT Cars (team, car) VALUES (1, 1), (1, 2), (2, 1), (3, 1);
INSERT Parts (team, car, part) VALUES (2, 1, 1);
INSERT Memos (team, memo) VALUES (1, 1), (9, 1);
----
Changed: 2

INSERT Cars (team, car) VALUES (NULL, 1);
----
NOT_FOUND: There would be no parent for the row (NULL, 1) of Cars
  Cause: No row of Teams has (team) = (NULL).

DELETE Teams WHERE team <= 2;
----
FAILED_PRECONDITION: There would be no parent for the row (2, 1, 1) of Parts
  Cause: It still refers to (team, car) = (2, 1) in Cars.
  Hint: Delete or change the rows of Parts first.

DELETE Teams WHERE team = 1;
SELECT (SELECT COUNT(*) FROM Cars) AS cars, (SELECT COUNT(*) FROM Memos) AS memos;
----
cars INT64 | memos INT64
2          | 2

# Foreign keys. Rows of one statement may refer to each other, and a NULL exempts a row.
CREATE TABLE Drivers (id INT64 PRIMARY KEY, code STRING(3), car INT64, team INT64, mentor INT64,
  CONSTRAINT OfTeam FOREIGN KEY (code) REFERENCES Teams (code),
  CONSTRAINT InCar FOREIGN KEY (car, team) REFERENCES Cars (car, team) ON DELETE CASCADE,
  CONSTRAINT Mentored FOREIGN KEY (mentor) REFERENCES Drivers (id) ON DELETE CASCADE,
  CONSTRAINT Loose FOREIGN KEY (team) REFERENCES Teams (team) NOT ENFORCED);
INSERT Drivers (id, code, car, team, mentor) VALUES (1, 'RED', 1, 3, 2), (2, 'FER', NULL, 99, 1), (3, 'FER', 1, 2, NULL), (4, NULL, NULL, NULL, 3);
----
Changed: 4

UPDATE Drivers SET car = 1 WHERE id = 2;
----
FAILED_PRECONDITION: Foreign key InCar is violated by the row (2) of Drivers
  Cause: No row of Cars has (car, team) = (1, 99).

UPDATE Teams SET code = 'SF' WHERE team = 2;
----
FAILED_PRECONDITION: Foreign key OfTeam is violated by the row (2) of Drivers
  Cause: It still refers to (code) = ("FER") in Teams.
  Hint: Delete or change the rows of Drivers first.

# Two teams swap their codes, so each code is still there.
UPDATE Teams SET code = IF(code = 'FER', 'RED', 'FER') WHERE true;
UPDATE Teams SET code = IF(code = 'FER', 'RED', 'FER') WHERE true;
----
Changed: 2

# The cascade goes through Cars to driver 1, who would otherwise hold the team, and on to driver 2.
DELETE Teams WHERE team = 3;
SELECT id FROM Drivers ORDER BY id;
----
id INT64
3
4

# A statement counts its own rows, though a cascade would take some too.
DELETE Drivers WHERE true;
----
Changed: 2

# Commit timestamps. Two statements of one transaction get the same.
CREATE TABLE Laps (n INT64 PRIMARY KEY, logged TIMESTAMP OPTIONS (allow_commit_timestamp = true), plain TIMESTAMP);
CREATE TABLE Log (n INT64, made TIMESTAMP OPTIONS (allow_commit_timestamp = true)) PRIMARY KEY (n, made DESC);
BEGIN;
INSERT Laps (n, logged) VALUES (1, PENDING_COMMIT_TIMESTAMP());
INSERT Laps (n, logged) VALUES (2, PENDING_COMMIT_TIMESTAMP());
SELECT n FROM Laps ORDER BY n;
----
n INT64
1
2

SELECT logged FROM Laps;
----
FAILED_PRECONDITION: The column Laps.logged cannot be read before the transaction commits
  Cause: It was given the commit timestamp, which is not yet known.
  Hint: Write commit timestamps last in a transaction.

SELECT n FROM Laps WHERE logged > '2000-01-01';
----
FAILED_PRECONDITION: The column Laps.logged cannot be read before the transaction commits
  Cause: It was given the commit timestamp, which is not yet known.
  Hint: Write commit timestamps last in a transaction.

UPDATE Laps SET plain = logged WHERE n = 1;
----
FAILED_PRECONDITION: The column Laps.logged cannot be read before the transaction commits
  Cause: It was given the commit timestamp, which is not yet known.
  Hint: Write commit timestamps last in a transaction.

# Nor can a key be searched by one, which would take it for later than any time.
INSERT Log (n, made) VALUES (1, PENDING_COMMIT_TIMESTAMP());
SELECT COUNT(*) AS entries FROM Log WHERE n = 1;
----
entries INT64
1

SELECT COUNT(*) AS entries FROM Log WHERE n = 1 AND made < '9000-01-01';
----
FAILED_PRECONDITION: The column Log.made cannot be read before the transaction commits
  Cause: It was given the commit timestamp, which is not yet known.
  Hint: Write commit timestamps last in a transaction.

COMMIT;
SELECT COUNT(logged) AS stamped, COUNT(DISTINCT logged) AS times, MAX(logged) <= CURRENT_TIMESTAMP() AS past FROM Laps;
----
stamped INT64 | times INT64 | past BOOL
2             | 1           | true

INSERT Laps (n, logged) VALUES (3, PENDING_COMMIT_TIMESTAMP()) THEN RETURN logged;
----
FAILED_PRECONDITION: The column Laps.logged cannot be read before the transaction commits
  Cause: It was given the commit timestamp, which is not yet known.
  Hint: Write commit timestamps last in a transaction.

INSERT Laps (n, plain) VALUES (3, PENDING_COMMIT_TIMESTAMP());
----
FAILED_PRECONDITION: The column Laps.plain does not have the option allow_commit_timestamp
  Cause: It is in the row (3) of Laps.

INSERT Laps (n, logged) VALUES (3, TIMESTAMP_ADD(PENDING_COMMIT_TIMESTAMP(), INTERVAL 1 DAY));
----
INVALID_ARGUMENT: PENDING_COMMIT_TIMESTAMP() can only be the whole value of a stored column [at 1:50]
  INSERT Laps (n, logged) VALUES (3, TIMESTAMP_ADD(PENDING_COMMIT_TIMESTAMP(), INTERVAL 1 DAY));
                                                   ^^^^^^^^^^^^^^^^^^^^^^^^^^
  Cause: A commit timestamp is chosen after the transaction's last statement.

INSERT Laps (n, logged) VALUES (3, '9000-01-01');
----
FAILED_PRECONDITION: The column Laps.logged allows commit timestamps, and so no time in the future
  Cause: It is in the row (3) of Laps.

INSERT Laps (n, logged) VALUES (3, CURRENT_TIMESTAMP());
----
Changed: 1

# Sequences give their counters bit-reversed. A failed statement does not give its values back.
CREATE SEQUENCE Ids BIT_REVERSED_POSITIVE;
SELECT GET_INTERNAL_SEQUENCE_STATE(SEQUENCE Ids) AS state;
----
state INT64
NULL

CREATE TABLE Tickets (id INT64 DEFAULT (GET_NEXT_SEQUENCE_VALUE(SEQUENCE Ids)) PRIMARY KEY, title STRING(1), serial INT64 GENERATED BY DEFAULT AS IDENTITY (BIT_REVERSED_POSITIVE START COUNTER WITH 4));
INSERT Tickets (title) VALUES ('a'), ('b') THEN RETURN BIT_REVERSE(id, true) AS counter, BIT_REVERSE(serial, true) AS serial;
----
counter INT64 | serial INT64
1             | 4
2             | 5

INSERT Tickets (title) VALUES ('long');
----
FAILED_PRECONDITION: The column Tickets.title takes a length of at most 1, not 4
  Cause: It is in the row (6917529027641081856) of Tickets.

INSERT Tickets (id, serial) VALUES (GET_NEXT_SEQUENCE_VALUE(SEQUENCE Ids), 7), (GET_NEXT_SEQUENCE_VALUE(SEQUENCE Ids), 7) THEN RETURN BIT_REVERSE(id, true) AS counter, serial;
----
counter INT64 | serial INT64
4             | 7
5             | 7

SELECT COUNT(DISTINCT GET_NEXT_SEQUENCE_VALUE(SEQUENCE Ids)) AS given FROM UNNEST(GENERATE_ARRAY(1, 3000));
----
given INT64
3000

SELECT GET_INTERNAL_SEQUENCE_STATE(SEQUENCE ids) AS state;
----
state INT64
3005

ALTER SEQUENCE Ids RESTART COUNTER WITH 1;
ALTER SEQUENCE Ids SKIP RANGE 3, 9223372036854775807;
SELECT GET_NEXT_SEQUENCE_VALUE(SEQUENCE Ids) AS value FROM UNNEST([1, 2]);
----
value INT64
2
1

SELECT GET_NEXT_SEQUENCE_VALUE(SEQUENCE Ids);
----
FAILED_PRECONDITION: The sequence Ids has no more values
  Hint: Restart its counter, or narrow the range that it skips.

SELECT GET_NEXT_SEQUENCE_VALUE(SEQUENCE Other);
----
INVALID_ARGUMENT: Sequence not found: Other [at 1:41]
  SELECT GET_NEXT_SEQUENCE_VALUE(SEQUENCE Other);
                                          ^^^^^

SELECT GET_NEXT_SEQUENCE_VALUE('Ids');
----
INVALID_ARGUMENT: GET_NEXT_SEQUENCE_VALUE takes one sequence [at 1:8]
  SELECT GET_NEXT_SEQUENCE_VALUE('Ids');
         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  Hint: Write GET_NEXT_SEQUENCE_VALUE(SEQUENCE name).

SELECT ABS(SEQUENCE Ids);
----
INVALID_ARGUMENT: Only the functions of sequences take a SEQUENCE [at 1:12]
  SELECT ABS(SEQUENCE Ids);
             ^^^^^^^^^^^^

# A key keeps no sign of a zero, so what is generated from it sees none either, and the delete finds the entry.
CREATE TABLE Zeros (k FLOAT64, inverse FLOAT64 AS (IEEE_DIVIDE(1, k))) PRIMARY KEY (k);
CREATE INDEX ByInverse ON Zeros (inverse);
INSERT Zeros (k) VALUES (-0.0);
DELETE Zeros@{FORCE_INDEX = _BASE_TABLE} WHERE TRUE;
SELECT COUNT(*) AS entries FROM Zeros@{FORCE_INDEX = ByInverse};
----
entries INT64
0
