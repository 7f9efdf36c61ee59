DEFINE TABLE sales(path = 'examples/sales.csv');
----
OK

# Constants are folded.
EXPLAIN SELECT quantity * (2 + 3) AS n, UPPER('a') || 'b' AS s, IF(1 < 2, city, product) AS place FROM sales
WHERE TRUE AND sold_on < DATE_ADD(DATE '2026-03-01', INTERVAL 1 MONTH);
----
Mode: centralized
Fragment 0 [single]
  Project n := quantity * 5, s := 'Ab', city  (~12 rows)
  Filter sold_on < '2026-04-01'  (~12 rows)
  Scan examples/sales.csv [sold_on, city, quantity]  (~30 rows)

# One that fails is left for the row that reaches it, and RAND is no constant.
EXPLAIN SELECT IF(x > 0, 1 / 0, RAND()) AS y FROM UNNEST([0]) AS x;
----
Mode: centralized
Fragment 0 [single]
  Project y := CASE WHEN x > 0 THEN 1.0 / 0.0 ELSE RAND() END  (~1 rows)
  Array join array AS x  (~1 rows)
  Project array := [0]  (~1 rows)
  Rows 1 []  (~1 rows)

# A condition that no row passes removes the scan.
EXPLAIN SELECT city FROM sales WHERE 1 = 2;
----
Mode: centralized
Fragment 0 [single]
  Rows 0 [city]  (~1 rows)

# A filter moves down to the scan through a subquery, and only the columns in use are read.
EXPLAIN SELECT city FROM (SELECT *, amount * 2 AS twice FROM sales) WHERE quantity > 3;
----
Mode: centralized
Fragment 0 [single]
  Project city  (~23 rows)
  Filter quantity > 3  (~23 rows)
  Scan examples/sales.csv [city, quantity]  (~30 rows)

EXPLAIN SELECT COUNT(*) AS n FROM sales;
----
Mode: centralized
Fragment 0 [single]
  Aggregate: count := COUNT(*)  (~1 rows)
  Scan examples/sales.csv []  (~30 rows)

# A filter on a key goes below the grouping. One on an aggregate stays above.
EXPLAIN SELECT country, SUM(quantity) AS n FROM sales GROUP BY country HAVING country != 'PT' AND n > 5;
----
Mode: centralized
Fragment 0 [single]
  Filter sum > 5  (~2 rows)
  Aggregate by country: sum := SUM(quantity)  (~8 rows)
  Filter country != 'PT'  (~29 rows)
  Scan examples/sales.csv [country, quantity]  (~30 rows)

# A filter goes into each side of a union.
EXPLAIN SELECT * FROM (SELECT city AS name FROM sales UNION ALL SELECT product FROM sales) WHERE name = 'Cap';
----
Mode: centralized
Fragment 0 [single]
  Union all [name]  (~2 rows)
  +- Filter city = 'Cap'  (~1 rows)
  |  Scan examples/sales.csv [city]  (~30 rows)
  +- Filter product = 'Cap'  (~1 rows)
     Scan examples/sales.csv [product]  (~30 rows)

# It must not pass a limit.
EXPLAIN SELECT * FROM (SELECT quantity FROM sales ORDER BY order_id LIMIT 3) WHERE quantity > 3;
----
Mode: centralized
Fragment 0 [single]
  Project quantity  (~2 rows)
  Filter quantity > 3  (~2 rows)
  Top 3 by order_id  (~3 rows)
  Scan examples/sales.csv [order_id, quantity]  (~30 rows)

