SELECT 1 + 1 AS a, 1 + 0.5 AS b, 1 / 2 AS c, NUMERIC '1' + 1 AS d, NUMERIC '1' + BIGNUMERIC '1' AS e, CAST(1 AS FLOAT32) + 1 AS f, NULL + NULL AS g, +1.5 AS h;
----
a INT64 | b FLOAT64 | c FLOAT64 | d NUMERIC | e BIGNUMERIC | f FLOAT64 | g INT64 | h FLOAT64
2       | 1.5       | 0.5       | 2         | 2            | 2.0       | NULL    | 1.5

# A float literal becomes NUMERIC from its digits. An expression of them is FLOAT64, and stays so.
SELECT NUMERIC '0' + 12345678901234567890.123456789 AS exact, NUMERIC '1' * (0.5 + 0.25) AS rough, CAST(0.1234567891234567891 AS BIGNUMERIC) AS wide;
----
exact NUMERIC                  | rough FLOAT64 | wide BIGNUMERIC
12345678901234567890.123456789 | 0.75          | 0.1234567891234567891

SELECT [i, n] AS a, [i, 0.5] AS b, [n, 0.5] AS c, [f, 0.5, 1] AS d, [f, i] AS e, [n, f] AS g, [NULL] AS h
FROM (SELECT 1 AS i, NUMERIC '2' AS n, CAST(3 AS FLOAT32) AS f);
----
a ARRAY<NUMERIC> | b ARRAY<FLOAT64> | c ARRAY<NUMERIC> | d ARRAY<FLOAT32> | e ARRAY<FLOAT64> | g ARRAY<FLOAT64> | h ARRAY<INT64>
[1, 2]           | [1.0, 0.5]       | [2, 0.5]         | [3.0, 0.5, 1.0]  | [3.0, 1.0]       | [2.0, 3.0]       | [NULL]

SELECT -9223372036854775808 AS least, 0x7FFFFFFFFFFFFFFF AS greatest;
----
least INT64          | greatest INT64
-9223372036854775808 | 9223372036854775807

SELECT -(-9223372036854775808);
----
OUT_OF_RANGE: INT64 overflow: -(-9223372036854775808)

SELECT DATE '2027-01-04' > '2027-1-3' AS a, TIMESTAMP '2027-01-04 00:00:00+00' = '2027-01-04' AS b, COALESCE(DATE '2027-01-04', DATETIME '2027-01-05 01:02:03') AS c;
----
a BOOL | b BOOL | c DATETIME
true   | true   | 2027-01-04T00:00:00

# A literal that is coerced is checked at once, whether or not it is evaluated.
SELECT FALSE AND DATE '2027-01-04' = 'soon';
----
INVALID_ARGUMENT: Cannot read 'soon' as DATE [at 1:38]
  SELECT FALSE AND DATE '2027-01-04' = 'soon';
                                       ^^^^^^
  Cause: Invalid DATE value: "soon".

SELECT DATE '2027-02-30';
----
INVALID_ARGUMENT: Cannot read '2027-02-30' as DATE [at 1:8]
  SELECT DATE '2027-02-30';
         ^^^^^^^^^^^^^^^^^
  Cause: Invalid DATE value: "2027-02-30".

SELECT 1 = '1';
----
INVALID_ARGUMENT: The operands of = have no common type: INT64, STRING [at 1:12]
  SELECT 1 = '1';
             ^^^
  Hint: Convert one of them with CAST.

SELECT DATE '2027-01-04' = TIMESTAMP '2027-01-04';
----
INVALID_ARGUMENT: The operands of = have no common type: DATE, TIMESTAMP [at 1:28]
  SELECT DATE '2027-01-04' = TIMESTAMP '2027-01-04';
                             ^^^^^^^^^^^^^^^^^^^^^^
  Hint: Convert one of them with CAST.

SELECT 1 + 'a';
----
INVALID_ARGUMENT: Cannot read 'a' as DATE [at 1:12]
  SELECT 1 + 'a';
             ^^^
  Cause: Invalid DATE value: "a".
  Hint: These arguments select the signature (INT64, DATE) of +. For another, convert them with CAST.

SELECT MOD(5.5, 2);
----
INVALID_ARGUMENT: No matching signature for function MOD with (FLOAT64, INT64) [at 1:8]
  SELECT MOD(5.5, 2);
         ^^^^^^^^^^^
  Hint: It takes (INT64, INT64), (NUMERIC, NUMERIC), (BIGNUMERIC, BIGNUMERIC).

