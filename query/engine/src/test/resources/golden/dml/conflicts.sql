CREATE TABLE drivers (
  id INT64 NOT NULL, code STRING(3), wins INT64 DEFAULT (0), points INT64 AS (wins * 25) STORED, team STRING(MAX)
) PRIMARY KEY (id);
----
OK

CREATE UNIQUE INDEX by_code ON drivers (code);
----
OK

INSERT drivers (id, code, wins, team) VALUES (1, 'AAA', 1, 'red'), (2, 'BBB', 2, 'blue');
----
Changed: 2

# An ignored row is neither counted nor returned. Of two new rows with one key, the first is kept.
INSERT OR IGNORE drivers (id, code) VALUES (1, 'XXX'), (3, 'CCC'), (3, 'YYY') THEN RETURN WITH ACTION id, code;
----
id INT64 | code STRING | ACTION STRING
3        | CCC         | INSERT

INSERT IGNORE INTO drivers (id, code) (SELECT 4, code FROM UNNEST(['DDA', 'DDD', 'DDB']) AS code ORDER BY code DESC) THEN RETURN code;
----
code STRING
DDD

# OR IGNORE looks at the primary key alone.
INSERT OR IGNORE drivers (id, code) VALUES (5, 'AAA');
----
ALREADY_EXISTS: Unique index by_code would have (code) = ("AAA") twice
  Cause: Both the row (1) of drivers and the row (5) of drivers have it.

INSERT drivers (id, code) VALUES (5, 'AAA'), (1, 'EEE'), (6, 'FFF'), (7, 'FFF') ON CONFLICT DO NOTHING THEN RETURN id;
----
id INT64
6

INSERT drivers (id, code) VALUES (1, 'ZZZ') ON CONFLICT (code) DO NOTHING;
----
ALREADY_EXISTS: Duplicate key: the row (1) of drivers already exists

INSERT drivers (id, code) VALUES (9, 'AAA') ON CONFLICT ON UNIQUE CONSTRAINT BY_CODE DO NOTHING;
----
Changed: 0

# OR UPDATE sets the listed columns, and leaves the others.
INSERT OR UPDATE drivers (id, code, wins) VALUES (7, 'GGG', 7), (1, 'AAA', 5), (2, 'BBB', DEFAULT) THEN RETURN WITH ACTION *;
----
id INT64 | code STRING | wins INT64 | points INT64 | team STRING | ACTION STRING
7        | GGG         | 7          | 175          | NULL        | INSERT
1        | AAA         | 5          | 125          | red         | UPDATE
2        | BBB         | 0          | 0            | blue        | UPDATE

INSERT UPDATE drivers (id) VALUES (1) THEN RETURN WITH ACTION *;
----
id INT64 | code STRING | wins INT64 | points INT64 | team STRING | ACTION STRING
1        | AAA         | 5          | 125          | red         | UPDATE

INSERT OR UPDATE drivers (id, wins) VALUES (1, 1), (1, 2);
----
INVALID_ARGUMENT: The statement would write a row of drivers twice
  Cause: Two of its rows have [1] in the primary key.

INSERT OR UPDATE drivers (id, code) VALUES (8, 'HHH'), (8, 'III');
----
INVALID_ARGUMENT: The statement would write a row of drivers twice
  Cause: Two of its rows have [8] in the primary key.

# Uniqueness is checked at the statement's end, so two rows can swap their codes.
INSERT OR UPDATE drivers (id, code) VALUES (1, 'BBB'), (2, 'AAA');
----
Changed: 2

# EXCLUDED has its defaults and generated columns, and a bare name is the row that is there.
INSERT drivers (id, code, wins) VALUES (20, 'BBB', 2) ON CONFLICT (code)
DO UPDATE SET wins = wins + excluded.wins, team = FORMAT('%s %d %d %T', drivers.team, excluded.id, excluded.points, excluded.team)
THEN RETURN WITH ACTION *;
----
id INT64 | code STRING | wins INT64 | points INT64 | team STRING    | ACTION STRING
1        | BBB         | 7          | 175          | red 20 50 NULL | UPDATE

