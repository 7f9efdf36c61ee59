package dev.pitwall.bench.tpcc;

import dev.pitwall.bench.oltp.Client;
import dev.pitwall.bench.oltp.Workload;
import java.sql.SQLException;

/** Shows a customer's last order. */
record OrderStatus(Customer asker) implements Workload.Transaction {
    @Override
    public void run(Client client) throws SQLException {
        int warehouse = asker.warehouse();
        int district = asker.district();
        int customer = asker.find(client);
        client.row(
                "SELECT c_balance, c_first, c_middle, c_last FROM customer WHERE c_w_id = ? AND c_d_id = ? AND c_id = ?",
                Terminal::show,
                warehouse,
                district,
                customer);
        int order = (int) client.number("""
                SELECT o_id, o_entry_d, o_carrier_id FROM orders WHERE o_w_id = ? AND o_d_id = ? AND o_c_id = ?
                ORDER BY o_id DESC LIMIT 1""", warehouse, district, customer);
        client.rows("""
                SELECT ol_i_id, ol_supply_w_id, ol_quantity, ol_amount, ol_delivery_d FROM order_line
                WHERE ol_w_id = ? AND ol_d_id = ? AND ol_o_id = ?""", Terminal::show, warehouse, district, order);
        client.connection().commit();
    }
}
