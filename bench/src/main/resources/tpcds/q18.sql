SELECT i_item_id, ca_country, ca_state, ca_county, AVG(CAST(cs_quantity AS FLOAT64)) agg1,
  AVG(CAST(cs_list_price AS FLOAT64)) agg2, AVG(CAST(cs_coupon_amt AS FLOAT64)) agg3,
  AVG(CAST(cs_sales_price AS FLOAT64)) agg4, AVG(CAST(cs_net_profit AS FLOAT64)) agg5,
  AVG(CAST(c_birth_year AS FLOAT64)) agg6, AVG(CAST(cd1.cd_dep_count AS FLOAT64)) agg7
FROM catalog_sales, customer_demographics cd1, customer_demographics cd2, customer, customer_address, date_dim, item
WHERE cs_sold_date_sk = d_date_sk
  AND cs_item_sk = i_item_sk
  AND cs_bill_cdemo_sk = cd1.cd_demo_sk
  AND cs_bill_customer_sk = c_customer_sk
  AND cd1.cd_gender = 'F'
  AND cd1.cd_education_status = 'Unknown'
  AND c_current_cdemo_sk = cd2.cd_demo_sk
  AND c_current_addr_sk = ca_address_sk
  AND c_birth_month IN (1, 6, 8, 9, 12, 2)
  AND d_year = 1998
  AND ca_state IN ('MS', 'IN', 'ND', 'OK', 'NM', 'VA', 'MS')
GROUP BY ROLLUP(i_item_id, ca_country, ca_state, ca_county)
ORDER BY ca_country, ca_state, ca_county, i_item_id
LIMIT 100