INSERT drivers AS d (id, code, wins) VALUES (1, 'A', 3), (2, 'B', 3), (10, 'J', 3) ON CONFLICT (id)
DO UPDATE SET wins = excluded.wins, team = DEFAULT WHERE d.wins < excluded.wins
ASSERT_ROWS_MODIFIED 2 THEN RETURN WITH ACTION id, wins, team;
----
id INT64 | wins INT64 | team STRING | ACTION STRING
2        | 3          | NULL        | UPDATE
10       | 3          | NULL        | INSERT

# A subquery sees the table as it was before the statement.
INSERT drivers (id, code) VALUES (11, 'K'), (3, 'C'), (4, 'D') ON CONFLICT (id)
DO UPDATE SET wins = (SELECT COUNT(*) FROM drivers AS o WHERE o.id > excluded.id) WHERE id IN (SELECT 3)
THEN RETURN WITH ACTION id, wins;
----
id INT64 | wins INT64 | ACTION STRING
11       | 0          | INSERT
3        | 4          | UPDATE

SELECT * FROM drivers ORDER BY id;
----
id INT64 | code STRING | wins INT64 | points INT64 | team STRING
1        | BBB         | 7          | 175          | red 20 50 NULL
2        | AAA         | 3          | 75           | NULL
3        | CCC         | 4          | 100          | NULL
4        | DDD         | 0          | 0            | NULL
6        | FFF         | 0          | 0            | NULL
7        | GGG         | 7          | 175          | NULL
10       | J           | 3          | 75           | NULL
11       | K           | 0          | 0            | NULL

INSERT drivers (id) VALUES (1) ON CONFLICT (team) DO NOTHING;
----
INVALID_ARGUMENT: The columns of ON CONFLICT are not those of a key of drivers [at 1:32]
  INSERT drivers (id) VALUES (1) ON CONFLICT (team) DO NOTHING;
                                 ^^^^^^^^^^^^^^^^^^
  Cause: They must be all those of the primary key, or of a unique index.

INSERT drivers (id) VALUES (1) ON CONFLICT (id, code) DO NOTHING;
----
INVALID_ARGUMENT: The columns of ON CONFLICT are not those of a key of drivers [at 1:32]
  INSERT drivers (id) VALUES (1) ON CONFLICT (id, code) DO NOTHING;
                                 ^^^^^^^^^^^^^^^^^^^^^^
  Cause: They must be all those of the primary key, or of a unique index.

INSERT drivers (id) VALUES (1) ON CONFLICT ON UNIQUE CONSTRAINT by_cod DO NOTHING;
----
INVALID_ARGUMENT: drivers has no unique index named by_cod [at 1:65]
  ...RT drivers (id) VALUES (1) ON CONFLICT ON UNIQUE CONSTRAINT by_cod DO NOTHING;
                                                                 ^^^^^^
  Hint: Did you mean by_code?

INSERT drivers (id) VALUES (1) ON CONFLICT DO UPDATE SET wins = 1;
----
INVALID_ARGUMENT: Syntax error: ON CONFLICT DO UPDATE must say which key conflicts [at 1:32]
  INSERT drivers (id) VALUES (1) ON CONFLICT DO UPDATE SET wins = 1;
                                 ^^^^^^^^^^^
  Hint: List the key's columns, as in ON CONFLICT (id), or write ON UNIQUE CONSTRAINT and an index.

INSERT drivers (id) VALUES (1) ON CONFLICT (id) DO UPDATE SET id = 2;
----
INVALID_ARGUMENT: The column id cannot be updated [at 1:63]
  ...SERT drivers (id) VALUES (1) ON CONFLICT (id) DO UPDATE SET id = 2;
                                                                 ^^
  Cause: It is part of the primary key of drivers.
  Hint: Delete the row, and insert another.

