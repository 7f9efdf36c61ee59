SELECT x, CASE WHEN x > 1 THEN 'big' WHEN x > 0 THEN 'small' END AS a, CASE x WHEN 1 THEN 0.5 WHEN NULL THEN 1 ELSE x END AS b, IF(x = 1, 'one', 'other') AS c
FROM UNNEST([1, 2, NULL]) AS x ORDER BY x;
----
x INT64 | a STRING | b FLOAT64 | c STRING
NULL    | NULL     | NULL      | other
1       | small    | 0.5       | one
2       | big      | 2.0       | other

SELECT IFNULL(NULL, 1) AS a, COALESCE(NULL, NULL, 'c') AS b, NULLIF(1, 1) AS c, NULLIF(1, 2.5) AS d, NULLIF(1, NULL) AS e, COALESCE(NULL) AS f;
----
a INT64 | b STRING | c INT64 | d FLOAT64 | e INT64 | f INT64
1       | c        | NULL    | 1.0       | 1       | NULL

# What is not chosen is not evaluated.
SELECT IF(x = 0, 0, 1 / x) AS a, COALESCE(x, 1 / x) AS b, CASE x WHEN 0 THEN 'zero' ELSE ERROR('not zero') END AS c FROM UNNEST([0]) AS x;
----
a FLOAT64 | b FLOAT64 | c STRING
0.0       | 0.0       | zero

SELECT IFERROR(1 / x, -1) AS a, NULLIFERROR(1 / x) AS b, IFERROR(ERROR('a'), 'b') AS c FROM UNNEST([0]) AS x;
----
a FLOAT64 | b FLOAT64 | c STRING
-1.0      | NULL      | b

# SAFE. catches the function's own error, and not its argument's.
SELECT SAFE.MOD(1, x) AS a FROM UNNEST([0]) AS x;
----
a INT64
NULL

SELECT SAFE.ABS(1 / x) FROM UNNEST([0]) AS x;
----
OUT_OF_RANGE: Division by zero: 1 / 0

SELECT b, b IS TRUE AS t, b IS NOT FALSE AS nf, b IS UNKNOWN AS u, b IS NOT NULL AS nn, b IS DISTINCT FROM TRUE AS d, b AND NULL AS a, b OR NULL AS o
FROM UNNEST([TRUE, FALSE, NULL]) AS b ORDER BY b;
----
b BOOL | t BOOL | nf BOOL | u BOOL | nn BOOL | d BOOL | a BOOL | o BOOL
NULL   | false  | true    | true   | false   | true   | NULL   | NULL
false  | false  | false   | false  | true    | true   | false  | NULL
true   | true   | true    | false  | true    | false  | NULL   | true

SELECT 2 BETWEEN 1 AND 2.5 AS a, 2 NOT BETWEEN 3 AND NULL AS b, 2 BETWEEN 1 AND NULL AS c, 1 IN (2, NULL) AS d, 1 NOT IN (2, 3.5) AS e;
----
a BOOL | b BOOL | c BOOL | d BOOL | e BOOL
true   | true   | NULL   | NULL   | true

# An operand that is compared twice is evaluated once.
SELECT COUNTIF(CASE RAND() < 0.5 WHEN TRUE THEN FALSE WHEN FALSE THEN FALSE ELSE TRUE END) AS neither FROM UNNEST(GENERATE_ARRAY(1, 200));
----
neither INT64
0

SELECT CASE WHEN TRUE THEN 1 ELSE 'a' END;
----
INVALID_ARGUMENT: The results of CASE have no common type: INT64, STRING [at 1:35]
  SELECT CASE WHEN TRUE THEN 1 ELSE 'a' END;
                                    ^^^
  Hint: Convert one of them with CAST.

SELECT IF(1, 2, 3);
----
INVALID_ARGUMENT: The condition of IF must have type BOOL, not INT64 [at 1:11]
  SELECT IF(1, 2, 3);
            ^
  Hint: Convert it with CAST(... AS BOOL).

SELECT IFNULL(1);
----
INVALID_ARGUMENT: No matching signature for function IFNULL with (INT64) [at 1:8]
  SELECT IFNULL(1);
         ^^^^^^^^^
  Hint: It takes (T, T).

SELECT 1 IS TRUE;
----
INVALID_ARGUMENT: The operand of IS TRUE must have type BOOL, not INT64 [at 1:8]
  SELECT 1 IS TRUE;
         ^
  Hint: Convert it with CAST(... AS BOOL).

SELECT NOT 'a';
----
INVALID_ARGUMENT: The operand of NOT must have type BOOL, not STRING [at 1:12]
  SELECT NOT 'a';
             ^^^
  Hint: Convert it with CAST(... AS BOOL).

SELECT IFERROR((SELECT x FROM UNNEST([1, 2]) AS x), -1) AS a;
----
a INT64
-1

# An outer filter raises no error for a row that an inner one removes.
SELECT * FROM (SELECT x FROM UNNEST([0, 1, 1]) AS x GROUP BY x HAVING COUNT(*) > 1) WHERE 1 / x > 0;
----
x INT64
1

SELECT * FROM (SELECT x FROM UNNEST([0, 1]) AS x WHERE x NOT IN (SELECT 0)) WHERE 1 / x > 0;
----
x INT64
1

SELECT * FROM (SELECT x FROM UNNEST([0, 1]) AS x WHERE x > (SELECT MIN(y) FROM UNNEST([0]) AS y)) WHERE 1 / x > 0;
----
x INT64
1

SELECT x FROM UNNEST([0, 1]) AS x WHERE x IN (SELECT 1) AND 1 / x > 0;
----
x INT64
1
