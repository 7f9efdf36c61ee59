# Fields and subscripts give NULL for what is not there. Keys are case-sensitive.
SELECT j.a, j.A AS upper, j.a.b, j['a']['b'] AS by_key, j[0] AS first, j[-1] AS negative, j.a[1] AS second
FROM UNNEST([JSON '{"a": {"b": "é😀"}}', JSON '{"a": [1, 2.5]}', JSON '[null]', JSON '7', NULL]) AS j WITH OFFSET AS o ORDER BY o;
----
a JSON      | upper JSON | b JSON | by_key JSON | first JSON | negative JSON | second JSON
{"b":"é😀"} | NULL       | "é😀"  | "é😀"       | NULL       | NULL          | NULL
[1,2.5]     | NULL       | NULL   | NULL        | NULL       | NULL          | 2.5
NULL        | NULL       | NULL   | NULL        | null       | NULL          | NULL
NULL        | NULL       | NULL   | NULL        | NULL       | NULL          | NULL
NULL        | NULL       | NULL   | NULL        | NULL       | NULL          | NULL

SELECT (JSON '[1]')[OFFSET(0)];
----
INVALID_ARGUMENT: OFFSET cannot be used on JSON [at 1:8]
  SELECT (JSON '[1]')[OFFSET(0)];
         ^^^^^^^^^^^^^^^^^^^^^^^
  Hint: Write the key or the position alone, as in [0].

SELECT (JSON '[1]')[TRUE];
----
INVALID_ARGUMENT: No matching signature for a subscript on JSON with (JSON, BOOL) [at 1:8]
  SELECT (JSON '[1]')[TRUE];
         ^^^^^^^^^^^^^^^^^^
  Hint: It takes (JSON, INT64), (JSON, STRING).

# Enough rows for generated loops, with paths and options prepared once.
SELECT SUM(INT64(j.a[1])) AS total, COUNT(JSON_VALUE(j, '$.b')) AS texts, SUM(FLOAT64(JSON_SET(j, '$.c', x / 2).c)) AS halves, SUM(LAX_INT64(j.b)) AS lax, MAX(JSON_QUERY(TO_JSON_STRING(j), '$.a')) AS last, COUNTIF(JSON_TYPE(JSON_ARRAY()) = 'array') AS n
FROM (SELECT x, JSON_OBJECT('a', [0, x], 'b', IF(MOD(x, 2) = 0, CAST(x AS STRING), NULL)) AS j FROM UNNEST(GENERATE_ARRAY(1, 10000)) AS x);
----
total INT64 | texts INT64 | halves FLOAT64 | lax INT64 | last STRING | n INT64
50005000    | 5000        | 2.50025E7      | 25005000  | [0,9]       | 10000

# A STRING is read only as far as needed, and keeps its keys and numbers. A null in it is NULL.
SELECT JSON_VALUE('{"a": "b"', '$.a') AS cut, JSON_QUERY('{"k": 1.50, "k": 1e2, "a": "/"}', '$') AS kept, JSON_QUERY('{"a": null}', '$.a') AS text_null, JSON_QUERY(JSON '{"a": null}', '$.a') IS NULL AS json_null, JSON_VALUE('nonsense') AS bad, JSON_QUERY('{"a": [1,', '$.a') AS unfinished, JSON_VALUE('') AS empty;
----
cut STRING | kept STRING                | text_null STRING | json_null BOOL | bad STRING | unfinished STRING | empty STRING
b          | {"k":1.50,"k":1e2,"a":"/"} | NULL             | false          | NULL       | NULL              | NULL

SELECT JSON_VALUE(s, '$."a.b"') AS standard, JSON_EXTRACT_SCALAR(s, "$['a.b']") AS legacy, JSON_VALUE(s, '$.c') AS not_scalar, JSON_QUERY_ARRAY(s, '$.c') AS elements, JSON_VALUE_ARRAY(s, '$.c') AS scalars, JSON_VALUE_ARRAY(s, '$.d') AS nested, JSON_VALUE(s, '$."😀"') AS escaped, PARSE_JSON(s)['😀'] AS parsed
FROM (SELECT r'{"a.b": true, "c": [1, "x", null], "d": [[]], "\ud83d\ude00": "\u00e9"}' AS s);
----
standard STRING | legacy STRING | not_scalar STRING | elements ARRAY<STRING> | scalars ARRAY<STRING> | nested ARRAY<STRING> | escaped STRING | parsed JSON
true            | true          | NULL              | ["1", "\"x\"", "null"] | ["1", "x", NULL]      | NULL                 | é              | "é"

