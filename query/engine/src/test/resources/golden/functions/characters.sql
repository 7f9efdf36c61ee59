SELECT ASCII('abc') AS a, ASCII('') AS empty, ASCII(b'\xff') AS byte, UNICODE('âb') AS u, UNICODE('') AS none, CHR(1076) AS c, TO_CODE_POINTS('a😀') AS points, TO_CODE_POINTS(b'\x00\xff') AS bytes;
----
a INT64 | empty INT64 | byte INT64 | u INT64 | none INT64 | c STRING | points ARRAY<INT64> | bytes ARRAY<INT64>
97      | 0           | 255        | 226     | 0          | д        | [97, 128512]        | [0, 255]

SELECT ASCII('é');
----
OUT_OF_RANGE: The first character of "é" is not ASCII
  Hint: UNICODE gives the code point of any character.

SELECT CHR(0xD800);
----
OUT_OF_RANGE: Invalid code point: 55296
  Cause: A character is from 0 to 0xD7FF, or from 0xE000 to 0x10FFFF.

SELECT CODE_POINTS_TO_STRING([65, 255, 0x1F600]) AS s, CODE_POINTS_TO_STRING([65, NULL]) AS n, CODE_POINTS_TO_BYTES([65, 255]) AS b, SAFE.CODE_POINTS_TO_BYTES([256]) AS big, SAFE.CHR(0x110000) AS past, SAFE.CHR(-1) AS negative;
----
s STRING | n STRING | b BYTES  | big BYTES | past STRING | negative STRING
Aÿ😀     | NULL     | b"A\xff" | NULL      | NULL        | NULL

SELECT INITCAP('tHe dog BARKS loudly+friendly') AS a, INITCAP("éCOLE d'été") AS b, INITCAP('one1two2THREE', '12') AS c, INITCAP('ab CD', '') AS d, INITCAP('a', NULL) AS e;
----
a STRING                      | b STRING    | c STRING      | d STRING | e STRING
The Dog Barks Loudly+Friendly | École D'été | One1Two2Three | Ab cd    | NULL

SELECT TRANSLATE('a cookie é', 'coé', 'k😀') AS s, TRANSLATE(b'\xff\x01', b'\xff', b'\x80') AS b, TRANSLATE('ab', 'ab', 'ba') AS swapped;
----
s STRING      | b BYTES     | swapped STRING
"a k😀😀kie " | b"\x80\x01" | ba

SELECT TRANSLATE('apple', 'aa', 'bc');
----
OUT_OF_RANGE: The source of TRANSLATE has a character twice: "aa"

# H and W do not part two letters of one sound, and a vowel does.
SELECT SOUNDEX('Ashcraft') AS a, SOUNDEX('Tymczak') AS b, SOUNDEX('Pfister') AS c, SOUNDEX('apple') AS d, SOUNDEX('é 1 [@') AS e, SOUNDEX('Lee') AS f;
----
a STRING | b STRING | c STRING | d STRING | e STRING | f STRING
A261     | T522     | P236     | a140     | ""       | L000

SELECT TO_CODE_POINTS(NORMALIZE('e\u0302')) AS nfc, NORMALIZE_AND_CASEFOLD('Straße') AS folded, NORMALIZE_AND_CASEFOLD('ΣΑΣ') = NORMALIZE_AND_CASEFOLD('σας') AS sigma;
----
nfc ARRAY<INT64> | folded STRING | sigma BOOL
[234]            | strasse       | true

SELECT EDIT_DISTANCE('kitten', 'sitting') AS a, EDIT_DISTANCE('', 'abc') AS b, EDIT_DISTANCE('é', 'e') AS text, EDIT_DISTANCE(b'é', b'e') AS bytes, EDIT_DISTANCE('abcdefg', 'xyz', max_distance => 2) AS capped, EDIT_DISTANCE('abcdef', 'bcdefa', max_distance => 3) AS under;
----
a INT64 | b INT64 | text INT64 | bytes INT64 | capped INT64 | under INT64
3       | 3       | 1          | 2           | 2            | 2

SELECT EDIT_DISTANCE('a', 'b', max_distance => -1);
----
OUT_OF_RANGE: The max_distance of EDIT_DISTANCE is negative: -1

SELECT EDIT_DISTANCE(REPEAT('a', 100000), REPEAT('b', 100000));
----
OUT_OF_RANGE: The values are too long for EDIT_DISTANCE
  Hint: A smaller max_distance allows longer values.

SELECT EDIT_DISTANCE(REPEAT('ab', 100000), REPEAT('ba', 100000), max_distance => 5) AS long;
----
long INT64
2

SELECT start, SPLIT_SUBSTR('a.b.c.d', '.', start) AS rest, SPLIT_SUBSTR('a.b.c.d', '.', start, 2) AS two FROM UNNEST([-5, -2, -1, 0, 2, 4, 5]) AS start ORDER BY start;
----
start INT64 | rest STRING | two STRING
-5          | a.b.c.d     | a.b
-2          | c.d         | c.d
-1          | d           | d
0           | a.b.c.d     | a.b
2           | b.c.d       | b.c
4           | d           | d
5           | ""          | ""

SELECT SPLIT_SUBSTR('a***b***c', '**', 2, 2) AS overlapping, SPLIT_SUBSTR('a.b', '.', 1, 0) AS none, SAFE.SPLIT_SUBSTR('a.b', '.', 1, -1) AS negative;
----
overlapping STRING | none STRING | negative STRING
*b***c             | ""          | NULL
