package dev.pitwall.bench.tpcc;

import dev.pitwall.bench.oltp.TableSpec;
import java.util.List;

/** The tables of TPC-C. */
final class Tables {
    static final TableSpec WAREHOUSE = new TableSpec("warehouse", """
            w_id integer NOT NULL, w_ytd numeric(14,2), w_tax numeric(4,4), w_name varchar(10),
            w_street_1 varchar(20), w_street_2 varchar(20), w_city varchar(20), w_state varchar(2), w_zip varchar(9)""", "w_id");
    static final TableSpec DISTRICT = new TableSpec("district", """
            d_w_id integer NOT NULL, d_id integer NOT NULL, d_ytd numeric(14,2), d_tax numeric(4,4),
            d_next_o_id integer, d_name varchar(10),
            d_street_1 varchar(20), d_street_2 varchar(20), d_city varchar(20), d_state varchar(2), d_zip varchar(9)""", "d_w_id, d_id");
    static final TableSpec CUSTOMER = new TableSpec("customer", """
            c_w_id integer NOT NULL, c_d_id integer NOT NULL, c_id integer NOT NULL, c_discount numeric(4,4),
            c_credit varchar(2), c_last varchar(16), c_first varchar(16), c_middle varchar(2),
            c_credit_lim numeric(12,2), c_balance numeric(12,2), c_ytd_payment numeric(12,2), c_payment_cnt integer,
            c_delivery_cnt integer, c_phone varchar(16), c_since timestamptz, c_data varchar(500),
            c_street_1 varchar(20), c_street_2 varchar(20), c_city varchar(20), c_state varchar(2), c_zip varchar(9)""", "c_w_id, c_d_id, c_id");
    static final TableSpec HISTORY = new TableSpec("history", """
            h_id bigint NOT NULL, h_c_w_id integer, h_c_d_id integer, h_c_id integer, h_w_id integer, h_d_id integer,
            h_date timestamptz, h_amount numeric(6,2), h_data varchar(24)""", "h_id", true);
    static final TableSpec ORDERS = new TableSpec("orders", """
            o_w_id integer NOT NULL, o_d_id integer NOT NULL, o_id integer NOT NULL, o_c_id integer,
            o_carrier_id integer, o_ol_cnt integer, o_all_local integer, o_entry_d timestamptz""", "o_w_id, o_d_id, o_id");
    static final TableSpec NEW_ORDER = new TableSpec(
            "new_order",
            "no_w_id integer NOT NULL, no_d_id integer NOT NULL, no_o_id integer NOT NULL",
            "no_w_id, no_d_id, no_o_id");
    static final TableSpec ORDER_LINE = new TableSpec("order_line", """
            ol_w_id integer NOT NULL, ol_d_id integer NOT NULL, ol_o_id integer NOT NULL, ol_number integer NOT NULL,
            ol_i_id integer, ol_supply_w_id integer, ol_quantity integer, ol_amount numeric(6,2),
            ol_dist_info varchar(24), ol_delivery_d timestamptz""", "ol_w_id, ol_d_id, ol_o_id, ol_number");
    static final TableSpec ITEM = new TableSpec(
            "item",
            "i_id integer NOT NULL, i_im_id integer, i_name varchar(24), i_price numeric(5,2), i_data varchar(50)",
            "i_id");
    static final TableSpec STOCK = new TableSpec("stock", """
            s_w_id integer NOT NULL, s_i_id integer NOT NULL, s_quantity integer, s_ytd integer, s_order_cnt integer,
            s_remote_cnt integer, s_data varchar(50), s_dist_01 varchar(24), s_dist_02 varchar(24),
            s_dist_03 varchar(24), s_dist_04 varchar(24), s_dist_05 varchar(24), s_dist_06 varchar(24),
            s_dist_07 varchar(24), s_dist_08 varchar(24), s_dist_09 varchar(24), s_dist_10 varchar(24)""", "s_w_id, s_i_id");

    static final List<TableSpec> ALL =
            List.of(WAREHOUSE, DISTRICT, CUSTOMER, HISTORY, ORDERS, NEW_ORDER, ORDER_LINE, ITEM, STOCK);

    static final List<String> INDEXES = List.of(
            "CREATE INDEX customer_by_name ON customer (c_w_id, c_d_id, c_last, c_first)",
            "CREATE INDEX orders_by_customer ON orders (o_w_id, o_d_id, o_c_id, o_id DESC)");

    private Tables() {}
}
