SELECT s, LENGTH(s) AS chars, BYTE_LENGTH(s) AS bytes, SUBSTR(s, 2, 2) AS middle, RIGHT(s, 1) AS last, UPPER(s) AS upper, REVERSE(s) AS back
FROM UNNEST(['Räikkönen', '', NULL]) AS s ORDER BY s;
----
s STRING  | chars INT64 | bytes INT64 | middle STRING | last STRING | upper STRING | back STRING
NULL      | NULL        | NULL        | NULL          | NULL        | NULL         | NULL
""        | 0           | 0           | ""            | ""          | ""           | ""
Räikkönen | 9           | 11          | äi            | n           | RÄIKKÖNEN    | nenökkiäR

SELECT s, s LIKE '%pit%stop%' AS both, s LIKE '_ox' AS box, s LIKE r'%\%' AS percent
FROM UNNEST(['a pit stop', 'stop pit', 'böx', 'box', '100%']) AS s ORDER BY s;
----
s STRING   | both BOOL | box BOOL | percent BOOL
100%       | false     | false    | true
a pit stop | true      | false    | false
box        | false     | true     | false
böx        | false     | false    | false
stop pit   | false     | false    | false

# The pattern may change from row to row.
SELECT p, 'abc' LIKE p AS matches FROM UNNEST(['a%', '%b', '___', NULL]) AS p ORDER BY p;
----
p STRING | matches BOOL
NULL     | NULL
%b       | false
___      | true
a%       | true

SELECT 'a' LIKE p FROM UNNEST(['a\\']) AS p;
----
OUT_OF_RANGE: LIKE pattern ends with a backslash: "a\"

SELECT TRIM(s) || '.' AS trimmed, RTRIM(s, ' ,b') || '.' AS stripped, LPAD(TRIM(s), 6, '*') AS padded, REPLACE(s, ',', ';') AS replaced, SPLIT(TRIM(s)) AS parts, STRPOS(s, 'b') AS b
FROM UNNEST([' a,b ']) AS s;
----
trimmed STRING | stripped STRING | padded STRING | replaced STRING | parts ARRAY<STRING> | b INT64
a,b.           | " a."           | ***a,b        | " a;b "         | ["a", "b"]          | 4

SELECT TO_HEX(b || b'\xff') AS hex, TO_BASE64(SUBSTR(b, 2)) AS base64, LENGTH(b) AS size, TO_HEX(UPPER(b)) AS upper
FROM UNNEST([CAST('aé' AS BYTES)]) AS b;
----
hex STRING | base64 STRING | size INT64 | upper STRING
61c3a9ff   | w6k=          | 3          | 41c3a9

SELECT REGEXP_CONTAINS(s, r'\d') AS digits, REGEXP_EXTRACT(s, r'lap (\d+)') AS lap, REGEXP_EXTRACT_ALL(s, r'\d+') AS numbers, REGEXP_REPLACE(s, r'(\w+) (\d+)', r'\2 \1') AS swapped
FROM UNNEST(['lap 12, car 44', 'red flag']) AS s ORDER BY s;
----
digits BOOL | lap STRING | numbers ARRAY<STRING> | swapped STRING
true        | 12         | ["12", "44"]          | 12 lap, 44 car
false       | NULL       | []                    | red flag

SELECT REGEXP_CONTAINS(s, '(') FROM UNNEST(['a']) AS s;
----
OUT_OF_RANGE: Invalid regular expression: "("
  Cause: missing closing ): (

SELECT REPEAT('ab', n) FROM UNNEST([1000000]) AS n;
----
OUT_OF_RANGE: The result of REPEAT is longer than the limit of 1 MiB

SELECT s, SAFE_CAST(s AS INT64) AS int, SAFE_CAST(s AS FLOAT64) AS float, SAFE_CAST(s AS NUMERIC) AS decimal, SAFE_CAST(s AS BOOL) AS bool
FROM UNNEST(['0x1f', '1.5e1', 'inf', 'TRUE']) AS s ORDER BY s;
----
s STRING | int INT64 | float FLOAT64 | decimal NUMERIC | bool BOOL
0x1f     | 31        | NULL          | NULL            | NULL
1.5e1    | NULL      | 15.0          | 15              | NULL
TRUE     | NULL      | NULL          | NULL            | true
inf      | NULL      | Infinity      | NULL            | NULL

SELECT CAST(x AS STRING) AS text FROM UNNEST([0.1, 1e15, 1 / 3]) AS x ORDER BY x;
----
text STRING
0.1
0.33333333333333331
1e+15

SELECT JSON ' {"b": 1.50, "a": [true], "b": 2} ' AS normal;
----
normal JSON
{"a":[true],"b":1.5}

SELECT LENGTH(NORMALIZE('\u00e9', NFD)) AS a, NORMALIZE_AND_CASEFOLD('\u2168', NFKC) AS b;
----
a INT64 | b STRING
2       | ix

# Other scalars are joined as their text, but never to BYTES.
SELECT CONCAT('lap ', 7, ' on ', DATE '2027-03-07', ': ', 1.5, TRUE) AS joined, 4 || 2 AS digits, 'a' || CAST(NULL AS INT64) AS none;
----
joined STRING                | digits STRING | none STRING
lap 7 on 2027-03-07: 1.5true | 42            | NULL

SELECT b'lap' || 7;
----
INVALID_ARGUMENT: No matching signature for || with (BYTES, INT64) [at 1:8]
  SELECT b'lap' || 7;
         ^^^^^^^^^^^
  Hint: It takes (STRING, STRING), (BYTES, BYTES), (ARRAY<T>, ARRAY<T>).
