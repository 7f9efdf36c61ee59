SELECT TO_BASE32(b'abcde\xff') AS text, FROM_BASE32('MFRGGZDF74======') AS padded, FROM_BASE32('mfrggzdf74') AS bare;
----
text STRING      | padded BYTES | bare BYTES
MFRGGZDF74====== | b"abcde\xff" | b"abcde\xff"

SELECT FROM_BASE32('M1');
----
OUT_OF_RANGE: Invalid base32: "M1"

SELECT TO_HEX(MD5('abc')) AS md5, TO_HEX(SHA1(b'abc')) AS sha1, TO_HEX(SHA256(SUBSTR('xabc', 2))) AS sha256, LEFT(TO_HEX(SHA512('abc')), 16) AS sha512;
----
md5 STRING                       | sha1 STRING                              | sha256 STRING                                                    | sha512 STRING
900150983cd24fb0d6963f7d28e17f72 | a9993e364706816aba3e25717850c26c9cd0d89d | ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad | ddaf35a193617aba

SELECT FARM_FINGERPRINT('1footrue') AS text, FARM_FINGERPRINT(b'2applefalse') AS bytes, FARM_FINGERPRINT('3true') AS short;
----
text INT64           | bytes INT64         | short INT64
-1541654101129638711 | 2794438866806483259 | -4880158226897771312

SELECT BIT_REVERSE(100, TRUE) AS a, BIT_REVERSE(100, FALSE) AS b, BIT_REVERSE(-100, TRUE) AS c, BIT_REVERSE(-100, FALSE) AS d;
----
a INT64             | b INT64             | c INT64              | d INT64
1369094286720630784 | 2738188573441261568 | -7133701809754865665 | 4179340454199820287

SELECT TO_BASE64(ZSTD_COMPRESS('string_value')) AS frame, ZSTD_DECOMPRESS_TO_STRING(FROM_BASE64('KLUv/SALWQAAYnl0ZXNfdmFsdWU=')) AS text, ZSTD_DECOMPRESS_TO_BYTES(ZSTD_COMPRESS(b'')) AS empty;
----
frame STRING                 | text STRING | empty BYTES
KLUv/SAMYQAAc3RyaW5nX3ZhbHVl | bytes_value | b""

SELECT LOGICAL_AND(ZSTD_DECOMPRESS_TO_STRING(ZSTD_COMPRESS(text, level => level)) = text) AS same FROM UNNEST([-5, 0, 3, 22]) AS level, UNNEST([REPEAT('pit é', 50000)]) AS text;
----
same BOOL
true

SELECT ZSTD_DECOMPRESS_TO_BYTES(ZSTD_COMPRESS(b'bytes'), size_limit => 4);
----
OUT_OF_RANGE: The decompressed value is longer than the size_limit of 4

SELECT SAFE.ZSTD_COMPRESS('a', level => 23) AS level, SAFE.ZSTD_DECOMPRESS_TO_BYTES(b'not zstd') AS junk, SAFE.ZSTD_DECOMPRESS_TO_STRING(ZSTD_COMPRESS(b'\xff')) AS not_text, SAFE.ZSTD_DECOMPRESS_TO_BYTES(LEFT(ZSTD_COMPRESS('abcdef'), 12)) AS cut;
----
level BYTES | junk BYTES | not_text STRING | cut BYTES
NULL        | NULL       | NULL            | NULL

SELECT text, SAFE.PARSE_NUMERIC(text) AS number FROM UNNEST(['  -  12.34 ', '12.34e-1-', ' 1,2,,3,.45 + ', '.1234', '1.', '1.0123456789', ',,,.1', '1 2', ' e1', '- 1 -', '1.2,3', '1e29', '.', '']) AS text WITH OFFSET AS i ORDER BY i;
----
text STRING      | number NUMERIC
"  -  12.34 "    | -12.34
12.34e-1-        | -1.234
" 1,2,,3,.45 + " | 123.45
.1234            | 0.1234
1.               | 1
1.0123456789     | 1.012345679
,,,.1            | NULL
1 2              | NULL
" e1"            | NULL
- 1 -            | NULL
1.2,3            | NULL
1e29             | NULL
.                | NULL
""               | NULL

SELECT PARSE_BIGNUMERIC('1,000e30-') AS big;
----
big BIGNUMERIC
-1000000000000000000000000000000000

# A frame need not state its size.
SELECT ZSTD_DECOMPRESS_TO_STRING(frame) AS text, SAFE.ZSTD_DECOMPRESS_TO_STRING(frame, size_limit => 2) AS limited FROM UNNEST([b'\x28\xb5\x2f\xfd\x00\x58\x19\x00\x00abc']) AS frame;
----
text STRING | limited STRING
abc         | NULL

# High levels use a window of many megabytes.
SELECT LENGTH(ZSTD_DECOMPRESS_TO_BYTES(ZSTD_COMPRESS(REPLACE(REPEAT('a', 40), 'a', REPEAT('abcd', 250000)), level => 20))) AS size;
----
size INT64
40000000
