SELECT SUM(cs_ext_discount_amt) AS excess_discount_amount
FROM catalog_sales, item, date_dim
WHERE i_manufact_id = 977
  AND i_item_sk = cs_item_sk
  AND d_date BETWEEN DATE '2000-01-27' AND DATE_ADD(DATE '2000-01-27', INTERVAL 90 DAY)
  AND d_date_sk = cs_sold_date_sk
  AND cs_ext_discount_amt > (
    SELECT NUMERIC '1.3' * AVG(cs_ext_discount_amt)
    FROM catalog_sales, date_dim
    WHERE cs_item_sk = i_item_sk
      AND d_date BETWEEN DATE '2000-01-27' AND DATE_ADD(DATE '2000-01-27', INTERVAL 90 DAY)
      AND d_date_sk = cs_sold_date_sk
  )
LIMIT 100
