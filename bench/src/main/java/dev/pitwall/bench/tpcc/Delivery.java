package dev.pitwall.bench.tpcc;

import dev.pitwall.bench.oltp.Client;
import dev.pitwall.bench.oltp.Workload;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.List;

/** Delivers the oldest order of each district of a warehouse. */
record Delivery(int warehouse, int carrier, Totals totals) implements Workload.Transaction {
    @Override
    public void run(Client client) throws SQLException {
        int delivered = 0;
        for (int district = 1; district <= Sizes.DISTRICTS; district++) {
            List<Integer> oldest = client.rows(
                    "SELECT no_o_id FROM new_order WHERE no_w_id = ? AND no_d_id = ? ORDER BY no_o_id LIMIT 1 FOR UPDATE",
                    row -> row.getInt(1),
                    warehouse,
                    district);
            for (int order : oldest) {
                deliver(client, district, order);
                delivered++;
            }
        }
        client.connection().commit();
        totals.deliveries().add(delivered);
    }

    private void deliver(Client client, int district, int order) throws SQLException {
        client.updateRow(
                "DELETE FROM new_order WHERE no_w_id = ? AND no_d_id = ? AND no_o_id = ?", warehouse, district, order);
        int customer = (int) client.number(
                "SELECT o_c_id FROM orders WHERE o_w_id = ? AND o_d_id = ? AND o_id = ?", warehouse, district, order);
        client.updateRow(
                "UPDATE orders SET o_carrier_id = ? WHERE o_w_id = ? AND o_d_id = ? AND o_id = ?",
                carrier,
                warehouse,
                district,
                order);
        client.update(
                "UPDATE order_line SET ol_delivery_d = CURRENT_TIMESTAMP WHERE ol_w_id = ? AND ol_d_id = ? AND ol_o_id = ?",
                warehouse,
                district,
                order);
        BigDecimal total = client.row(
                "SELECT SUM(ol_amount) FROM order_line WHERE ol_w_id = ? AND ol_d_id = ? AND ol_o_id = ?",
                row -> row.getBigDecimal(1),
                warehouse,
                district,
                order);
        client.updateRow("""
                UPDATE customer SET c_balance = c_balance + ?, c_delivery_cnt = c_delivery_cnt + 1
                WHERE c_w_id = ? AND c_d_id = ? AND c_id = ?""", total, warehouse, district, customer);
    }
}
