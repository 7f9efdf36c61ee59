SELECT FORMAT('|%5d|%-5d|%05d|%+d|% i|%.3d|%.0d|%06.3d|%%', 1, 2, -3, 4, 5, 6, 0, 7) AS sizes, FORMAT("%'d %'x %'o %#X %#o %#x", -9223372036854775808, 12345678, 55555, 255, 8, 0) AS bases;
----
sizes STRING                           | bases STRING
|    1|2    |-0003|+4| 5|006||   007|% | -9,223,372,036,854,775,808 bc:614e 15,4403 0XFF 010 0

# A float is rounded by its exact value, and ties go to even. A NUMERIC's ties go away from zero.
SELECT FORMAT("%f %E %.0f %.2f %.0f %#.0f %'.2f %010.2e %.1e %f", 1.1, 2.2, 2.5, 1.005, NUMERIC '2.5', 3.0, 1234567.891, -12.0, 9.99, -0.0) AS fixed;
----
fixed STRING
1.100000 2.200000E+00 2 1.00 3 3. 1,234,567.89 -01.20e+01 1.0e+01 -0.000000

SELECT FORMAT('%g %g %g %g %G %#g %.0g %g %g', 392.65, 39265000.0, 0.0001, 0.00001, 1e100, 1.0, 25.0, 0.0, 999999.5) AS general, FORMAT('%f %+F %05g', CAST('nan' AS FLOAT64), CAST('inf' AS FLOAT64), CAST('-inf' AS FLOAT32)) AS special;
----
general STRING                                              | special STRING
392.65 3.9265e+07 0.0001 1e-05 1E+100 1.00000 2e+01 0 1e+06 | nan +INF  -inf

SELECT FORMAT('|%4s|%-4.2s|%*s|%.*f|%*.*t|', 'é', '😀éa', -3, 'a', 1, 0.25, 4, -1, 12) AS sized, FORMAT('plain') AS plain;
----
sized STRING              | plain STRING
|   é|😀é  |a  |0.2|  12| | plain

SELECT FORMAT('%t', s) AS readable, FORMAT('%T', s) AS literal
FROM (SELECT STRUCT(1, 123.0, 1e20, NUMERIC '123', CAST('inf' AS FLOAT64), TRUE, NULL, ['a"', "'\"\\"], b'a\x01\xff', STRUCT(1), STRUCT()) AS s);
----
readable STRING                                                        | literal STRING
(1, 123.0, 1e+20, 123, inf, true, NULL, [a", '"\], a\x01\xff, (1), ()) | (1, 123.0, 1e+20, NUMERIC "123", CAST("inf" AS FLOAT64), true, NULL, ['a"', "'\"\\"], b"a\x01\xff", STRUCT(1), STRUCT())

SELECT FORMAT('%T', (DATE '2011-02-03', TIMESTAMP '2015-09-01 12:34:56 America/Los_Angeles', INTERVAL '1-2 3 4:5:6.789' YEAR TO SECOND, JSON '{"a": 1}', 'é\n')) AS literals;
----
literals STRING
(DATE "2011-02-03", TIMESTAMP "2015-09-01 19:34:56+00", INTERVAL "1-2 3 4:5:6.789" YEAR TO SECOND, JSON '{"a":1}', "é\n")

SELECT FORMAT('%p', j) AS line, REPLACE(FORMAT('%P', j), '\n', '/') AS lines FROM (SELECT JSON '{"b": 1, "a": 2}' AS j);
----
line STRING   | lines STRING
{"a":2,"b":1} | {/  "a": 2,/  "b": 1/}

SELECT FORMAT(NULL, 1) AS no_format, FORMAT('%s', NULL) AS no_value, FORMAT('%*t', NULL, 1) AS no_width, FORMAT('0-%t-%T', NULL, NULL) AS spelled;
----
no_format STRING | no_value STRING | no_width STRING | spelled STRING
NULL             | NULL            | NULL            | 0-NULL-NULL

SELECT COUNT(DISTINCT FORMAT('%05d %s', x, 'a')) AS n, MAX(FORMAT(IF(x > 5000, '%x', '%d'), x)) AS most FROM UNNEST(GENERATE_ARRAY(1, 10000)) AS x;
----
n INT64 | most STRING
10000   | 999

# A literal is checked before the query runs, and any other format string as it runs.
SELECT FORMAT('%s', 1);
----
INVALID_ARGUMENT: Argument 2 of FORMAT is of type INT64, which %s does not take [at 1:15]
  SELECT FORMAT('%s', 1);
                ^^^^
  Hint: Convert it with CAST. %t takes any type.

SELECT FORMAT('100%');
----
INVALID_ARGUMENT: Invalid specifier for FORMAT at "%" [at 1:15]
  SELECT FORMAT('100%');
                ^^^^^^
  Hint: One is %[flags][width][.precision] and a letter of dioxXfFeEgGpPstT. For a percent sign, write %%.

SELECT FORMAT(f, 1) FROM UNNEST(['%d %d']) AS f;
----
OUT_OF_RANGE: Too few arguments for FORMAT: its string takes 2, but it has 1

SELECT FORMAT('%*d', 9223372036854775807, 1);
----
OUT_OF_RANGE: The result is longer than the limit of 128 MiB

SELECT FORMAT('%x %#X %+o %06x', -255, -255, 8, -26) AS signed;
----
signed STRING
-ff -0XFF +10 -0001a
