SELECT w_state, i_item_id,
  SUM(CASE WHEN (d_date < DATE '2000-03-11') THEN cs_sales_price - COALESCE(cr_refunded_cash, 0) ELSE 0 END) AS
    sales_before,
  SUM(CASE WHEN (d_date >= DATE '2000-03-11') THEN cs_sales_price - COALESCE(cr_refunded_cash, 0) ELSE 0 END) AS
    sales_after
FROM catalog_sales
LEFT JOIN catalog_returns ON (cs_order_number = cr_order_number AND cs_item_sk = cr_item_sk), warehouse, item,
  date_dim
WHERE i_current_price BETWEEN NUMERIC '0.99' AND NUMERIC '1.49'
  AND i_item_sk = cs_item_sk
  AND cs_warehouse_sk = w_warehouse_sk
  AND cs_sold_date_sk = d_date_sk
  AND d_date BETWEEN DATE_SUB(DATE '2000-03-11', INTERVAL 30 DAY) AND DATE_ADD(DATE '2000-03-11', INTERVAL 30 DAY)
GROUP BY w_state, i_item_id
ORDER BY w_state, i_item_id
LIMIT 100
