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
DATETIME
2024-01-01T01:00:00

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
