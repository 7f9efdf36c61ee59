SELECT * EXCEPT (b) REPLACE (a * 10 AS a, 'new' AS c), b FROM (SELECT 1 AS a, 2 AS b, 3 AS c);
----
a INT64 | c STRING | b INT64
10      | new      | 2

SELECT t.* EXCEPT (s), s.*, STRUCT(a + 1 AS next).* FROM (SELECT 1 AS a, STRUCT(2 AS x, 3 AS y) AS s) AS t;
----
a INT64 | x INT64 | y INT64 | next INT64
1       | 2       | 3       | 2

# The struct before .* is computed once for all its fields.
SELECT a = b AS same FROM (SELECT (SELECT AS STRUCT r AS a, r AS b FROM (SELECT RAND() AS r)).*);
----
same BOOL
true

SELECT ARRAY_AGG(STRUCT(x, -x AS y) ORDER BY x DESC)[OFFSET(0)].* FROM UNNEST([1, 3, 2]) AS x;
----
x INT64 | y INT64
3       | -3

SELECT CAST(NULL AS STRUCT<a INT64, b STRING>).*;
----
a INT64 | b STRING
NULL    | NULL

SELECT * EXCEPT (lapp) FROM (SELECT 1 AS lap, 2 AS pit);
----
INVALID_ARGUMENT: Column lapp in SELECT * EXCEPT does not exist [at 1:18]
  SELECT * EXCEPT (lapp) FROM (SELECT 1 AS lap, 2 AS pit);
                   ^^^^
  Hint: Did you mean lap?

SELECT * EXCEPT (a) FROM (SELECT 1 AS a);
----
INVALID_ARGUMENT: This * stands for no columns [at 1:8]
  SELECT * EXCEPT (a) FROM (SELECT 1 AS a);
         ^^^^^^^^^^^^

SELECT * EXCEPT (a) REPLACE (1 AS a) FROM (SELECT 1 AS a, 2 AS b);
----
INVALID_ARGUMENT: Column a appears twice among EXCEPT and REPLACE [at 1:35]
  SELECT * EXCEPT (a) REPLACE (1 AS a) FROM (SELECT 1 AS a, 2 AS b);
                                    ^

SELECT *;
----
INVALID_ARGUMENT: SELECT * needs a FROM clause [at 1:8]
  SELECT *;
         ^

SELECT a.* FROM (SELECT 1 AS a);
----
INVALID_ARGUMENT: Cannot expand a value of type INT64 with .* [at 1:8]
  SELECT a.* FROM (SELECT 1 AS a);
         ^^^
  Cause: Only tables and structs have columns or fields.

# In a value table the alias is the value, and a struct's fields are the columns.
SELECT v, v.a, b, * FROM (SELECT AS STRUCT 1 AS a, 'x' AS b) AS v;
----
v STRUCT<a INT64, b STRING> | a INT64 | b STRING | a INT64 | b STRING
{1, "x"}                    | 1       | x        | 1       | x

SELECT v + 1 AS next, * FROM (SELECT AS VALUE 41 AS forgotten) AS v;
----
next INT64 | v INT64
42         | 41

SELECT AS VALUE 1, 2;
----
INVALID_ARGUMENT: SELECT AS VALUE takes one column, not 2 [at 1:20]
  SELECT AS VALUE 1, 2;
                     ^
  Hint: SELECT AS STRUCT makes one value of several.

# The two zeros are one value, and so are all NaNs. ABS hides which zero stands for both.
SELECT ABS(x) AS x FROM (SELECT DISTINCT x FROM UNNEST([0.0, -0.0, NULL, NULL, CAST('nan' AS FLOAT64), CAST('nan' AS FLOAT64)]) AS x);
----
x FLOAT64
0.0
NULL
NaN

SELECT ARRAY(SELECT DISTINCT AS STRUCT x, x > 1 AS big FROM UNNEST([2, 1, 2]) AS x ORDER BY x DESC) AS pairs;
----
pairs ARRAY<STRUCT<x INT64, big BOOL>>
[{2, true}, {1, false}]

SELECT DISTINCT JSON '1';
----
INVALID_ARGUMENT: SELECT DISTINCT is not defined for JSON [at 1:17]
  SELECT DISTINCT JSON '1';
                  ^^^^^^^^
  Cause: Values of that type cannot be grouped.
