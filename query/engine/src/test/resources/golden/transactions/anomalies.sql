# Session a is always the older, so it never waits for long: it aborts the other when it needs its locks.
# A session's next transaction inherits an aborted one's age, so each anomaly has another session.
CREATE TABLE doctors (id INT64, on_call BOOL, shifts INT64) PRIMARY KEY (id); INSERT INTO doctors (id, on_call, shifts) VALUES (1, TRUE, 0), (2, TRUE, 0);
----
Changed: 2

# Lost update: both read a counter, and only one may write what it computed.
-- Session a
BEGIN; SELECT shifts FROM doctors WHERE id = 1;
----
shifts INT64
0

-- Session b
BEGIN; SELECT shifts FROM doctors WHERE id = 1;
----
shifts INT64
0

-- Session a
UPDATE doctors SET shifts = 1 WHERE id = 1; COMMIT;
----
OK

-- Session b
UPDATE doctors SET shifts = 1 WHERE id = 1;
----
ABORTED: The transaction was aborted
  Cause: An older transaction needed a lock that it held.
  Hint: Nothing was committed. Run the whole transaction again.

# An aborted transaction stays open, or what follows would commit alone.
-- Session b
INSERT INTO doctors (id) VALUES (9);
----
ABORTED: The transaction was aborted
  Cause: An older transaction needed a lock that it held.
  Hint: Nothing was committed. Run the whole transaction again.

-- Session b
COMMIT;
----
ABORTED: The transaction was aborted
  Cause: An older transaction needed a lock that it held.
  Hint: Nothing was committed. Run the whole transaction again.

# Stale read after commit: what has been acknowledged is seen at once.
-- Session b
SELECT id, shifts FROM doctors ORDER BY id;
----
id INT64 | shifts INT64
1        | 1
2        | 0

# Write skew: each sees that the other is on call, and leaves.
-- Session a
BEGIN; SELECT COUNTIF(on_call) AS n FROM doctors;
----
n INT64
2

-- Session c
BEGIN; SELECT COUNTIF(on_call) AS n FROM doctors;
----
n INT64
2

-- Session a
UPDATE doctors SET on_call = FALSE WHERE id = 1; COMMIT;
----
OK

-- Session c
UPDATE doctors SET on_call = FALSE WHERE id = 2;
----
ABORTED: The transaction was aborted
  Cause: An older transaction needed a lock that it held.
  Hint: Nothing was committed. Run the whole transaction again.

-- Session c
ROLLBACK;
----
OK

# Phantom: a row appears in a range that was found empty.
-- Session a
BEGIN; SELECT COUNT(*) AS n FROM doctors WHERE id = 1;
----
n INT64
1

-- Session d
BEGIN; SELECT COUNT(*) AS n FROM doctors WHERE id BETWEEN 10 AND 20;
----
n INT64
0

-- Session a
INSERT INTO doctors (id) VALUES (15); COMMIT;
----
OK

-- Session d
SELECT COUNT(*) AS n FROM doctors WHERE id BETWEEN 10 AND 20;
----
ABORTED: The transaction was aborted
  Cause: An older transaction needed a lock that it held.
  Hint: Nothing was committed. Run the whole transaction again.

-- Session d
ROLLBACK; DELETE FROM doctors WHERE id = 15;
----
Changed: 1

# Two columns of one row are locked apart.
-- Session a
BEGIN; UPDATE doctors SET on_call = TRUE WHERE id = 1;
----
Changed: 1

-- Session b
BEGIN; UPDATE doctors SET shifts = 5 WHERE id = 1; COMMIT;
----
OK

-- Session a
COMMIT; SELECT * FROM doctors WHERE id = 1;
----
id INT64 | on_call BOOL | shifts INT64
1        | true         | 5

# Repeatable read keeps to a snapshot, and the second to commit a change of one cell is aborted.
-- Session a
BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT shifts FROM doctors WHERE id = 1;
----
shifts INT64
5

-- Session b
UPDATE doctors SET shifts = 6 WHERE id = 1;
----
Changed: 1

-- Session a
UPDATE doctors SET shifts = shifts + 1 WHERE id = 1 THEN RETURN shifts;
----
shifts INT64
6

-- Session a
COMMIT;
----
ABORTED: The transaction was aborted
  Cause: Another transaction changed a row that it depends on, after its snapshot was taken.
  Hint: Nothing was committed. Run the whole transaction again.

# It allows write skew, as in Spanner.
-- Session a
BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT COUNTIF(on_call) AS n FROM doctors;
----
n INT64
2

-- Session b
UPDATE doctors SET on_call = FALSE WHERE id = 2;
----
Changed: 1

-- Session a
UPDATE doctors SET on_call = FALSE WHERE id = 1; COMMIT; SELECT COUNTIF(on_call) AS n FROM doctors;
----
n INT64
0

# FOR UPDATE rules that out.
-- Session a
UPDATE doctors SET on_call = TRUE WHERE TRUE; BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT COUNTIF(on_call) AS n FROM doctors FOR UPDATE;
----
n INT64
2

-- Session b
UPDATE doctors SET on_call = FALSE WHERE id = 2;
----
Changed: 1

-- Session a
UPDATE doctors SET on_call = FALSE WHERE id = 1; COMMIT;
----
ABORTED: The transaction was aborted
  Cause: Another transaction changed a row that it depends on, after its snapshot was taken.
  Hint: Nothing was committed. Run the whole transaction again.

# A transaction cannot commit under a schema that has since changed.
-- Session a
BEGIN; INSERT INTO doctors (id, shifts) VALUES (3, -1);
----
Changed: 1

-- Session b
ALTER TABLE doctors ADD CHECK (shifts >= 0);
----
OK

-- Session a
COMMIT;
----
ABORTED: The transaction was aborted
  Cause: The schema of doctors changed while it ran.
  Hint: Nothing was committed. Run the whole transaction again.