INSERT drivers (id) VALUES (1) ON CONFLICT (id) DO UPDATE SET wins = 2 THEN RETURN excluded.id;
----
INVALID_ARGUMENT: Unrecognized name: excluded [at 1:84]
  ...UES (1) ON CONFLICT (id) DO UPDATE SET wins = 2 THEN RETURN excluded.id;
                                                                 ^^^^^^^^
  Cause: No table in scope has a column with that name.

INSERT OR IGNORE drivers (id) VALUES (1) ON CONFLICT DO NOTHING;
----
INVALID_ARGUMENT: Syntax error: ON CONFLICT cannot follow INSERT OR IGNORE or INSERT OR UPDATE [at 1:42]
  INSERT OR IGNORE drivers (id) VALUES (1) ON CONFLICT DO NOTHING;
                                           ^^^^^^^^^^^

# A row that a null-filtered index leaves out conflicts with none.
CREATE TABLE seats (id INT64, seat INT64, n INT64) PRIMARY KEY (id);
----
OK

CREATE UNIQUE NULL_FILTERED INDEX by_seat ON seats (seat);
----
OK

INSERT seats VALUES (1, NULL, 0), (2, NULL, 0), (3, 1, 0) ON CONFLICT (seat) DO UPDATE SET n = n + 1;
----
Changed: 3

INSERT seats VALUES (4, NULL, 0), (5, 1, 0) ON CONFLICT (seat) DO UPDATE SET n = n + 1 THEN RETURN WITH ACTION *;
----
id INT64 | seat INT64 | n INT64 | ACTION STRING
4        | NULL       | 0       | INSERT
3        | 1          | 1       | UPDATE

# The key that conflicts may be generated. ON UPDATE runs only if a column outside the key is listed.
CREATE TABLE laps (
  n INT64, shard INT64 AS (MOD(n, 4)) STORED, note STRING(MAX),
  seen TIMESTAMP DEFAULT (PENDING_COMMIT_TIMESTAMP()) ON UPDATE (PENDING_COMMIT_TIMESTAMP()) OPTIONS (allow_commit_timestamp = true)
) PRIMARY KEY (shard, n);
----
OK

INSERT laps (n, seen) VALUES (5, '2020-01-01T00:00:00Z'), (6, '2020-01-01T00:00:00Z');
----
Changed: 2

INSERT OR UPDATE laps (n) VALUES (5);
----
Changed: 1

INSERT OR UPDATE laps (n, note) VALUES (6, 'x');
----
Changed: 1

SELECT shard, n, note, seen > '2021-01-01' AS touched FROM laps ORDER BY n;
----
shard INT64 | n INT64 | note STRING | touched BOOL
1           | 5       | NULL        | false
2           | 6       | x           | true

# An upsert may list its key among the columns that it sets, if that is what it conflicts on.
CREATE TABLE restated (k INT64 PRIMARY KEY, v INT64);
CREATE UNIQUE INDEX restated_by_v ON restated (v);
INSERT restated VALUES (1, 1);
INSERT restated VALUES (1, 2) ON CONFLICT (k) DO UPDATE SET k = excluded.k, v = excluded.v THEN RETURN *;
----
k INT64 | v INT64
1       | 2

INSERT restated VALUES (1, 3) ON CONFLICT (k) DO UPDATE SET k = excluded.k THEN RETURN WITH ACTION *;
----
k INT64 | v INT64 | ACTION STRING
1       | 2       | UPDATE

INSERT restated VALUES (5, 2) ON CONFLICT (v) DO UPDATE SET k = excluded.k;
----
INVALID_ARGUMENT: The column k cannot be updated [at 1:61]
  INSERT restated VALUES (5, 2) ON CONFLICT (v) DO UPDATE SET k = excluded.k;
                                                              ^
  Cause: It is part of the primary key of restated.
  Hint: Delete the row, and insert another.