SELECT JSON_QUERY(JSON '[1]', '$[*]');
----
OUT_OF_RANGE: Invalid JSONPath: "$[*]"
  Cause: No key or position can be read at "[*]".
  Hint: Its steps are .key, [0] and ."any key". There are no wildcards, ranges or filters.

SELECT JSON_VALUE('{}', "$['a']");
----
OUT_OF_RANGE: Invalid JSONPath: "$['a']"
  Cause: No key or position can be read at "['a']".
  Hint: Its steps are .key, [0] and ."any key". There are no wildcards, ranges or filters.

SELECT JSON_VALUE(JSON '{}', 'lax $.a');
----
OUT_OF_RANGE: Invalid JSONPath: "lax $.a"
  Cause: It must start with $. Modes such as lax are not supported.

SELECT PARSE_JSON('[18446744073709551615, 1.10, -0.0, 1e15, 5e-324, 0e99999999999]') AS exact, PARSE_JSON('922337203685477580701', wide_number_mode => 'round') AS rounded, SAFE.PARSE_JSON('1e-400') AS tiny, SAFE.PARSE_JSON('{') AS bad;
----
exact JSON                                       | rounded JSON          | tiny JSON | bad JSON
[18446744073709551615,1.1,-0.0,1e+15,5e-324,0.0] | 9.223372036854776e+20 | NULL      | NULL

SELECT PARSE_JSON('922337203685477580701');
----
OUT_OF_RANGE: Invalid JSON value: "922337203685477580701"
  Cause: The number 922337203685477580701 would lose digits. To allow that, add wide_number_mode => 'round'.

SELECT PARSE_JSON('1', 'round');
----
INVALID_ARGUMENT: No matching signature for function PARSE_JSON with (STRING, STRING) [at 1:8]
  SELECT PARSE_JSON('1', 'round');
         ^^^^^^^^^^^^^^^^^^^^^^^^
  Hint: It takes (STRING, [wide_number_mode => STRING]).

SELECT FLOAT64(JSON '1', wide_number_mode => 'EXACT');
----
OUT_OF_RANGE: Invalid wide_number_mode: "EXACT"
  Hint: Write 'exact' or 'round', in lower case.

SELECT BOOL(JSON 'true') AS b, INT64(JSON '10.0') AS i, STRING(JSON '"a"') AS s, FLOAT32(JSON '16777217') AS f, SAFE.FLOAT64(JSON '9007199254740993', wide_number_mode => 'exact') AS wide, SAFE.INT64(JSON '9223372036854775808') AS big, INT64_ARRAY(JSON '[1, 1e2]') AS list, SAFE.STRING_ARRAY(JSON '["a", null]') AS holed;
----
b BOOL | i INT64 | s STRING | f FLOAT32   | wide FLOAT64 | big INT64 | list ARRAY<INT64> | holed ARRAY<STRING>
true   | 10      | a        | 1.6777216E7 | NULL         | NULL      | [1, 100]          | NULL

SELECT INT64(JSON '10.1');
----
OUT_OF_RANGE: The JSON value is not a whole number in the range of INT64: 10.1

SELECT j, JSON_TYPE(j) AS type, LAX_BOOL(j) AS b, LAX_INT64(j) AS i, LAX_FLOAT64(j) AS f, LAX_FLOAT32(j) AS narrow, LAX_STRING(j) AS s, LAX_INT64_ARRAY(j) AS list
FROM UNNEST(JSON_QUERY_ARRAY(JSON '[true, "TRue", "true ", 0, 10.0, 3.5, 1e100, "+1.5", "1.1e2", "-InfiNiTY", null, {}, [1, "x"]]')) AS j WITH OFFSET AS o ORDER BY o;
----
j JSON      | type STRING | b BOOL | i INT64 | f FLOAT64 | narrow FLOAT32 | s STRING  | list ARRAY<INT64>
true        | boolean     | true   | 1       | NULL      | NULL           | true      | NULL
"TRue"      | string      | true   | NULL    | NULL      | NULL           | TRue      | NULL
"true "     | string      | NULL   | NULL    | NULL      | NULL           | "true "   | NULL
0           | number      | false  | 0       | 0.0       | 0.0            | 0         | NULL
10.0        | number      | true   | 10      | 10.0      | 10.0           | 10        | NULL
3.5         | number      | true   | 4       | 3.5       | 3.5            | 3.5       | NULL
1e+100      | number      | true   | NULL    | 1.0E100   | NULL           | 1e+100    | NULL
"+1.5"      | string      | NULL   | 2       | 1.5       | 1.5            | +1.5      | NULL
"1.1e2"     | string      | NULL   | 110     | 110.0     | 110.0          | 1.1e2     | NULL
"-InfiNiTY" | string      | NULL   | NULL    | -Infinity | -Infinity      | -InfiNiTY | NULL
null        | null        | NULL   | NULL    | NULL      | NULL           | NULL      | NULL
{}          | object      | NULL   | NULL    | NULL      | NULL           | NULL      | NULL
[1,"x"]     | array       | NULL   | NULL    | NULL      | NULL           | NULL      | [1, NULL]

