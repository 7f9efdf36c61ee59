SHOW DATABASES;
----
database STRING
main

USE shop;
----
NOT_FOUND: Database not found: shop [at 1:5]
  USE shop;
      ^^^^
  Hint: SHOW DATABASES lists them, and CREATE DATABASE makes one.

CREATE DATABASE shop; CREATE DATABASE IF NOT EXISTS shop; CREATE DATABASE `projects/p/instances/i/databases/shop`; SHOW DATABASES;
----
database STRING
main
shop
projects/p/instances/i/databases/shop

CREATE DATABASE shop;
----
ALREADY_EXISTS: The database shop already exists [at 1:17]
  CREATE DATABASE shop;
                  ^^^^

CREATE DATABASE Shop;
----
INVALID_ARGUMENT: Invalid database name: Shop [at 1:17]
  CREATE DATABASE Shop;
                  ^^^^
  Cause: A name is 2 to 30 lower-case letters, digits, underscores and hyphens. It starts with a letter, and ends with a letter or a digit.

# Each has its own tables. All but main begin with Spanner's time zone.
CREATE TABLE t (k INT64) PRIMARY KEY (k); USE shop; SHOW VARIABLE time_zone;
----
time_zone STRING
America/Los_Angeles

SELECT * FROM t;
----
INVALID_ARGUMENT: Table not found: t [at 1:15]
  SELECT * FROM t;
                ^
  Cause: The database main has one, but this session uses shop.
  Hint: To read a file, put its path in quotes, as in 't.csv'.

ALTER DATABASE shop SET OPTIONS (default_time_zone = 'Asia/Tokyo'); SELECT STRING(TIMESTAMP '2027-01-01 00:00:00+00') AS midnight;
----
midnight STRING
2027-01-01 09:00:00+09

-- Session b
SHOW VARIABLE time_zone;
----
time_zone STRING
UTC

-- Session b
DROP DATABASE shop; DROP DATABASE IF EXISTS shop;
----
OK

SELECT * FROM t;
----
NOT_FOUND: Database not found: shop
  Hint: SHOW DATABASES lists them, and CREATE DATABASE makes one.

DROP DATABASE main;
----
FAILED_PRECONDITION: The database main cannot be dropped [at 1:15]
  DROP DATABASE main;
                ^^^^

# A temporary object hides a stored one from the session's statements, but not from a stored view or function.
USE main; INSERT INTO t (k) VALUES (1); CREATE FUNCTION twice(x INT64) AS (2 * x); CREATE VIEW v AS SELECT twice(k) AS n FROM t;
----
OK

CREATE TEMP TABLE t AS SELECT 100 AS k; CREATE TEMP FUNCTION twice(x INT64) AS (-x); SELECT n, k, twice(k) AS own FROM v, t;
----
n INT64 | k INT64 | own INT64
2       | 100     | -100

CREATE TEMP VIEW w AS SELECT n + k AS n FROM v, t; SELECT * FROM w;
----
n INT64
102

# DROP takes the temporary one first.
DROP TABLE t; DROP FUNCTION twice; SELECT k, twice(k) AS stored FROM t;
----
k INT64 | stored INT64
1       | 2

DROP VIEW v; DROP FUNCTION twice; DROP TABLE t; SELECT * FROM t;
----
INVALID_ARGUMENT: Table not found: t [at 1:63]
  ...OP VIEW v; DROP FUNCTION twice; DROP TABLE t; SELECT * FROM t;
                                                                 ^
  Hint: To read a file, put its path in quotes, as in 't.csv'.

# A table that is in another database is pointed out.
CREATE DATABASE garage; USE garage; CREATE TABLE jacks (id INT64); USE main; SELECT * FROM jacks;
----
INVALID_ARGUMENT: Table not found: jacks [at 1:92]
  ...age; CREATE TABLE jacks (id INT64); USE main; SELECT * FROM jacks;
                                                                 ^^^^^
  Cause: The database garage has one, but this session uses main.
  Hint: To read a file, put its path in quotes, as in 'jacks.csv'.
