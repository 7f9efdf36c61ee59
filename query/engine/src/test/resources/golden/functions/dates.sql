SELECT d, EXTRACT(YEAR FROM d) AS year, EXTRACT(ISOYEAR FROM d) AS isoyear, EXTRACT(WEEK(MONDAY) FROM d) AS week, DATE_ADD(d, INTERVAL 1 MONTH) AS next, DATE_TRUNC(d, QUARTER) AS quarter, d - 1 AS eve
FROM UNNEST([DATE '2021-01-03', '2024-01-31']) AS d ORDER BY d;
----
d DATE     | year INT64 | isoyear INT64 | week INT64 | next DATE  | quarter DATE | eve DATE
2021-01-03 | 2021       | 2020          | 0          | 2021-02-03 | 2021-01-01   | 2021-01-02
2024-01-31 | 2024       | 2024          | 5          | 2024-02-29 | 2024-01-01   | 2024-01-30

SELECT DATE_ADD(d, INTERVAL 1 YEAR) FROM UNNEST([DATE '9999-01-01']) AS d;
----
OUT_OF_RANGE: DATE overflow: 9999-01-01 + INTERVAL 1 YEAR

SELECT DATE_ADD(DATE '2024-01-01', INTERVAL 1 HOUR);
----
INVALID_ARGUMENT: Unsupported date part for function DATE_ADD with DATE: HOUR [at 1:47]
  SELECT DATE_ADD(DATE '2024-01-01', INTERVAL 1 HOUR);
                                                ^^^^
  Hint: It takes DAY, WEEK, MONTH, QUARTER, YEAR.

SELECT DATE_DIFF(d, '2023-12-31', YEAR) AS years, d - DATE '2023-12-31' AS gap, d + INTERVAL 36 HOUR AS later, LAST_DAY(d) AS last
FROM UNNEST([DATE '2024-02-01']) AS d;
----
years INT64 | gap INTERVAL | later DATETIME      | last DATE
1           | P32D         | 2024-02-02T12:00:00 | 2024-02-29

SET time_zone = 'Europe/Berlin';
----
OK

# Clocks went forward at 02:00 that day.
SELECT CAST(t AS STRING) AS local, EXTRACT(HOUR FROM t AT TIME ZONE 'Asia/Tokyo') AS tokyo, TIMESTAMP_TRUNC(t, DAY) AS midnight, TIMESTAMP_DIFF(t, TIMESTAMP_TRUNC(t, DAY), HOUR) AS hours, EXTRACT(DATE FROM t) AS day
FROM UNNEST([TIMESTAMP '2025-03-30 12:00:00']) AS t;
----
local STRING           | tokyo INT64 | midnight TIMESTAMP   | hours INT64 | day DATE
2025-03-30 12:00:00+02 | 19          | 2025-03-29T23:00:00Z | 11          | 2025-03-30

SELECT FORMAT_TIMESTAMP('%a %e %b %Y, %H:%M %Ez', PARSE_TIMESTAMP('%d/%m/%y %I%p', s, 'UTC')) AS text
FROM UNNEST(['04/07/26 2pm']) AS s;
----
text STRING
Sat  4 Jul 2026, 16:00 +02:00

# Nanoseconds are kept.
SELECT MIN(t) AS first, MAX(t) AS last, TIMESTAMP_DIFF(MAX(t), MIN(t), NANOSECOND) AS gap
FROM (SELECT CAST(s AS TIMESTAMP) AS t FROM UNNEST(['2024-05-06T07:08:09.123456781Z', '2024-05-06T07:08:09.123456789Z']) AS s);
----
first TIMESTAMP                | last TIMESTAMP                 | gap INT64
2024-05-06T07:08:09.123456781Z | 2024-05-06T07:08:09.123456789Z | 8

SELECT CAST(i * 3 AS STRING) AS tripled, JUSTIFY_HOURS(i) AS justified, EXTRACT(HOUR FROM i) AS hours
FROM UNNEST([MAKE_INTERVAL(month => 1, hour => 30), INTERVAL '-1 2:30' DAY TO MINUTE]) AS i ORDER BY i;
----
tripled STRING | justified INTERVAL | hours INT64
0-0 -3 7:30:0  | PT-21H-30M         | 2
0-3 0 90:0:0   | P1M1DT6H           | 30

SELECT CURRENT_TIMESTAMP() = CURRENT_TIMESTAMP AS same, DATE(CURRENT_TIMESTAMP()) = CURRENT_DATE() AS today;
----
same BOOL | today BOOL
true      | true

SELECT EXTRACT(HOUR FROM d) FROM UNNEST([DATE '2024-01-01']) AS d;
----
INVALID_ARGUMENT: Unsupported date part for EXTRACT with DATE: HOUR [at 1:16]
  SELECT EXTRACT(HOUR FROM d) FROM UNNEST([DATE '2024-01-01']) AS d;
                 ^^^^
  Hint: It takes DAY, WEEK, WEEK(MONDAY), WEEK(TUESDAY), WEEK(WEDNESDAY), WEEK(THURSDAY), WEEK(FRIDAY), WEEK(SATURDAY), ISOWEEK, MONTH, QUARTER, YEAR, ISOYEAR, DAYOFWEEK, DAYOFYEAR.

