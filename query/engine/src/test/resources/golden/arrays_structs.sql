SELECT a[0] AS bare, a[OFFSET(1)] AS second, a[ORDINAL(1)] AS first, a[SAFE_OFFSET(2)] AS past, a[SAFE_ORDINAL(0)] AS before, a[OFFSET(NULL)] AS unknown
FROM (SELECT ['x', 'y'] AS a);
----
bare STRING | second STRING | first STRING | past STRING | before STRING | unknown STRING
x           | y             | x            | NULL        | NULL          | NULL

SELECT [1][OFFSET(1)];
----
OUT_OF_RANGE: OFFSET(1) is out of bounds for an array of length 1
  Hint: SAFE_OFFSET gives NULL instead.

SELECT [1][OFFSET('0')];
----
INVALID_ARGUMENT: An array subscript must have type INT64, not STRING [at 1:19]
  SELECT [1][OFFSET('0')];
                    ^^^
  Hint: Convert it with CAST(... AS INT64).

SELECT 'abc'[0];
----
INVALID_ARGUMENT: A value of type STRING cannot take a subscript [at 1:8]
  SELECT 'abc'[0];
         ^^^^^^^^
  Cause: Only arrays, structs and JSON can.

SELECT ARRAY<FLOAT64>[1, NULL] AS a, ARRAY<DATE>['2027-01-04'] AS b, [] AS c, [1] || [2] AS d;
----
a ARRAY<FLOAT64> | b ARRAY<DATE> | c ARRAY<INT64> | d ARRAY<INT64>
[1.0, NULL]      | [2027-01-04]  | []             | [1, 2]

SELECT [1, 'a'];
----
INVALID_ARGUMENT: The elements of the array have no common type: INT64, STRING [at 1:12]
  SELECT [1, 'a'];
             ^^^
  Hint: Convert one of them with CAST.

SELECT ARRAY<INT64>[1.5];
----
INVALID_ARGUMENT: An element of the array must have type INT64, not FLOAT64 [at 1:21]
  SELECT ARRAY<INT64>[1.5];
                      ^^^
  Hint: Convert it with CAST(... AS INT64).

SELECT [[1]];
----
INVALID_ARGUMENT: Cannot make an array of ARRAY<INT64> [at 1:8]
  SELECT [[1]];
         ^^^^^
  Cause: An array cannot hold arrays directly.
  Hint: Wrap each inner array in a STRUCT.

SELECT [1, 2] = [1, 2] AS a, [1] = [1, 2] AS b, [1, NULL] = [1, NULL] AS c, [1, NULL] = [2, NULL] AS d;
----
a BOOL | b BOOL | c BOOL | d BOOL
true   | false  | NULL   | false

SELECT STRUCT(x, x + 1, 3 AS z) AS a, (x, 'b') AS b, STRUCT<d DATE, FLOAT64>('2027-01-04', x) AS c, STRUCT() AS d FROM (SELECT 1 AS x);
----
a STRUCT<x INT64, INT64, z INT64> | b STRUCT<INT64, STRING> | c STRUCT<d DATE, FLOAT64> | d STRUCT<>
{1, 2, 3}                         | {1, "b"}                | {2027-01-04, 1.0}         | {}

# Structs coerce field by field, and take the names of the first.
SELECT [STRUCT(1 AS a, NULL AS b), (2.5, 'x'), NULL] AS structs;
----
structs ARRAY<STRUCT<a FLOAT64, b STRING>>
[{1.0, NULL}, {2.5, "x"}, NULL]

SELECT IF(FALSE, s, t) AS chosen, s = t AS same FROM (SELECT STRUCT(1.0 AS a) AS s, STRUCT(1 AS b) AS t);
----
chosen STRUCT<a FLOAT64> | same BOOL
{1.0}                    | true

SELECT (1, NULL) = (1, NULL) AS a, (1, NULL) = (2, NULL) AS b, (1, NULL) IS NOT DISTINCT FROM (1, NULL) AS c, (1, 2) IN ((1, 3), (1, 2)) AS d;
----
a BOOL | b BOOL | c BOOL | d BOOL
NULL   | false  | true   | true

SELECT (1, 2) < (1, 3);
----
INVALID_ARGUMENT: < is not defined for STRUCT<INT64, INT64> [at 1:8]
  SELECT (1, 2) < (1, 3);
         ^^^^^^^^^^^^^^^
  Cause: Values of that type cannot be ordered.

SELECT (1, 2) = (1, 2, 3);
----
INVALID_ARGUMENT: The operands of = have no common type: STRUCT<INT64, INT64>, STRUCT<INT64, INT64, INT64> [at 1:17]
  SELECT (1, 2) = (1, 2, 3);
                  ^^^^^^^^^
  Hint: Convert one of them with CAST.

SELECT s.a.b AS b, s[1] AS by_offset, s[ORDINAL(2)] AS by_ordinal, CAST(NULL AS STRUCT<a INT64>).a FROM (SELECT STRUCT(STRUCT(1 AS b) AS a, 'x') AS s);
----
b INT64 | by_offset STRING | by_ordinal STRING | a INT64
1       | x                | x                 | NULL

SELECT STRUCT(1 AS tyre).tire;
----
INVALID_ARGUMENT: Field tire does not exist in STRUCT<tyre INT64> [at 1:26]
  SELECT STRUCT(1 AS tyre).tire;
                           ^^^^
  Hint: Did you mean tyre?

SELECT STRUCT(1 AS a, 2 AS a).a;
----
INVALID_ARGUMENT: Field a is ambiguous in STRUCT<a INT64, a INT64> [at 1:31]
  SELECT STRUCT(1 AS a, 2 AS a).a;
                                ^
  Hint: Take a field by its place with [OFFSET(n)].

SELECT (1, 2)[2];
----
INVALID_ARGUMENT: There is no field at position 2 in STRUCT<INT64, INT64> [at 1:15]
  SELECT (1, 2)[2];
                ^

SELECT a.x FROM (SELECT [STRUCT(1 AS x)] AS a);
----
INVALID_ARGUMENT: Cannot access field x on a value of type ARRAY<STRUCT<x INT64>> [at 1:10]
  SELECT a.x FROM (SELECT [STRUCT(1 AS x)] AS a);
           ^
  Hint: Take one element with [OFFSET(n)], or all of them with UNNEST.

SELECT STRUCT<a INT64>(1, 2);
----
INVALID_ARGUMENT: STRUCT<a INT64> needs one value for each field, but was given 2 [at 1:8]
  SELECT STRUCT<a INT64>(1, 2);
         ^^^^^^^^^^^^^^^^^^^^^
