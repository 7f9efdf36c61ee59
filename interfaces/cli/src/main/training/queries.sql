-- What dev.pitwall.cli.Training runs. Whatever these queries load starts faster; all that they load slows SELECT 1.
SELECT 1;

SELECT city, SUM(amount) FROM 'examples/sales.csv' GROUP BY city;

DEFINE TABLE sales(path = 'examples/sales.csv');
DESCRIBE sales;

SELECT * FROM sales WHERE amount > @least AND product LIKE '%a%' ORDER BY sold_on DESC, order_id LIMIT 5;

WITH totals AS (SELECT country, AVG(amount) AS mean, COUNT(DISTINCT product) AS products FROM sales GROUP BY country)
SELECT s.city, t.products, MIN(s.sold_on), MAX(s.amount), COUNT(*)
FROM sales AS s JOIN totals AS t USING (country)
WHERE s.amount > t.mean OR s.order_id IN (SELECT order_id FROM sales WHERE quantity BETWEEN 1 AND 2)
GROUP BY 1, 2
ORDER BY 1;

-- Enough rows for generated loops, on all cores.
@{execution_mode = distributed}
SELECT MOD(n, 7) AS bucket, SUM(n * 1.5), SUM(IF(n > 100, 1, 0)), COUNT(s.city)
FROM UNNEST(GENERATE_ARRAY(1, 30000)) AS n LEFT JOIN sales AS s ON s.order_id = n
WHERE n + 1 > 2
GROUP BY bucket;

SELECT [1, 2] AS list, STRUCT('a' AS name, 1.5 AS size) AS pair, TRUE, CURRENT_TIMESTAMP(), UPPER('a') || 'b'
UNION ALL
SELECT NULL, NULL, NULL, NULL, CAST(1 AS STRING);

EXPLAIN SELECT COUNT(*) FROM sales;
