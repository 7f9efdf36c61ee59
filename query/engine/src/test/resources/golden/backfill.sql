CREATE TABLE teams (team INT64, name STRING(MAX)) PRIMARY KEY (team);
CREATE TABLE cars (team INT64, id INT64, driver STRING(20), plate BYTES(MAX), tags ARRAY<BYTES(MAX)>, seen TIMESTAMP) PRIMARY KEY (team, id), INTERLEAVE IN teams;
INSERT teams (team, name) VALUES (1, 'Arrow');
INSERT cars (team, id, driver, plate, tags, seen) VALUES (1, 1, 'Åsa', b'\xc3\xa5', [b'a', NULL], '2001-01-01'), (2, 2, NULL, b'\xff', [b'\xc3'], '9000-01-01');
----
Changed: 2

# Each change that the rows forbid names one of them.
ALTER TABLE cars ALTER COLUMN driver STRING(20) NOT NULL;
----
FAILED_PRECONDITION: The rows of cars do not allow the change
  Cause: The column cars.driver must not be NULL. It is in the row (2, 2) of cars.
  Hint: The schema is as it was.

ALTER TABLE cars ALTER COLUMN driver STRING(2);
----
FAILED_PRECONDITION: The rows of cars do not allow the change
  Cause: The column cars.driver takes a length of at most 2, not 3. It is in the row (1, 1) of cars.
  Hint: The schema is as it was.

ALTER TABLE cars ALTER COLUMN driver BYTES(3);
----
FAILED_PRECONDITION: The rows of cars do not allow the change
  Cause: The column cars.driver takes a length of at most 3, not 4. It is in the row (1, 1) of cars.
  Hint: The schema is as it was.

ALTER TABLE cars ALTER COLUMN plate STRING(MAX);
----
FAILED_PRECONDITION: The rows of cars do not allow the change
  Cause: The column cars.plate must be valid UTF-8. It is in the row (2, 2) of cars.
  Hint: The schema is as it was.

ALTER TABLE cars ALTER COLUMN tags ARRAY<STRING(MAX)>;
----
FAILED_PRECONDITION: The rows of cars do not allow the change
  Cause: The column cars.tags must be valid UTF-8. It is in the row (2, 2) of cars.
  Hint: The schema is as it was.

ALTER TABLE cars ALTER COLUMN seen SET OPTIONS (allow_commit_timestamp = true);
----
FAILED_PRECONDITION: The rows of cars do not allow the change
  Cause: The column cars.seen allows commit timestamps, and so no time in the future. It is in the row (2, 2) of cars.
  Hint: The schema is as it was.

ALTER TABLE cars ADD CONSTRAINT first CHECK (id < 2);
----
FAILED_PRECONDITION: The rows of cars do not allow the change
  Cause: Check constraint first is violated by the row (2, 2) of cars. id < 2 is false.
  Hint: The schema is as it was.

ALTER TABLE cars ADD CONSTRAINT owner FOREIGN KEY (team) REFERENCES teams (team);
----
FAILED_PRECONDITION: The rows of cars do not allow the change
  Cause: Foreign key owner is violated by the row (2, 2) of cars. No row of teams has (team) = (2).
  Hint: The schema is as it was.

ALTER TABLE cars SET INTERLEAVE IN PARENT teams;
----
FAILED_PRECONDITION: The rows of cars do not allow the change
  Cause: There would be no parent for the row (2, 2) of cars. No row of teams has (team) = (2).
  Hint: The schema is as it was.

ALTER TABLE cars ADD COLUMN share INT64 AS (DIV(10, 2 - id)) STORED;
----
FAILED_PRECONDITION: The rows of cars do not allow the change
  Cause: Division by zero: DIV(10, 0). It arose in computing the column cars.share.
  Hint: The schema is as it was.

ALTER TABLE cars ADD COLUMN laps INT64; SELECT id, laps FROM cars ORDER BY id;
----
id INT64 | laps INT64
1        | NULL
2        | NULL

DELETE cars WHERE id = 2;
ALTER TABLE cars ALTER COLUMN driver STRING(3) NOT NULL;
ALTER TABLE cars ALTER COLUMN plate STRING(1);
ALTER TABLE cars ALTER COLUMN tags ARRAY<STRING(1)>;
ALTER TABLE cars ALTER COLUMN seen SET OPTIONS (allow_commit_timestamp = true);
ALTER TABLE cars ADD CONSTRAINT first CHECK (id < 2);
ALTER TABLE cars ADD CONSTRAINT owner FOREIGN KEY (team) REFERENCES teams (team);
ALTER TABLE cars SET INTERLEAVE IN PARENT teams;
ALTER TABLE cars ADD COLUMN loud STRING(MAX) AS (UPPER(driver));
ALTER TABLE cars ADD COLUMN label STRING(MAX) AS (loud || '!') STORED;
ALTER TABLE cars ADD COLUMN fuel FLOAT64 NOT NULL DEFAULT (1.5);
SELECT driver, plate, tags, label, fuel FROM cars;
----
driver STRING | plate STRING | tags ARRAY<STRING> | label STRING | fuel FLOAT64
Åsa           | å            | ["a", NULL]        | ÅSA!         | 1.5

# A new default leaves the rows alone.
ALTER TABLE cars ALTER COLUMN laps SET DEFAULT (7); SELECT laps FROM cars;
----
laps INT64
NULL

INSERT teams (team, name) VALUES (2, 'Arrow'); CREATE UNIQUE INDEX by_name ON teams (name);
----
FAILED_PRECONDITION: The index by_name cannot be unique
  Cause: Several rows of teams have (name) = ("Arrow").
