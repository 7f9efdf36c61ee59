CREATE TABLE races (id INT64, laps ARRAY<INT64>, bonus INT64) PRIMARY KEY (id);
----
OK

INSERT races VALUES (1, [1, 2, NULL, 3, 4], 10), (2, [], 20), (3, NULL, 30);
----
Changed: 3

# Each statement sees the offsets of the array as it was, and the columns of the row.
UPDATE races SET
  (DELETE FROM laps AS lap WHERE lap = 2),
  (UPDATE laps lap WITH OFFSET AS i SET lap = lap * bonus + i WHERE lap > 2),
  (INSERT laps VALUES (id), (DEFAULT)),
  (INSERT INTO laps SELECT x FROM UNNEST([7, 9, 8]) AS x ORDER BY x DESC),
  bonus = 0
WHERE id < 3;
----
Changed: 2

SELECT * FROM races ORDER BY id;
----
id INT64 | laps ARRAY<INT64>                   | bonus INT64
1        | [1, NULL, 33, 44, 1, NULL, 9, 8, 7] | 0
2        | [2, NULL, 9, 8, 7]                  | 0
3        | NULL                                | 30

UPDATE races r SET (DELETE r.laps WITH OFFSET WHERE offset > 0) WHERE id = 1 THEN RETURN laps;
----
laps ARRAY<INT64>
[1]

UPDATE races SET (INSERT laps VALUES (1)) WHERE id = 3;
----
OUT_OF_RANGE: Nested DML cannot change laps, which is NULL

UPDATE races SET (UPDATE laps x SET x = 1 WHERE x > 8), (UPDATE laps x SET x = 2 WHERE x < 10) WHERE id = 2;
----
OUT_OF_RANGE: Two nested UPDATE statements match one element

UPDATE races SET (INSERT laps VALUES (1)), (DELETE laps WHERE TRUE) WHERE TRUE;
----
INVALID_ARGUMENT: Nested DML on one array must come in the order DELETE, UPDATE, INSERT [at 1:44]
  UPDATE races SET (INSERT laps VALUES (1)), (DELETE laps WHERE TRUE) WHERE TRUE;
                                             ^^^^^^^^^^^^^^^^^^^^^^^^

UPDATE races SET laps = [], (DELETE laps WHERE TRUE) WHERE TRUE;
----
INVALID_ARGUMENT: This item of SET overlaps an earlier one [at 1:37]
  UPDATE races SET laps = [], (DELETE laps WHERE TRUE) WHERE TRUE;
                                      ^^^^

UPDATE races SET (DELETE bonus WHERE TRUE) WHERE TRUE;
----
INVALID_ARGUMENT: Nested DML changes an array, not a value of type INT64 [at 1:26]
  UPDATE races SET (DELETE bonus WHERE TRUE) WHERE TRUE;
                           ^^^^^

UPDATE races SET (INSERT laps VALUES (1, 2)) WHERE TRUE;
----
INVALID_ARGUMENT: A row of a nested INSERT is one element, not 2 values [at 1:38]
  UPDATE races SET (INSERT laps VALUES (1, 2)) WHERE TRUE;
                                       ^^^^^^

UPDATE races SET (UPDATE laps x SET bonus = 1 WHERE TRUE) WHERE TRUE;
----
INVALID_ARGUMENT: Unrecognized name: bonus [at 1:37]
  UPDATE races SET (UPDATE laps x SET bonus = 1 WHERE TRUE) WHERE TRUE;
                                      ^^^^^
  Cause: No table in scope has a column with that name.

CREATE TEMP TABLE teams AS SELECT [STRUCT('a' AS name, [1] AS wins), ('b', [2])] AS drivers;
----
OK

UPDATE teams SET (UPDATE drivers d SET d.name = 'B', (INSERT d.wins VALUES (3)) WHERE name = 'b') WHERE TRUE THEN RETURN *;
----
drivers ARRAY<STRUCT<name STRING, wins ARRAY<INT64>>>
[{"a", [1]}, {"B", [2, 3]}]