SELECT CAST('12' AS INT64) AS a, CAST(2.5 AS INT64) AS b, SAFE_CAST('x' AS INT64) AS c, SAFE_CAST(1e40 AS NUMERIC) AS d, CAST(NULL AS DATE) AS e, IF(TRUE, 1, CAST('x' AS INT64)) AS f;
----
a INT64 | b INT64 | c INT64 | d NUMERIC | e DATE | f INT64
12      | 3       | NULL    | NULL      | NULL   | 1

SELECT CAST('x' AS INT64);
----
OUT_OF_RANGE: Invalid INT64 value: "x"

SELECT SAFE_CAST(DATE '2027-01-04' AS INT64);
----
INVALID_ARGUMENT: Invalid cast from DATE to INT64 [at 1:8]
  SELECT SAFE_CAST(DATE '2027-01-04' AS INT64);
         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

SELECT CAST(['1', NULL] AS ARRAY<INT64>) AS a, SAFE_CAST(['x'] AS ARRAY<INT64>) AS b, CAST([] AS ARRAY<DATE>) AS c, CAST(('1', NULL) AS STRUCT<n INT64, d DATE>) AS d;
----
a ARRAY<INT64> | b ARRAY<INT64> | c ARRAY<DATE> | d STRUCT<n INT64, d DATE>
[1, NULL]      | NULL           | []            | {1, NULL}

# An array that is not a literal keeps its element type.
SELECT IF(TRUE, a, [0.5]) FROM (SELECT [1] AS a);
----
INVALID_ARGUMENT: The arguments of IF have no common type: ARRAY<INT64>, ARRAY<FLOAT64> [at 1:20]
  SELECT IF(TRUE, a, [0.5]) FROM (SELECT [1] AS a);
                     ^^^^^
  Hint: Convert one of them with CAST.

SELECT DATE_ADD('2027-01-31', INTERVAL 1 MONTH) AS a, DATE_TRUNC(DATE '2027-01-07', WEEK(MONDAY)) AS b, EXTRACT(DAY FROM DATE '2027-01-04') AS c,
  EXTRACT(DATE FROM TIMESTAMP '2027-01-04 23:00:00+00' AT TIME ZONE 'Asia/Tokyo') AS d, INTERVAL '1:30' HOUR TO MINUTE AS e;
----
a DATE     | b DATE     | c INT64 | d DATE     | e INTERVAL
2027-02-28 | 2027-01-04 | 4       | 2027-01-05 | PT1H30M

# A date part is a word, even where a column has its name.
SELECT DATE_DIFF(DATE_ADD(day, INTERVAL month DAY), day, DAY) AS days FROM (SELECT DATE '2027-01-04' AS day, 3 AS month);
----
days INT64
3

# A date part never turns a DATE into a DATETIME.
SELECT DATE_TRUNC(DATE '2027-01-04', HOUR);
----
INVALID_ARGUMENT: Unsupported date part for function DATE_TRUNC with DATE: HOUR [at 1:38]
  SELECT DATE_TRUNC(DATE '2027-01-04', HOUR);
                                       ^^^^
  Hint: It takes DAY, WEEK, WEEK(MONDAY), WEEK(TUESDAY), WEEK(WEDNESDAY), WEEK(THURSDAY), WEEK(FRIDAY), WEEK(SATURDAY), ISOWEEK, MONTH, QUARTER, YEAR, ISOYEAR.

SELECT DATE_TRUNC(DATE '2027-01-04', 'month');
----
INVALID_ARGUMENT: Expected a date part [at 1:38]
  SELECT DATE_TRUNC(DATE '2027-01-04', 'month');
                                       ^^^^^^^
  Hint: Write a bare word such as DAY or MONTH, without quotes.

SELECT EXTRACT(MONHT FROM DATE '2027-01-04');
----
INVALID_ARGUMENT: Not a date part: MONHT [at 1:16]
  SELECT EXTRACT(MONHT FROM DATE '2027-01-04');
                 ^^^^^
  Hint: Did you mean MONTH?

SELECT DATE_ADD(DATE '2027-01-04', 1);
----
INVALID_ARGUMENT: Expected INTERVAL, a number and one date part [at 1:36]
  SELECT DATE_ADD(DATE '2027-01-04', 1);
                                     ^
  Hint: For example, write INTERVAL 3 DAY.
