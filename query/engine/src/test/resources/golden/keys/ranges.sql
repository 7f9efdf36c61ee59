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

# The table keeps to these exactly, so no filter is left.
EXPLAIN SELECT total FROM orders WHERE shop = 1 AND id BETWEEN 5 AND 9;
----
Mode: centralized
Fragment 0 [single]
  Scan orders [total] pushed: shop = 1 AND id >= 5 AND id <= 9  (~5 rows)

# After a list, a filter narrows the search and is also tested.
EXPLAIN SELECT total FROM orders WHERE shop IN (1, 2) AND id = 5;
----
Mode: centralized
Fragment 0 [single]
  Project total  (~2 rows)
  Filter id = 5  (~2 rows)
  Scan orders [id, total] pushed: shop IN (1, 2) AND id = 5  (~2 rows)

EXPLAIN SELECT total FROM orders WHERE (shop = 1 AND id = 5) OR (shop = 2 AND id = 6);
----
Mode: centralized
Fragment 0 [single]
  Project total  (~2 rows)
  Filter (shop = 1 AND id = 5) OR (shop = 2 AND id = 6)  (~2 rows)
  Scan orders [shop, id, total] pushed: (shop = 1 AND id = 5 OR shop = 2 AND id = 6)  (~2 rows)

# An index that holds every column that is read.
EXPLAIN SELECT price FROM items WHERE label = 'item 0007';
----
Mode: centralized
Fragment 0 [single]
  Scan items by index by_label [price] pushed: label = 'item 0007'  (~1 rows)

EXPLAIN SELECT total FROM orders WHERE shop = 1 AND customer = 7;
----
Mode: centralized
Fragment 0 [single]
  Scan orders by index by_customer with back join [total] pushed: shop = 1 AND customer = 7  (~5 rows)

# A back join for most of the rows costs more than a scan of the table.
EXPLAIN SELECT total FROM orders WHERE shop = 1 AND customer > 7;
----
Mode: centralized
Fragment 0 [single]
  Project total  (~470 rows)
  Filter customer > 7  (~470 rows)
  Scan orders [customer, total] pushed: shop = 1  (~500 rows)

EXPLAIN SELECT item FROM items WHERE label LIKE 'item 001_';
----
Mode: centralized
Fragment 0 [single]
  Project item  (~20 rows)
  Filter label LIKE 'item 001_'  (~20 rows)
  Scan items by index by_label [item, label] pushed: label starts like 'item 001_'  (~20 rows)

SELECT item, doubled FROM items WHERE STARTS_WITH(label, 'item 200') ORDER BY item;
----
item INT64 | doubled INT64
2000       | 0

# A NULL_FILTERED index serves only a query that drops the NULLs too.
EXPLAIN SELECT id FROM orders WHERE note = 'late';
----
Mode: centralized
Fragment 0 [single]
  Scan orders by index by_note [id] pushed: note = 'late'  (~4 rows)

EXPLAIN SELECT id FROM orders WHERE note IS NULL;
----
Mode: centralized
Fragment 0 [single]
  Project id  (~1,996 rows)
  Filter note IS NULL  (~1,996 rows)
  Scan orders [id, note]  (~2,000 rows)

SELECT id FROM orders@{FORCE_INDEX = by_note} WHERE shop = 1;
----
INVALID_ARGUMENT: The index by_note cannot answer this query
  Cause: It lacks the rows in which note is NULL, and the query may need them.
  Hint: Add the condition note IS NOT NULL, or remove FORCE_INDEX.

SELECT COUNT(*) FROM orders@{FORCE_INDEX = by_note} JOIN UNNEST(['late', NULL]) AS wanted ON note = wanted;
----
INT64
4

SELECT COUNT(*) FROM orders@{FORCE_INDEX = by_note} LEFT JOIN (SELECT 'late' AS wanted) ON note = wanted;
----
INVALID_ARGUMENT: The index by_note cannot answer this query
  Cause: It lacks the rows in which note is NULL, and the query may need them.
  Hint: Add the condition note IS NOT NULL, or remove FORCE_INDEX.

EXPLAIN SELECT total FROM orders@{FORCE_INDEX = BY_CUSTOMER} WHERE id = 5;
----
Mode: centralized
Fragment 0 [single]
  Project total  (~4 rows)
  Filter id = 5  (~4 rows)
  Scan orders by index by_customer with back join [id, total] pushed: id = 5  (~2,000 rows)

EXPLAIN SELECT price FROM items@{FORCE_INDEX = _BASE_TABLE} WHERE label = 'item 0007';
----
Mode: centralized
Fragment 0 [single]
  Project price  (~1 rows)
  Filter label = 'item 0007'  (~1 rows)
  Scan items [label, price]  (~2,000 rows)

EXPLAIN @{FORCE_INDEX = _BASE_TABLE} SELECT price FROM items WHERE label = 'item 0007';
----
Mode: centralized
Fragment 0 [single]
  Project price  (~1 rows)
  Filter label = 'item 0007'  (~1 rows)
  Scan items [label, price]  (~2,000 rows)

EXPLAIN DELETE orders@{FORCE_INDEX = by_customer} WHERE shop = 1;
----
Delete from orders
Mode: centralized
Fragment 0 [single]
  Scan orders by index by_customer [shop, id] pushed: shop = 1  (~500 rows)

SELECT * FROM items@{FORCE_INDEX = by_lable};
----
INVALID_ARGUMENT: The table items has no index named by_lable [at 1:36]
  SELECT * FROM items@{FORCE_INDEX = by_lable};
                                     ^^^^^^^^
  Hint: Did you mean by_label?

SELECT * FROM items@{FORCE_INDEX = 3};
----
INVALID_ARGUMENT: FORCE_INDEX takes the name of an index [at 1:36]
  SELECT * FROM items@{FORCE_INDEX = 3};
                                     ^
  Hint: It can be _BASE_TABLE or by_label.

EXPLAIN SELECT total FROM orders WHERE (shop, id) IN UNNEST([(1, 5), (2, 6)]);
----
Mode: centralized
Fragment 0 [single]
  Project total  (~2 rows)
  Filter STRUCT(shop, id) IN ((1, 5), (2, 6))  (~2 rows)
  Scan orders [shop, id, total] pushed: (shop, id) IN ((1, 5), (2, 6))  (~2 rows)

EXPLAIN SELECT total FROM orders WHERE (shop, id) = (1, 5);
----
Mode: centralized
Fragment 0 [single]
  Scan orders [total] pushed: shop = 1 AND id = 5  (~1 rows)

SELECT COUNT(*) FROM items WHERE item IN UNNEST(GENERATE_ARRAY(-1000, 1500, 2));
----
INT64
750
