# BYTES in each base. Octal digits fill from the right, so the first may be short.
SELECT model, CAST(b'\x81pit' AS STRING FORMAT model) AS text, CAST(CAST(b'\x81pit' AS STRING FORMAT model) AS BYTES FORMAT model) AS back
FROM UNNEST(['hex', 'BASE2', 'Base8', 'BASE16', 'BASE32', 'BASE64', 'BASE64M']) AS model;
----
model STRING | text STRING                      | back BYTES
hex          | 81706974                         | b"\x81pit"
BASE2        | 10000001011100000110100101110100 | b"\x81pit"
Base8        | 20134064564                      | b"\x81pit"
BASE16       | 81706974                         | b"\x81pit"
BASE32       | QFYGS5A=                         | b"\x81pit"
BASE64       | gXBpdA==                         | b"\x81pit"
BASE64M      | gXBpdA==                         | b"\x81pit"

SELECT LOGICAL_AND(CAST(CAST(value AS STRING FORMAT 'BASE8') AS BYTES FORMAT 'BASE8') = value) AS same
FROM UNNEST(GENERATE_ARRAY(0, 7)) AS size, UNNEST([0, 1, 255]) AS unit, UNNEST([REPEAT(CODE_POINTS_TO_BYTES([unit]), size)]) AS value;
----
same BOOL
true

SELECT STRPOS(CAST(REPEAT(b'x', 60) AS STRING FORMAT 'BASE64M'), '\n') AS break, CAST('é' AS BYTES FORMAT 'utf-8') AS utf8,
  SAFE_CAST('é' AS BYTES FORMAT 'ASCII') AS ascii, SAFE_CAST('12' AS BYTES FORMAT 'BASE2') AS digit, CAST(NULL AS STRING FORMAT 'HEX') AS none;
----
break INT64 | utf8 BYTES  | ascii BYTES | digit BYTES | none STRING
77          | b"\xc3\xa9" | NULL        | NULL        | NULL

SELECT CAST(b'a' AS STRING FORMAT 'BASE7');
----
OUT_OF_RANGE: Invalid format for BYTES: "BASE7"
  Hint: Use one of [BASE2, BASE8, BASE16, HEX, BASE32, BASE64, BASE64M, ASCII, UTF8].

# Names follow the case of their elements, and DAY is always nine wide.
SELECT model, CAST(TIMESTAMP '2027-03-07 16:05:09.0789Z' AS STRING FORMAT model AT TIME ZONE '-03:30') AS text
FROM UNNEST(['YYYY-MM-DD HH24:MI:SS.FF3TZH:TZM', 'Y,YYY YYY YY Y RR', 'MONTH Month mon', 'Day;DY D DDD', 'HH12 am, HH P.M.', 'SSSSS "o\\"clock"', '', NULL]) AS model;
----
model STRING                     | text STRING
YYYY-MM-DD HH24:MI:SS.FF3TZH:TZM | 2027-03-07 12:35:09.078-03:30
Y,YYY YYY YY Y RR                | 2,027 027 27 7 27
MONTH Month mon                  | MARCH March mar
Day;DY D DDD                     | Sunday   ;SUN 1 066
HH12 am, HH P.M.                 | 12 pm, 12 P.M.
SSSSS "o\"clock"                 | 45309 o"clock
""                               | ""
NULL                             | NULL

SELECT CAST(DATE '0033-04-03' AS STRING FORMAT 'DD/MM/YYYY') AS date, CAST(TIME '00:07:00' AS STRING FORMAT 'HH:MI AM') AS time;
----
date STRING | time STRING
03/04/0033  | 12:07 AM

SELECT CAST(DATE '2027-03-07' AS STRING FORMAT 'HH24');
----
OUT_OF_RANGE: Invalid format for a date or time: "HH24"
  Cause: A DATE has nothing that HH24 stands for.

SELECT CAST(DATE '2027-03-07' AS STRING FORMAT 'YYYY at');
----
OUT_OF_RANGE: Invalid format for a date or time: "YYYY at"
  Cause: No element starts at "at".
  Hint: Put other text in double quotes.