SELECT DATE_DIFF(d, d, MINUTE) FROM UNNEST([DATE '2024-01-01']) AS d;
----
INVALID_ARGUMENT: Unsupported date part for function DATE_DIFF with DATE: MINUTE [at 1:24]
  SELECT DATE_DIFF(d, d, MINUTE) FROM UNNEST([DATE '2024-01-01']) AS d;
                         ^^^^^^
  Hint: It takes DAY, WEEK, WEEK(MONDAY), WEEK(TUESDAY), WEEK(WEDNESDAY), WEEK(THURSDAY), WEEK(FRIDAY), WEEK(SATURDAY), ISOWEEK, MONTH, QUARTER, YEAR, ISOYEAR.

SELECT TIMESTAMP_ADD(t, INTERVAL 1 MONTH) FROM UNNEST([TIMESTAMP '2024-01-01']) AS t;
----
INVALID_ARGUMENT: Unsupported date part for function TIMESTAMP_ADD with TIMESTAMP: MONTH [at 1:36]
  SELECT TIMESTAMP_ADD(t, INTERVAL 1 MONTH) FROM UNNEST([TIMESTAMP '2024-01-01']) AS t;
                                     ^^^^^
  Hint: It takes NANOSECOND, MICROSECOND, MILLISECOND, SECOND, MINUTE, HOUR, DAY.

# A DATE does coerce where the function, or another argument, asks for a DATETIME.
SELECT DATETIME_ADD(d, INTERVAL 1 HOUR) AS later, DATE_DIFF(DATETIME '2024-01-01 05:00:00', d, HOUR) AS hours
FROM UNNEST([DATE '2024-01-01']) AS d;
----
later DATETIME      | hours INT64
2024-01-01T01:00:00 | 5

# The TIMESTAMP_ functions take a DATETIME too, and so a DATE.
SELECT TIMESTAMP_ADD(DATETIME '2027-01-31 08:00:00', INTERVAL 1 MONTH) AS later, TIMESTAMP_DIFF(DATE '2027-01-03', DATE '2027-01-01', HOUR) AS hours,
  TIMESTAMP_TRUNC(DATETIME '2027-01-31 08:00:00', MONTH) AS start, FORMAT_TIMESTAMP('%R', DATETIME '2027-01-31 08:00:00') AS text,
  TIMESTAMP_FROM_UNIX_MILLIS(TIMESTAMP '2027-01-31 08:00:00Z') AS same;
----
later DATETIME      | hours INT64 | start DATETIME      | text STRING | same TIMESTAMP
2027-02-28T08:00:00 | 48          | 2027-01-01T00:00:00 | 08:00       | 2027-01-31T08:00:00Z

SELECT FORMAT_DATETIME('%-d.%-m. %-H:%M:%-S %-e %-j', DATETIME '2027-03-07 08:05:00') AS unpadded;
----
unpadded STRING
7.3. 8:05:0 7 66

# A zone's name must be in the tz database.
SELECT zone, SAFE.STRING(TIMESTAMP '2027-03-07 12:00:00Z', zone) AS text FROM UNNEST(['ROC', 'EST', 'GMT-0', 'Etc/GMT+8', 'GMT+8', 'UT+3', 'Z']) AS zone;
----
zone STRING | text STRING
ROC         | 2027-03-07 20:00:00+08
EST         | 2027-03-07 07:00:00-05
GMT-0       | 2027-03-07 12:00:00+00
Etc/GMT+8   | 2027-03-07 04:00:00-08
GMT+8       | NULL
UT+3        | NULL
Z           | NULL

SELECT PENDING_COMMIT_TIMESTAMP();
----
INVALID_ARGUMENT: PENDING_COMMIT_TIMESTAMP() can only be the whole value of a stored column [at 1:8]
  SELECT PENDING_COMMIT_TIMESTAMP();
         ^^^^^^^^^^^^^^^^^^^^^^^^^^
  Cause: A commit timestamp is chosen after the transaction's last statement.

# A leap second is the start of the next minute.
SELECT TIME(8, 14, 60) AS time, TIME(23, 59, 60) AS midnight, DATETIME(2027, 6, 30, 23, 59, 60) AS next_day, SAFE.DATETIME(9999, 12, 31, 23, 59, 60) AS past_the_end;
----
time TIME | midnight TIME | next_day DATETIME   | past_the_end DATETIME
08:15:00  | 00:00:00      | 2027-07-01T00:00:00 | NULL

# An interval's text is a literal, so it is read even where it is never used.
SELECT IF(TRUE, NULL, INTERVAL '2:xx' HOUR TO MINUTE);
----
INVALID_ARGUMENT: Invalid INTERVAL value: "2:xx" [at 1:23]
  SELECT IF(TRUE, NULL, INTERVAL '2:xx' HOUR TO MINUTE);
                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

# Text given to STRING is a timestamp. Only a timestamp's year may have five digits.
SELECT STRING('2027-03-07 12:00:00+02') AS instant, STRING(DATE '2027-03-07') AS day, SAFE_CAST('02027-03-07' AS DATE) AS long_year,
  CAST('10000-01-01 00:00:00+01' AS TIMESTAMP) AS last_hour;
----
instant STRING         | day STRING | long_year DATE | last_hour TIMESTAMP
2027-03-07 11:00:00+01 | 2027-03-07 | NULL           | 9999-12-31T23:00:00Z
