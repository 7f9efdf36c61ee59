-- A tour of stored tables. Run it from the project's root:  ./pitwall -f examples/tour.sql
-- It keeps to a database of its own, which it makes afresh each time.
DROP DATABASE IF EXISTS tour;
CREATE DATABASE tour;
USE tour;

-- Each shop's orders are stored right after its own row, so reading them together is one scan.
CREATE TABLE shops (
  shop_id INT64 NOT NULL,
  city STRING(100) NOT NULL,
  caps_in_stock INT64 NOT NULL,
  CONSTRAINT never_oversold CHECK (caps_in_stock >= 0)
) PRIMARY KEY (shop_id);

CREATE UNIQUE INDEX shops_by_city ON shops (city);

CREATE TABLE orders (
  shop_id INT64 NOT NULL,
  order_id INT64 NOT NULL,
  caps INT64 NOT NULL,
  amount NUMERIC NOT NULL AS (caps * NUMERIC '24.5') STORED,
  placed_at TIMESTAMP NOT NULL DEFAULT (PENDING_COMMIT_TIMESTAMP()) OPTIONS (allow_commit_timestamp = true)
) PRIMARY KEY (shop_id, order_id),
  INTERLEAVE IN PARENT shops ON DELETE CASCADE;

INSERT INTO shops (shop_id, city, caps_in_stock) VALUES (1, 'Lisbon', 40), (2, 'Tokyo', 25), (3, 'Melbourne', 10);
INSERT INTO orders (shop_id, order_id, caps) VALUES (1, 1, 2), (2, 1, 5), (2, 2, 1);

-- From here, queries outside a transaction read the database as it is at this moment.
SET read_only_staleness = 'READ_TIMESTAMP ' || STRING(CURRENT_TIMESTAMP());

-- A sale takes the stock and records the order, or does neither.
BEGIN;
UPDATE shops SET caps_in_stock = caps_in_stock - 3 WHERE city = 'Lisbon';
INSERT INTO orders (shop_id, order_id, caps) VALUES (1, 2, 3) THEN RETURN order_id, amount;
COMMIT;

-- A read of the past: the sale has not happened yet.
SELECT city, caps_in_stock AS stock_before_the_sale FROM shops WHERE shop_id = 1;

SET read_only_staleness = 'STRONG';
SELECT city, caps_in_stock AS stock_now FROM shops WHERE shop_id = 1;

-- Stored tables join with files. The file has the sales at the race tracks.
WITH at_track AS (SELECT city, SUM(amount) AS total FROM 'examples/sales.csv' GROUP BY city)
SELECT s.city, COUNT(o.order_id) AS orders, SUM(o.amount) AS in_shop, t.total AS at_track
FROM shops AS s
LEFT JOIN orders AS o USING (shop_id)
JOIN at_track AS t USING (city)
GROUP BY s.city, t.total
ORDER BY s.city;