# An element may be short of digits, unless digits follow it.
SELECT text, SAFE_CAST(text AS DATETIME FORMAT model) AS value
FROM UNNEST([STRUCT('20270307' AS text, 'YYYYMMDD' AS model), (' 7  march 2027 ', 'DD MONTH YYYY'), ('2,028 060', 'Y,YYY DDD'),
  ('2027 366', 'YYYY DDD'), ('2027-2-29', 'YYYY-MM-DD'), ('2027-3 12:30 a.m.', 'YYYY-MM HH:MI P.M.'), ('2027-3 1:02:03.46 PM', 'YYYY-MM HH:MI:SS.FF1 AM'),
  ('2027-3T03661', 'YYYY-MM"T"SSSSS'), ('2027-3x', 'YYYY-MM'), ('20273', 'YYYY MM'), ('0-1', 'YYYY-MM')]);
----
text STRING          | value DATETIME
20270307             | 2027-03-07T00:00:00
" 7  march 2027 "    | 2027-03-07T00:00:00
2,028 060            | 2028-02-29T00:00:00
2027 366             | NULL
2027-2-29            | NULL
2027-3 12:30 a.m.    | 2027-03-01T00:30:00
2027-3 1:02:03.46 PM | 2027-03-01T13:02:03.5
2027-3T03661         | 2027-03-01T01:01:01
2027-3x              | NULL
20273                | NULL
0-1                  | NULL

SELECT CAST('2027-03-07 10:00 -03:30' AS TIMESTAMP FORMAT 'YYYY-MM-DD HH24:MI TZH:TZM' AT TIME ZONE 'Asia/Tokyo') AS own,
  CAST('2027-03-07 10' AS TIMESTAMP FORMAT 'YYYY-MM-DD HH24' AT TIME ZONE 'Asia/Tokyo') AS given, CAST('9.5' AS TIME FORMAT 'HH24.MI') AS time;
----
own TIMESTAMP        | given TIMESTAMP      | time TIME
2027-03-07T13:30:00Z | 2027-03-07T01:00:00Z | 09:05:00

# What the model lacks comes from the current date.
SELECT CAST('9' AS DATE FORMAT 'DD') = DATE_TRUNC(CURRENT_DATE(), MONTH) + 8 AS this_month,
  EXTRACT(YEAR FROM CAST('88' AS DATE FORMAT 'YY')) = DIV(EXTRACT(YEAR FROM CURRENT_DATE()), 100) * 100 + 88 AS this_century,
  CAST('49 1' AS DATE FORMAT 'RR MM') > CAST('50 1' AS DATE FORMAT 'RR MM') AS turn;
----
this_month BOOL | this_century BOOL | turn BOOL
true            | true              | true

SELECT CAST('9' AS TIME FORMAT 'HH');
----
OUT_OF_RANGE: Invalid format for a date or time: "HH"
  Cause: HH and HH12 need AM or PM, and HH24 takes neither.

SELECT CAST('3 4' AS DATE FORMAT 'MM MON');
----
OUT_OF_RANGE: Invalid format for a date or time: "MM MON"
  Cause: It gives one field twice.

