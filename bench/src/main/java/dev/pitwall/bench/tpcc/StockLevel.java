package dev.pitwall.bench.tpcc;

import dev.pitwall.bench.oltp.Client;
import dev.pitwall.bench.oltp.Workload;
import java.sql.SQLException;

/** Counts the items of a district's last 20 orders that are running out. */
record StockLevel(int warehouse, int district, int threshold) implements Workload.Transaction {
    @Override
    public void run(Client client) throws SQLException {
        int next = (int)
                client.number("SELECT d_next_o_id FROM district WHERE d_w_id = ? AND d_id = ?", warehouse, district);
        client.number("""
                SELECT COUNT(DISTINCT s_i_id) FROM order_line JOIN stock ON s_w_id = ol_w_id AND s_i_id = ol_i_id
                WHERE ol_w_id = ? AND ol_d_id = ? AND ol_o_id >= ? AND ol_o_id < ? AND s_quantity < ?""", warehouse, district, next - 20, next, threshold);
        client.connection().commit();
    }
}
