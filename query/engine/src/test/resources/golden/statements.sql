# The default time zone is UTC.
SELECT TIMESTAMP '2027-01-04 12:00:00' AS noon;
----
noon TIMESTAMP
2027-01-04T12:00:00Z

SET time_zone = 'Asia/Tokyo';
----
OK

SELECT TIMESTAMP '2027-01-04 12:00:00' AS noon;
----
noon TIMESTAMP
2027-01-04T03:00:00Z

# A setting applies to the rest of its own script.
SET time_zone = '-08:00'; SELECT TIMESTAMP '2027-01-04 12:00:00' AS noon;
----
noon TIMESTAMP
2027-01-04T20:00:00Z

SET time_zone = 'Mars/Olympus';
----
INVALID_ARGUMENT: Invalid time zone: Mars/Olympus [at 1:17]
  SET time_zone = 'Mars/Olympus';
                  ^^^^^^^^^^^^^^
  Hint: Use a name such as Europe/Paris, or an offset from -14:00 to +14:00.

SET time_zone = NULL;
----
INVALID_ARGUMENT: The setting time_zone must be a STRING that is not NULL [at 1:17]
  SET time_zone = NULL;
                  ^^^^

SET timezone = 'UTC';
----
INVALID_ARGUMENT: Unknown setting: timezone [at 1:5]
  SET timezone = 'UTC';
      ^^^^^^^^
  Cause: The settings are time_zone, execution_mode, autocommit, readonly, default_isolation_level, read_only_staleness, autocommit_dml_mode, read_timestamp, commit_timestamp.
  Hint: Did you mean time_zone?

SET execution_mode = 'fast';
----
INVALID_ARGUMENT: Unknown execution mode: fast [at 1:22]
  SET execution_mode = 'fast';
                       ^^^^^^
  Hint: Write 'auto', 'centralized' or 'distributed'.

# Rows that would be dropped unseen are an error.
SELECT 1; SELECT 2;
----
INVALID_ARGUMENT: Only the last statement of a request may give rows [at 1:1]
  SELECT 1; SELECT 2;
  ^^^^^^^^
  Hint: Send each query by itself. Definitions, changes and SET may come before it.

DESCRIBE SELECT 1 AS lap, [STRUCT('a' AS sector)] AS sectors, 2.5;
----
column STRING | type STRING                  | note STRING
lap           | INT64                        | ""
sectors       | ARRAY<STRUCT<sector STRING>> | ""
""            | FLOAT64                      | ""

DESCRIBE laps;
----
INVALID_ARGUMENT: Table not found: laps [at 1:10]
  DESCRIBE laps;
           ^^^^
  Hint: To read a file, put its path in quotes, as in 'laps.csv'.

# A definition is checked when it is made.
DEFINE TABLE laps(path = 'examples/sale.csv');
----
NOT_FOUND: File not found: examples/sale.csv [at 1:14]
  DEFINE TABLE laps(path = 'examples/sale.csv');
               ^^^^
  Cause: There is no examples/sale.csv.
  Hint: Did you mean sales.csv?

DEFINE TABLE laps();
----
INVALID_ARGUMENT: No connector reads a table with these options [at 1:14]
  DEFINE TABLE laps();
               ^^^^
  Cause: They do not say where its rows are.
  Hint: A table of files needs a path, as in DEFINE TABLE sales(path = 'sales.csv').

SELECT * FROM laps;
----
INVALID_ARGUMENT: Table not found: laps [at 1:15]
  SELECT * FROM laps;
                ^^^^
  Hint: To read a file, put its path in quotes, as in 'laps.csv'.

# Every form of literal reaches the result with its value.
SELECT 0x10 AS hex, -9223372036854775808 AS least, 'a' r'\b' "\x43" AS joined, b'\xff' AS raw, '''two
lines''' AS triple, '' AS empty, 'NULL' AS word, NULL AS nothing;
----
hex INT64 | least INT64          | joined STRING | raw BYTES | triple STRING  | empty STRING | word STRING | nothing INT64
16        | -9223372036854775808 | a\bC          | b"\xff"   | "two\x0alines" | ""           | "NULL"      | NULL

SELECT 1 AS one, FROM UNNEST([1]) WHERE 1 < 2 < 3;
----
INVALID_ARGUMENT: Syntax error: The comparison to the left of "<" must be in parentheses [at 1:47]
  SELECT 1 AS one, FROM UNNEST([1]) WHERE 1 < 2 < 3;
                                                ^
  Hint: Comparisons do not chain. Write a < b AND b < c, or (a < b) IS TRUE.

SELECT RANK() OVER (ORDER BY x GROUPS 1 PRECEDING) FROM UNNEST([1]) AS x;
----
UNIMPLEMENTED: A GROUPS frame is not supported [at 1:32]
  SELECT RANK() OVER (ORDER BY x GROUPS 1 PRECEDING) FROM UNNEST([1]) AS x;
                                 ^^^^^^