# An equality in WHERE makes a hash join, and carries a constant to the other side.
EXPLAIN SELECT a.city, b.product FROM sales AS a, sales AS b WHERE a.quantity = b.quantity AND a.quantity = 5;
----
Mode: centralized
Fragment 0 [single]
  Hash join inner on quantity = quantity#2 [F0]  (~4 rows)
  +- Filter quantity = 5  (~5 rows)
  |  Scan examples/sales.csv [city, quantity] join filters: quantity in F0  (~30 rows)
  +- Filter quantity#2 = 5  (~5 rows)
     Scan examples/sales.csv [product, quantity#2]  (~30 rows)

# A filter that rejects NULLs makes an outer join inner.
EXPLAIN SELECT a.city FROM sales AS a LEFT JOIN sales AS b ON a.order_id = b.quantity WHERE b.country = 'PT';
----
Mode: centralized
Fragment 0 [single]
  Hash join inner on order_id = quantity [F0]  (~1 rows)
  +- Scan examples/sales.csv [order_id, city] join filters: order_id in F0  (~30 rows)
  +- Project quantity  (~1 rows)
     Filter country = 'PT'  (~1 rows)
     Scan examples/sales.csv [country, quantity]  (~30 rows)

# It makes a full join one-sided.
EXPLAIN SELECT b.city FROM sales AS a FULL JOIN sales AS b ON a.order_id = b.quantity WHERE a.country = 'PT';
----
Mode: centralized
Fragment 0 [single]
  Hash join right on quantity = order_id [F0]  (~5 rows)
  +- Scan examples/sales.csv [city, quantity] join filters: quantity in F0  (~30 rows)
  +- Project order_id  (~1 rows)
     Filter country = 'PT'  (~1 rows)
     Scan examples/sales.csv [order_id, country]  (~30 rows)

# One that accepts NULLs stays above the join, which stays outer.
EXPLAIN SELECT a.city FROM sales AS a LEFT JOIN sales AS b ON a.order_id = b.quantity WHERE b.country IS NULL;
----
Mode: centralized
Fragment 0 [single]
  Project city  (~2 rows)
  Filter country IS NULL  (~2 rows)
  Hash join left on order_id = quantity  (~30 rows)
  +- Scan examples/sales.csv [order_id, city]  (~30 rows)
  +- Scan examples/sales.csv [country, quantity]  (~30 rows)

# Subqueries become joins.
EXPLAIN SELECT city FROM sales AS a WHERE EXISTS(SELECT 1 FROM sales AS b WHERE b.quantity = a.order_id);
----
Mode: centralized
Fragment 0 [single]
  Hash join semi on order_id = quantity [F0]  (~30 rows)
  +- Scan examples/sales.csv [order_id, city] join filters: order_id in F0  (~30 rows)
  +- Scan examples/sales.csv [quantity]  (~30 rows)

EXPLAIN SELECT city FROM sales AS a WHERE NOT EXISTS(SELECT 1 FROM sales AS b WHERE b.quantity = a.order_id);
----
Mode: centralized
Fragment 0 [single]
  Hash join anti on order_id = quantity  (~6 rows)
  +- Scan examples/sales.csv [order_id, city]  (~30 rows)
  +- Scan examples/sales.csv [quantity]  (~30 rows)

EXPLAIN SELECT city FROM sales WHERE order_id IN (SELECT quantity FROM sales);
----
Mode: centralized
Fragment 0 [single]
  Hash join semi on order_id = quantity [F0]  (~30 rows)
  +- Scan examples/sales.csv [order_id, city] join filters: order_id in F0  (~30 rows)
  +- Scan examples/sales.csv [quantity]  (~30 rows)

# NOT IN must notice a NULL on either side.
EXPLAIN SELECT city FROM sales WHERE order_id NOT IN (SELECT quantity FROM sales);
----
Mode: centralized
Fragment 0 [single]
  Project city  (~5 rows)
  Filter any_null IS NULL OR (NOT any_null AND order_id IS NOT NULL)  (~5 rows)
  Nested-loop join left  (~6 rows)
  +- Hash join anti on order_id = quantity  (~6 rows)
  |  +- Scan examples/sales.csv [order_id, city]  (~30 rows)
  |  +- Exchange any from fragment 1  (~30 rows)
  +- Aggregate: any_null := LOGICAL_OR(is_null)  (~1 rows)
     Project is_null := quantity#2 IS NULL  (~30 rows)
     Exchange any from fragment 1  (~30 rows)
Fragment 1 [single, shared]
  Project quantity#3 := quantity#4  (~30 rows)
  Scan examples/sales.csv [quantity#4]  (~30 rows)

# A correlated aggregate is grouped by the outer value. A row with no group counts 0.
EXPLAIN SELECT city, (SELECT COUNT(*) FROM sales AS b WHERE b.country = a.country) AS n FROM sales AS a;
----
Mode: centralized
Fragment 0 [single]
  Project city, n := COALESCE(count, 0)  (~30 rows)
  Hash join left on country = country#2  (~30 rows)
  +- Scan examples/sales.csv [city, country]  (~30 rows)
  +- Aggregate by country#2: count := COUNT(*)  (~8 rows)
     Scan examples/sales.csv [country#2]  (~30 rows)

# Without an aggregate, a second match is an error that the join must raise.
EXPLAIN SELECT (SELECT b.city FROM sales AS b WHERE b.order_id = a.quantity) AS city FROM sales AS a;
----
Mode: centralized
Fragment 0 [single]
  Hash join single on quantity = order_id  (~30 rows)
  +- Scan examples/sales.csv [quantity]  (~30 rows)
  +- Scan examples/sales.csv [order_id, city]  (~30 rows)

# A correlation that is no equality runs once for each distinct outer value.
EXPLAIN SELECT (SELECT MAX(b.order_id) FROM sales AS b WHERE b.quantity < a.quantity) AS id FROM sales AS a;
----
Mode: centralized
Fragment 0 [single]
  Hash join left on quantity IS NOT DISTINCT FROM quantity#2  (~30 rows)
  +- Exchange any from fragment 1  (~30 rows)
  +- Project max := max#2, quantity#2  (~6 rows)
     Hash join left on quantity#2 IS NOT DISTINCT FROM quantity#3  (~6 rows)
     +- Exchange any from fragment 2  (~6 rows)
     +- Aggregate by quantity#3: max#2 := MAX(order_id)  (~6 rows)
        Nested-loop join inner on quantity#4 < quantity#3  (~90 rows)
        +- Scan examples/sales.csv [order_id, quantity#4]  (~30 rows)
        +- Exchange any from fragment 2  (~6 rows)
Fragment 1 [single, shared]
  Scan examples/sales.csv [quantity]  (~30 rows)
Fragment 2 [single, shared]
  Aggregate by quantity#5  (~6 rows)
  Exchange any from fragment 1  (~30 rows)

# The smaller side builds, and sends its keys to the other's scan.
EXPLAIN SELECT city FROM UNNEST([1001, 1002]) AS id JOIN sales ON order_id = id;
----
Mode: centralized
Fragment 0 [single]
  Hash join inner on order_id = id [F0]  (~2 rows)
  +- Scan examples/sales.csv [order_id, city] join filters: order_id in F0  (~30 rows)
  +- Project id  (~2 rows)
     Array join array AS id  (~2 rows)
     Project array := [1001, 1002]  (~1 rows)
     Rows 1 []  (~1 rows)

# It sends none where the join keeps the rows without a match.
EXPLAIN SELECT city, id FROM sales LEFT JOIN UNNEST([1001, 1002]) AS id ON order_id = id;
----
Mode: centralized
Fragment 0 [single]
  Hash join left on order_id = id  (~30 rows)
  +- Scan examples/sales.csv [order_id, city]  (~30 rows)
  +- Project id  (~2 rows)
     Array join array AS id  (~2 rows)
     Project array := [1001, 1002]  (~1 rows)
     Rows 1 []  (~1 rows)

# A WITH table that is used twice runs once.
EXPLAIN WITH totals AS (SELECT country, SUM(quantity) AS n FROM sales GROUP BY country)
SELECT a.country, b.country FROM totals AS a JOIN totals AS b USING (n);
----
Mode: centralized
Fragment 0 [single]
  Hash join inner on n = n#2  (~8 rows)
  +- Exchange any from fragment 1  (~8 rows)
  +- Exchange any from fragment 1  (~8 rows)
Fragment 1 [single, shared]
  Project country := country#2, n#3 := sum  (~8 rows)
  Aggregate by country#2: sum := SUM(quantity)  (~8 rows)
  Scan examples/sales.csv [country#2, quantity]  (~30 rows)

# One that is used once is inlined, and takes its reader's filter.
EXPLAIN WITH every AS (SELECT * FROM sales) SELECT city FROM every WHERE quantity = 1;
----
Mode: centralized
Fragment 0 [single]
  Project city  (~5 rows)
  Filter quantity = 1  (~5 rows)
  Scan examples/sales.csv [city, quantity]  (~30 rows)

# A sort under a limit keeps only the rows that it needs.
EXPLAIN SELECT city FROM sales ORDER BY amount DESC LIMIT 3 OFFSET 1;
----
Mode: centralized
Fragment 0 [single]
  Limit 3 offset 1  (~3 rows)
  Project city  (~4 rows)
  Top 4 by amount DESC  (~4 rows)
  Scan examples/sales.csv [city, amount]  (~30 rows)

EXPLAIN SELECT city FROM sales LIMIT 3;
----
Mode: centralized
Fragment 0 [single]
  Limit 3  (~3 rows)
  Scan examples/sales.csv [city]  (~30 rows)

# A hint overrides the choice of mode. An aggregate then runs in two steps, around an exchange.
EXPLAIN @{execution_mode = distributed} SELECT country, AVG(quantity) AS mean FROM sales GROUP BY country;
----
Mode: distributed
Fragment 0 [single]
  Exchange gather from fragment 2  (~8 rows)
Fragment 1 [parallel]
  Aggregate partial by country: avg_state := AVG(quantity)  (~8 rows)
  Scan examples/sales.csv [country, quantity]  (~30 rows)
Fragment 2 [parallel]
  Aggregate final by country: avg := AVG(avg_state)  (~8 rows)
  Exchange hash(country) from fragment 1  (~8 rows)

# Each partition sends only its own first rows.
EXPLAIN @{execution_mode = distributed} SELECT city FROM sales ORDER BY amount DESC LIMIT 3;
----
Mode: distributed
Fragment 0 [single]
  Project city  (~3 rows)
  Top 3 by amount DESC  (~3 rows)
  Exchange gather from fragment 1  (~3 rows)
Fragment 1 [parallel]
  Top 3 by amount DESC  (~3 rows)
  Scan examples/sales.csv [city, amount]  (~30 rows)

# A small build side goes to every partition of the other.
EXPLAIN @{execution_mode = distributed} SELECT city FROM sales JOIN UNNEST([1001, 1002]) AS id ON order_id = id;
----
Mode: distributed
Fragment 0 [single]
  Exchange gather from fragment 2  (~2 rows)
Fragment 1 [single]
  Project id  (~2 rows)
  Array join array AS id  (~2 rows)
  Project array := [1001, 1002]  (~1 rows)
  Rows 1 []  (~1 rows)
Fragment 2 [parallel]
  Hash join inner on order_id = id [F0]  (~2 rows)
  +- Scan examples/sales.csv [order_id, city] join filters: order_id in F0  (~30 rows)
  +- Exchange broadcast from fragment 1  (~2 rows)

# A WITH table that is read twice computes only what one of its readers wants.
EXPLAIN WITH totals AS (SELECT country, SUM(quantity) AS n FROM sales GROUP BY country)
SELECT a.n - b.n FROM totals AS a, totals AS b WHERE a.country = 'PT' AND b.country = 'FR' AND b.n > 0;
----
Mode: centralized
Fragment 0 [single]
  Project column1 := n - n#2  (~1 rows)
  Nested-loop join inner  (~1 rows)
  +- Filter country = 'PT'  (~1 rows)
  |  Exchange any from fragment 1  (~2 rows)
  +- Project n#2  (~1 rows)
     Filter country#2 = 'FR' AND n#2 > 0  (~1 rows)
     Exchange any from fragment 1  (~2 rows)
Fragment 1 [single, shared]
  Project country#3 := country#4, n#3 := sum  (~2 rows)
  Aggregate by country#4: sum := SUM(quantity)  (~2 rows)
  Filter country#4 IN ('PT', 'FR')  (~2 rows)
  Scan examples/sales.csv [country#4, quantity]  (~30 rows)

# ROLLUP makes each set from the groups of the one before, not from the rows.
EXPLAIN SELECT country, city, AVG(quantity) FROM sales GROUP BY ROLLUP(country, city);
----
Mode: centralized
Fragment 0 [single]
  Hash join full on grouping_set = grouping_set#2  (~45 rows)
  +- Aggregate final by country, city, grouping_set: avg := AVG(avg_state)  (~45 rows)
  |  Union all [country, city, grouping_set, avg_state]  (~45 rows)
  |  +- Project country#2 := country#3, city#2 := city#3, grouping_set#3 := 0, avg_state#2 := avg_state#3  (~30 rows)
  |  |  Exchange any from fragment 1  (~30 rows)
  |  +- Project country#4 := country#5, city#4 := NULL, grouping_set#4 := 1, avg_state#4 := avg_state#5  (~8 rows)
  |  |  Exchange any from fragment 2  (~8 rows)
  |  +- Project country#6 := NULL, city#5 := NULL, grouping_set#5 := 2, avg_state#6 := avg_state#7  (~8 rows)
  |     Exchange any from fragment 2  (~8 rows)
  +- Rows 1 [grouping_set#2]  (~1 rows)
Fragment 1 [single, shared]
  Aggregate partial by country#7, city#6: avg_state := AVG(quantity)  (~30 rows)
  Scan examples/sales.csv [city#6, country#7, quantity]  (~30 rows)
Fragment 2 [single, shared]
  Aggregate partial by country#8: avg_state#8 := AVG(avg_state#9)  (~8 rows)
  Exchange any from fragment 1  (~30 rows)

# A correlated SUM can overflow, so it is computed only for the values that ask for it.
SELECT (SELECT SUM(v) FROM UNNEST([STRUCT(1 AS k, 5 AS v), (2, 9223372036854775807), (2, 1)]) WHERE k = x) AS total
FROM UNNEST([1]) AS x;
----
total INT64
5
