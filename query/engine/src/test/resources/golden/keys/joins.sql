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

EXPLAIN SELECT label FROM lines JOIN items USING (item) WHERE shop = 1 AND id BETWEEN 5 AND 9 AND price < 10;
----
Mode: centralized
Fragment 0 [single]
  Lookup join inner on item = item#2 AND price < 10: items [label, price]  (~5 rows)
  Scan lines [item] pushed: shop = 1 AND id >= 5 AND id <= 9  (~10 rows)

# With a lookup for every row, one scan is cheaper.
EXPLAIN SELECT label FROM lines JOIN items USING (item);
----
Mode: centralized
Fragment 0 [single]
  Hash join inner on item = item#2 [F0]  (~4,014 rows)
  +- Scan lines [item] join filters: item in F0  (~4,000 rows)
  +- Scan items [item#2, label]  (~2,000 rows)

EXPLAIN SELECT wanted, price FROM UNNEST(['item 0001', 'none']) AS wanted LEFT JOIN items ON label = wanted;
----
Mode: centralized
Fragment 0 [single]
  Lookup join left on wanted = label: items by index by_label [price]  (~2 rows)
  Array join array AS wanted  (~2 rows)
  Project array := ['item 0001', 'none']  (~1 rows)
  Rows 1 []  (~1 rows)

SELECT wanted, doubled FROM UNNEST(['item 0001', 'none']) AS wanted LEFT JOIN items ON label = wanted ORDER BY 1;
----
wanted STRING | doubled INT64
item 0001     | 2
none          | NULL

EXPLAIN SELECT label FROM items WHERE item IN (SELECT item FROM lines WHERE shop = 1 AND id = 5);
----
Mode: centralized
Fragment 0 [single]
  Lookup join inner on item = item#2: items [label]  (~2 rows)
  Aggregate by item  (~2 rows)
  Scan lines [item] pushed: shop = 1 AND id = 5  (~2 rows)

EXPLAIN SELECT (SELECT COUNT(*) FROM lines AS l WHERE l.shop = o.shop AND l.id = o.id) FROM orders AS o WHERE note = 'late';
----
Mode: centralized
Fragment 0 [single]
  Hash join left on shop IS NOT DISTINCT FROM shop#2 AND id IS NOT DISTINCT FROM id#2  (~4 rows)
  +- Exchange any from fragment 1  (~4 rows)
  +- Project count := COALESCE(count#2, 0), shop#2, id#2  (~4 rows)
     Hash join right on shop#3 IS NOT DISTINCT FROM shop#2 AND id#3 IS NOT DISTINCT FROM id#2  (~4 rows)
     +- Aggregate by shop#3, id#3: count#2 := COUNT(*)  (~8 rows)
     |  Lookup join inner on shop#3 = shop#4 AND id#3 = id#4: lines []  (~8 rows)
     |  Exchange any from fragment 2  (~4 rows)
     +- Exchange any from fragment 2  (~4 rows)
Fragment 1 [single, shared]
  Scan orders by index by_note [shop, id] pushed: note = 'late'  (~4 rows)
Fragment 2 [single, shared]
  Aggregate by shop#5, id#5  (~4 rows)
  Exchange any from fragment 1  (~4 rows)

SELECT (SELECT item FROM lines AS l WHERE l.shop = o.shop AND l.id = o.id) FROM orders AS o WHERE note = 'late';
----
OUT_OF_RANGE: Scalar subquery produced more than one element
  Hint: Narrow it to one row with WHERE, an aggregate or LIMIT 1, or use ARRAY(subquery).

EXPLAIN MERGE items USING (SELECT 5 AS wanted) ON item = wanted
WHEN MATCHED THEN UPDATE SET price = 0 WHEN NOT MATCHED THEN INSERT (item) VALUES (wanted);
----
Update items [price]
Insert into items [item]
Mode: centralized
Fragment 0 [single]
  Project item := CASE WHEN clause = 1 THEN wanted ELSE item#2 END, price := CASE WHEN clause = 0 THEN 0 ELSE price#2 END, clause  (~1 rows)
  Project item#2, price#2, wanted, clause := CASE WHEN in_target IS NOT NULL AND in_source IS NOT NULL THEN 0 WHEN in_target IS NULL THEN 1 ELSE NULL END  (~1 rows)
  Filter CASE WHEN in_target IS NOT NULL AND in_source IS NOT NULL THEN 0 WHEN in_target IS NULL THEN 1 ELSE NULL END IS NOT NULL  (~1 rows)
  Project item#2, price#2, in_target := CASE WHEN item#2 IS NOT NULL THEN TRUE ELSE NULL END, wanted, in_source  (~1 rows)
  Lookup join left on wanted = item#2: items [item#2, price#2]  (~1 rows)
  Project wanted := 5, in_source := TRUE  (~1 rows)
  Rows 1 []  (~1 rows)

# Interleaved tables are read in one scan.
EXPLAIN SELECT name, total, item FROM shops JOIN orders USING (shop) JOIN lines USING (shop, id) ORDER BY shop, id, line;
----
Mode: centralized
Fragment 0 [single]
  Project name, total, item  (~3,999 rows)
  Project item, total, name  (~3,999 rows)
  Filter id IS NOT NULL  (~3,999 rows)
  Scan lines in orders in shops [id, item, total, name] forward pushed: shop IS NOT NULL AND id IS NOT NULL  (~4,000 rows)

# Unless few of the parents are wanted.
EXPLAIN SELECT total, item FROM orders JOIN lines USING (shop, id) WHERE note = 'late';
----
Mode: centralized
Fragment 0 [single]
  Lookup join inner on shop = shop#2 AND id = id#2: lines [item]  (~8 rows)
  Scan orders by index by_note with back join [shop, id, total] pushed: note = 'late'  (~4 rows)

EXPLAIN SELECT line, total FROM lines AS l LEFT JOIN orders AS o USING (shop, id) ORDER BY l.shop, l.id;
----
Mode: centralized
Fragment 0 [single]
  Merge join left on shop = shop#2 AND id = id#2  (~4,000 rows)
  +- Scan lines [shop, id, line] forward  (~4,000 rows)
  +- Scan orders [shop#2, id#2, total] forward  (~2,000 rows)

EXPLAIN SELECT label FROM lines JOIN@{JOIN_METHOD = MERGE_JOIN} items USING (item);
----
Mode: centralized
Fragment 0 [single]
  Merge join inner on item = item#2  (~4,014 rows)
  +- Sort by item  (~4,000 rows)
  |  Scan lines [item]  (~4,000 rows)
  +- Scan items [item#2, label] forward  (~2,000 rows)

EXPLAIN SELECT label FROM lines JOIN@{JOIN_METHOD = APPLY_JOIN, BATCH_MODE = TRUE} items USING (item);
----
Mode: centralized
Fragment 0 [single]
  Lookup join inner on item = item#2: items [label]  (~4,014 rows)
  Scan lines [item]  (~4,000 rows)

# No index starts with price.
EXPLAIN SELECT label FROM shops LOOKUP JOIN items ON price = shop;
----
Mode: centralized
Fragment 0 [single]
  Nested-loop join inner on price = shop  (~167 rows)
  +- Scan shops [shop]  (~4 rows)
  +- Scan items [label, price]  (~2,000 rows)

EXPLAIN @{JOIN_METHOD = HASH_JOIN} SELECT total FROM shops JOIN orders USING (shop) WHERE shop = 1;
----
Mode: centralized
Fragment 0 [single]
  Hash join inner on shop = shop#2 [F0]  (~125 rows)
  +- Scan orders [shop, total] pushed: shop = 1 join filters: shop in F0  (~500 rows)
  +- Scan shops [shop#2] pushed: shop = 1  (~1 rows)

EXPLAIN SELECT total FROM shops JOIN@{JOIN_METHOD = PUSH_BROADCAST_HASH_JOIN} orders USING (shop);
----
Mode: centralized
Fragment 0 [single]
  Hash join inner on shop = shop#2 [F0]  (~2,000 rows)
  +- Scan orders [shop, total] join filters: shop in F0  (~2,000 rows)
  +- Scan shops [shop#2]  (~4 rows)

SELECT 1 FROM shops FULL JOIN@{JOIN_METHOD = MERGE_JOIN} orders USING (shop);
----
UNIMPLEMENTED: A FULL JOIN cannot be a merge join [at 1:32]
  SELECT 1 FROM shops FULL JOIN@{JOIN_METHOD = MERGE_JOIN} orders USING (shop);
                                 ^^^^^^^^^^^^^^^^^^^^^^^^

SELECT 1 FROM shops JOIN@{JOIN_METHOD = MERGE_JOIN} orders ON shops.shop < orders.shop;
----
INVALID_ARGUMENT: A merge join needs an equality between its two sides [at 1:27]
  SELECT 1 FROM shops JOIN@{JOIN_METHOD = MERGE_JOIN} orders ON shops.shop < orders.shop...
                            ^^^^^^^^^^^^^^^^^^^^^^^^
  Hint: Put one in its ON clause, or remove the hint.

SELECT 1 FROM shops JOIN@{BATCH_MODE = TRUE} orders USING (shop);
----
INVALID_ARGUMENT: BATCH_MODE needs JOIN_METHOD = APPLY_JOIN [at 1:27]
  SELECT 1 FROM shops JOIN@{BATCH_MODE = TRUE} orders USING (shop);
                            ^^^^^^^^^^^^^^^^^