SELECT TO_JSON(s) AS json, TO_JSON(s, stringify_wide_numbers => TRUE) AS wide, TO_JSON_STRING(s) AS text
FROM (SELECT STRUCT(9007199254740993 AS z, NUMERIC '123.56' AS n, 1.0 AS f, CAST('-inf' AS FLOAT64) AS f, NULL) AS s);
----
json JSON                                         | wide JSON                                           | text STRING
{"":null,"f":1.0,"n":123.56,"z":9007199254740993} | {"":null,"f":1.0,"n":123.56,"z":"9007199254740993"} | {"z":"9007199254740993","n":"123.56","f":1,"f":"-Infinity","":null}

SELECT JSON_ARRAY(b'Google', DATE '2017-03-06', TIME '12:34:56.5', DATETIME '2017-03-06 12:34:56', TIMESTAMP '2017-03-06 12:34:56.789012Z', '"\x1f') AS scalars, JSON_ARRAY(INTERVAL -25 MONTH, INTERVAL '1 5:30' DAY TO MINUTE, INTERVAL '-10:20:30.52' HOUR TO SECOND, INTERVAL 0 DAY) AS intervals;
----
scalars JSON                                                                                            | intervals JSON
["R29vZ2xl","2017-03-06","12:34:56.500","2017-03-06T12:34:56","2017-03-06T12:34:56.789012Z","\"\u001f"] | ["P-2Y-1M","P1DT5H30M","PT-10H-20M-30.52S","P0Y"]

SELECT TO_JSON(NUMERIC '12345678901234567890.123');
----
OUT_OF_RANGE: JSON cannot hold 12345678901234567890.123 without losing digits
  Hint: TO_JSON(value, stringify_wide_numbers => TRUE) makes it a string.

SELECT SAFE_TO_JSON([NUMERIC '12345678901234567890.123']) AS safe, TO_JSON(NULL) IS NULL AS absent, TO_JSON_STRING(NULL) AS text, TO_JSON_STRING(1, NULL) AS unknown, REPLACE(TO_JSON_STRING(STRUCT([1, 2] AS a, JSON '{"b": [], "c": {}}' AS j), TRUE), '\n', '/') AS pretty;
----
safe JSON                    | absent BOOL | text STRING | unknown STRING | pretty STRING
["12345678901234567890.123"] | false       | null        | NULL           | {/  "a": [/    1,/    2/  ],/  "j": {/    "b": [],/    "c": {}/  }/}

SELECT JSON_OBJECT() AS none, JSON_OBJECT('b', 1, 'a', [TRUE], 'b', 2) AS pairs, JSON_OBJECT(['a', 'b'], [1, NULL]) AS arrays, SAFE.JSON_OBJECT(['a'], [1, 2]) AS uneven, SAFE.JSON_OBJECT(NULL, 1) AS no_key;
----
none JSON | pairs JSON         | arrays JSON      | uneven JSON | no_key JSON
{}        | {"a":[true],"b":1} | {"a":1,"b":null} | NULL        | NULL

SELECT JSON_OBJECT('a', 1, 'b');
----
INVALID_ARGUMENT: No matching signature for function JSON_OBJECT with (STRING, INT64, STRING) [at 1:8]
  SELECT JSON_OBJECT('a', 1, 'b');
         ^^^^^^^^^^^^^^^^^^^^^^^^
  Hint: It takes ([STRING, ANY, ...]), (ARRAY<STRING>, ARRAY<T>).

SELECT JSON_SET(JSON '{"a": 1}', '$.b', 2, '$.a.c', 100, NULL, 0, '$.d[2].e', 'x') AS made, JSON_SET(JSON '{"a": 1}', '$.a', NULL, '$.b', 2, create_if_missing => FALSE) AS replaced, JSON_SET(JSON 'null', '$[0][1]', 1) AS from_null, JSON_SET(JSON '1', '$', 2, create_if_missing => NULL) AS same, JSON_SET(NULL, '$', 2) IS NULL AS nothing;
----
made JSON                               | replaced JSON | from_null JSON | same JSON | nothing BOOL
{"a":1,"b":2,"d":[null,null,{"e":"x"}]} | {"a":null}    | [[null,1]]     | 1         | true

