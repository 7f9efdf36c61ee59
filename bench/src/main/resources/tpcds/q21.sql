SELECT *
FROM (
  SELECT w_warehouse_name, i_item_id,
    SUM(CASE WHEN (d_date < DATE '2000-03-11') THEN inv_quantity_on_hand ELSE 0 END) AS inv_before,
    SUM(CASE WHEN (d_date >= DATE '2000-03-11') THEN inv_quantity_on_hand ELSE 0 END) AS inv_after
  FROM inventory, warehouse, item, date_dim
  WHERE i_current_price BETWEEN NUMERIC '0.99' AND NUMERIC '1.49'
    AND i_item_sk = inv_item_sk
    AND inv_warehouse_sk = w_warehouse_sk
    AND inv_date_sk = d_date_sk
    AND d_date BETWEEN DATE_SUB(DATE '2000-03-11', INTERVAL 30 DAY) AND DATE_ADD(DATE '2000-03-11', INTERVAL 30 DAY)
  GROUP BY w_warehouse_name, i_item_id
) x
WHERE (CASE WHEN inv_before > 0 THEN inv_after / inv_before ELSE NULL END) BETWEEN NUMERIC '2.0' / NUMERIC '3.0' AND
    NUMERIC '3.0' / NUMERIC '2.0'
ORDER BY w_warehouse_name, i_item_id
LIMIT 100