SELECT model, CAST(1234.567 AS STRING FORMAT model) AS large, CAST(NUMERIC '-0.5' AS STRING FORMAT model) AS small, CAST(0 AS STRING FORMAT model) AS zero
FROM UNNEST(['99999', '9,999.99', '0G000D0', '$9990.00', 'FM9999.0000', 'S9999.9', 'C9999S', '9999MI', '9999.9PR', 'B9999.9', '9999V99', '99.9', '9.99EEEE', '0XxX', 'RN', 'FMrn']) AS model;
----
model STRING | large STRING      | small STRING    | zero STRING
99999        | "  1235"          | "    -1"        | "     0"
9,999.99     | " 1,234.57"       | "     -.50"     | "      .00"
0G000D0      | " 1,234.6"        | -0,000.5        | " 0,000.0"
$9990.00     | " $1234.57"       | "   -$0.50"     | "    $0.00"
FM9999.0000  | 1234.567          | -.5             | 0.
S9999.9      | +1234.6           | "    -.5"       | "    +.0"
C9999S       | USD1235+          | "   USD1-"      | "   USD0+"
9999MI       | "1235 "           | "   1-"         | "   0 "
9999.9PR     | " 1234.6 "        | "    <.5>"      | "     .0 "
B9999.9      | " 1234.6"         | "       "       | "       "
9999V99      | " 123457"         | "    -50"       | "     00"
99.9         | " ##.#"           | "  -.5"         | "   .0"
9.99EEEE     | " 1.23E+03"       | -5.00E-01       | " 0.00E+00"
0XxX         | " 04d3"           | -0001           | " 0000"
RN           | "        MCCXXXV" | ############### | ###############
FMrn         | mccxxxv           | ############### | ###############

SELECT CAST(CAST('-inf' AS FLOAT64) AS STRING FORMAT '99.9') AS infinite, CAST(9.996 AS STRING FORMAT '9.99eeee') AS carried,
  CAST(-9223372036854775808 AS STRING FORMAT 'XXXXXXXXXXXXXXXX') AS least, CAST(1e-300 AS STRING FORMAT '9EEEE') AS tiny;
----
infinite STRING | carried STRING | least STRING      | tiny STRING
-##.#           | " 1.00e+01"    | -8000000000000000 | " 1E-300"

SELECT CAST(CAST('inf' AS FLOAT64) AS STRING FORMAT 'S9999.9') AS infinite, CAST(CAST('nan' AS FLOAT64) AS STRING FORMAT 'S9.9EEEE') AS unsigned,
  CAST(2.5 AS STRING FORMAT '9') AS float_tie, CAST(NUMERIC '2.5' AS STRING FORMAT '9') AS decimal_tie;
----
infinite STRING | unsigned STRING | float_tie STRING | decimal_tie STRING
" +INF  "       | "     NAN"      | " 2"             | " 3"

SELECT CAST(1 AS STRING FORMAT '9.9.9');
----
OUT_OF_RANGE: Invalid format for a number: "9.9.9"
  Cause: It must be digits, then any point and digits, exponent and sign.

SELECT CAST(1 AS STRING FORMAT 'X.9');
----
OUT_OF_RANGE: Invalid format for a number: "X.9"
  Cause: X stands only with 0, FM and a sign, for up to 16 digits.

SELECT CAST('1' AS INT64 FORMAT '9');
----
INVALID_ARGUMENT: A cast to INT64 takes no FORMAT [at 1:33]
  SELECT CAST('1' AS INT64 FORMAT '9');
                                  ^^^

SELECT CAST('2027-03-07' AS STRING FORMAT 'YYYY');
----
INVALID_ARGUMENT: No matching signature for a formatted CAST to STRING with (STRING, STRING) [at 1:8]
  SELECT CAST('2027-03-07' AS STRING FORMAT 'YYYY');
         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  Hint: It takes (INT64, STRING), (FLOAT64, STRING), (NUMERIC, STRING), (BIGNUMERIC, STRING), (BYTES, STRING), (DATE, STRING), (TIME, STRING), (DATETIME, STRING), (TIMESTAMP, STRING), (TIMESTAMP, STRING, STRING).

# Enough rows for generated loops.
SELECT COUNTIF(CAST(CAST(day AS STRING FORMAT 'Mon DD, YYYY') AS DATE FORMAT 'MON DD, YYYY') = day) AS days,
  COUNTIF(CAST(CAST(UNIX_DATE(day) AS STRING FORMAT '000000') AS INT64) = UNIX_DATE(day)) AS numbers
FROM UNNEST(GENERATE_DATE_ARRAY('1900-01-01', '2099-12-31')) AS day;
----
days INT64 | numbers INT64
73049      | 73049