SELECT JSON_SET(JSON '[]', '$[2000000000]', 1);
----
OUT_OF_RANGE: Position 2000000000 is too far past the end of the JSON array
  Cause: One call pads arrays with at most 1000000 nulls.

SELECT JSON_SET(JSON '{}', '$' || REPEAT('.a', 500), [1]);
----
OUT_OF_RANGE: JSON cannot be nested more than 500 levels deep

SELECT JSON_ARRAY_APPEND(JSON '{"a": null, "b": 1}', '$.a', [1, 2], '$.b', 3, '$.c', 4) AS appended, JSON_ARRAY_APPEND(JSON '[]', '$', [1], append_each_element => FALSE) AS whole, JSON_ARRAY_INSERT(JSON '["a"]', '$[0]', [1, 2], '$[4]', 3, '$', 4) AS inserted, JSON_ARRAY_INSERT(JSON '{"a": null}', '$.a[2]', 10) AS padded, JSON_REMOVE(JSON '[1, {"a": 1}, 3]', '$[0]', '$[0].a', '$[5]', NULL) AS removed;
----
appended JSON     | whole JSON | inserted JSON    | padded JSON          | removed JSON
{"a":[1,2],"b":1} | [[1]]      | [1,2,"a",null,3] | {"a":[null,null,10]} | [{},3]

SELECT JSON_REMOVE(JSON '1', '$');
----
OUT_OF_RANGE: JSON_REMOVE cannot remove $, which is the whole value

SELECT JSON_STRIP_NULLS(j) AS plain, JSON_STRIP_NULLS(j, remove_empty => TRUE) AS empties, JSON_STRIP_NULLS(j, include_arrays => FALSE, remove_empty => TRUE) AS objects, JSON_STRIP_NULLS(j, '$.a', remove_empty => TRUE) AS part
FROM (SELECT JSON '{"a": {"b": {"c": null}}, "d": [null], "e": [], "f": 1}' AS j);
----
plain JSON                         | empties JSON | objects JSON              | part JSON
{"a":{"b":{}},"d":[],"e":[],"f":1} | {"f":1}      | {"d":[null],"e":[],"f":1} | {"a":null,"d":[null],"e":[],"f":1}

SELECT JSON_KEYS(j) AS strict, JSON_KEYS(j, 1) AS top, JSON_KEYS(j, mode => 'lax') AS lax, JSON_KEYS(j, NULL, mode => 'lax recursive') AS deep, JSON_FLATTEN(j.a) AS flat
FROM (SELECT JSON '{"a": [{"b": 1}, [{"c": 2}]], "x.y": {"z": 1}}' AS j);
----
strict ARRAY<STRING>          | top ARRAY<STRING> | lax ARRAY<STRING>                    | deep ARRAY<STRING>                          | flat ARRAY<JSON>
["\"x.y\"", "\"x.y\".z", "a"] | ["\"x.y\"", "a"]  | ["\"x.y\"", "\"x.y\".z", "a", "a.b"] | ["\"x.y\"", "\"x.y\".z", "a", "a.b", "a.c"] | [{"b":1}, {"c":2}]

SELECT JSON_CONTAINS(j, JSON '{"a": [2.0, 1, 1]}') AS yes, JSON_CONTAINS(j, JSON '{"a": 1}') AS nested_scalar, JSON_CONTAINS(j.a, JSON '1') AS top_scalar, JSON_CONTAINS(j.a, JSON '[3]') AS too_deep, JSON_CONTAINS(j, JSON '{}') AS empty
FROM (SELECT JSON '{"a": [1, 2, [3]], "b": null}' AS j);
----
yes BOOL | nested_scalar BOOL | top_scalar BOOL | too_deep BOOL | empty BOOL
true     | false              | true            | false         | true

# Single quotes and trailing commas pass in a STRING that is extracted from, but make no JSON value.
SELECT JSON_VALUE(text, '$.car.tyre') AS scalar, JSON_QUERY(text, '$.car') AS part, SAFE.PARSE_JSON(text) AS parsed
FROM UNNEST(['''{'car': {'tyre': 'a "soft" one', "laps": 12,}}''']) AS text;
----
scalar STRING | part STRING                         | parsed JSON
a "soft" one  | {"tyre":"a \"soft\" one","laps":12} | NULL
