CREATE TABLE shops (shop INT64, city STRING(MAX), name STRING(MAX)) PRIMARY KEY (shop);
CREATE TABLE orders (shop INT64, id INT64, customer INT64, note STRING(MAX), total NUMERIC)
  PRIMARY KEY (shop, id), INTERLEAVE IN PARENT shops;
CREATE TABLE lines (shop INT64, id INT64, line INT64, item INT64) PRIMARY KEY (shop, id, line), INTERLEAVE IN PARENT orders;
CREATE TABLE items (item INT64, label STRING(MAX), price INT64, doubled INT64 AS (price * 2)) PRIMARY KEY (item);
CREATE INDEX by_customer ON orders (shop, customer, id DESC);
CREATE NULL_FILTERED INDEX by_note ON orders (note);
CREATE UNIQUE INDEX by_label ON items (label) STORING (price);
INSERT shops (shop, city, name) SELECT s, IF(s = 1, 'Monza', 'Spa'), FORMAT('shop %d', s) FROM UNNEST([1, 2, 3, 4]) AS s;
INSERT orders (shop, id, customer, note, total)
  SELECT shop, i, MOD(i, 100), IF(i = 7, 'late', NULL), i FROM shops, UNNEST(GENERATE_ARRAY(1, 500)) AS i;
INSERT lines (shop, id, line, item) SELECT shop, id, l, id * l FROM orders, UNNEST([1, 2]) AS l;
INSERT items (item, label, price) SELECT i, FORMAT('item %04d', i), MOD(i, 50) FROM UNNEST(GENERATE_ARRAY(1, 2000)) AS i;
ANALYZE;
----
OK

EXPLAIN SELECT id FROM orders WHERE shop = 1 ORDER BY id LIMIT 1;
----
Mode: centralized
Fragment 0 [single]
  Limit 1  (~1 rows)
  Scan orders [id] forward first 1 pushed: shop = 1  (~1 rows)

EXPLAIN SELECT total FROM orders ORDER BY shop DESC, id DESC LIMIT 2 OFFSET 1;
----
Mode: centralized
Fragment 0 [single]
  Limit 2 offset 1  (~2 rows)
  Scan orders [total] backward first 3  (~3 rows)

SELECT total FROM orders ORDER BY shop DESC, id DESC LIMIT 2 OFFSET 1;
----
total NUMERIC
499
498

EXPLAIN SELECT total FROM orders WHERE shop = 1 AND customer = 7 ORDER BY id DESC LIMIT 1;
----
Mode: centralized
Fragment 0 [single]
  Limit 1  (~1 rows)
  Scan orders by index by_customer with back join [total] forward first 1 pushed: shop = 1 AND customer = 7  (~1 rows)

# No index has these orders.
EXPLAIN SELECT total FROM orders ORDER BY shop, id DESC LIMIT 2;
----
Mode: centralized
Fragment 0 [single]
  Project total  (~2 rows)
  Top 2 by shop, id DESC  (~2 rows)
  Scan orders [shop, id, total]  (~2,000 rows)

EXPLAIN SELECT item FROM items ORDER BY item NULLS LAST LIMIT 2;
----
Mode: centralized
Fragment 0 [single]
  Top 2 by item NULLS LAST  (~2 rows)
  Scan items [item]  (~2,000 rows)

# For a few rows a back join is worth it, and for all of them a sort is cheaper.
EXPLAIN SELECT doubled FROM items ORDER BY label LIMIT 3;
----
Mode: centralized
Fragment 0 [single]
  Limit 3  (~3 rows)
  Scan items by index by_label with back join [doubled] forward first 3  (~3 rows)

EXPLAIN SELECT doubled FROM items ORDER BY label;
----
Mode: centralized
Fragment 0 [single]
  Project doubled  (~2,000 rows)
  Sort by label  (~2,000 rows)
  Scan items [label, doubled]  (~2,000 rows)

# The next page of a listing.
EXPLAIN SELECT total FROM orders WHERE shop > 2 OR (shop = 2 AND id > 499) ORDER BY shop, id LIMIT 2;
----
Mode: centralized
Fragment 0 [single]
  Limit 2  (~2 rows)
  Project total  (~2 rows)
  Filter shop > 2 OR (shop = 2 AND id > 499)  (~2 rows)
  Scan orders [shop, id, total] forward first 2 pushed: (shop > 2 OR shop = 2 AND id > 499)  (~2 rows)

SELECT shop, id FROM orders WHERE shop > 2 OR (shop = 2 AND id > 499) ORDER BY shop, id LIMIT 2;
----
shop INT64 | id INT64
2          | 500
3          | 1

EXPLAIN SELECT MIN(id), MAX(id) FROM orders WHERE shop = 3;
----
Mode: centralized
Fragment 0 [single]
  Nested-loop join inner  (~1 rows)
  +- Aggregate: min := MIN(id)  (~1 rows)
  |  Limit 1  (~1 rows)
  |  Scan orders [id] forward first 1 pushed: id IS NOT NULL AND shop = 3  (~1 rows)
  +- Aggregate: max := MAX(id#2)  (~1 rows)
     Limit 1  (~1 rows)
     Scan orders [id#2] backward first 1 pushed: id IS NOT NULL AND shop = 3  (~1 rows)

SELECT MIN(id), MAX(id) FROM orders WHERE shop = 9;
----
INT64 | INT64
NULL  | NULL

# The order and the limit reach through a join.
EXPLAIN SELECT line, label FROM lines JOIN items USING (item) ORDER BY shop, id, line LIMIT 5;
----
Mode: centralized
Fragment 0 [single]
  Limit 5  (~5 rows)
  Lookup join inner on item = item#2: items [label] first 5  (~5 rows)
  Scan lines [line, item] forward first 5  (~5 rows)

# A subquery runs for the rows that are kept.
EXPLAIN SELECT ARRAY(SELECT item FROM lines AS l WHERE l.shop = o.shop AND l.id = o.id) FROM orders AS o ORDER BY shop, id LIMIT 2;
----
Mode: centralized
Fragment 0 [single]
  Project column1  (~2 rows)
  Sort by shop, id  (~2 rows)
  Project column1 := COALESCE(array, []), shop, id  (~2 rows)
  Hash join left on shop IS NOT DISTINCT FROM shop#2 AND id IS NOT DISTINCT FROM id#2  (~2 rows)
  +- Exchange any from fragment 1  (~2 rows)
  +- Project shop#2, id#2, array := array#2  (~2 rows)
     Hash join right on shop#3 IS NOT DISTINCT FROM shop#2 AND id#3 IS NOT DISTINCT FROM id#2  (~2 rows)
     +- Aggregate by shop#3, id#3: array#2 := ARRAY_AGG(item)  (~4 rows)
     |  Lookup join inner on shop#3 = shop#4 AND id#3 = id#4: lines [item]  (~4 rows)
     |  Exchange any from fragment 2  (~2 rows)
     +- Exchange any from fragment 2  (~2 rows)
Fragment 1 [single, shared]
  Limit 2  (~2 rows)
  Scan orders [shop, id] forward first 2  (~2 rows)
Fragment 2 [single, shared]
  Aggregate by shop#5, id#5  (~2 rows)
  Exchange any from fragment 1  (~2 rows)

# It cannot, when the order depends on it.
SELECT shop, (SELECT MAX(id) - shop FROM orders AS o WHERE o.shop = s.shop GROUP BY shop) AS most FROM shops AS s ORDER BY most LIMIT 1;
----
shop INT64 | most INT64
4          | 496
