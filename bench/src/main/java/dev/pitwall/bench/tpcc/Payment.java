package dev.pitwall.bench.tpcc;

import dev.pitwall.bench.oltp.Client;
import dev.pitwall.bench.oltp.Workload;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;

/** Books a customer's payment to the customer, the district and the warehouse. */
record Payment(int warehouse, int district, Customer payer, BigDecimal amount, long historyId, Totals totals)
        implements Workload.Transaction {
    private static final int MAX_NOTES = 500;
    private static final String INSERT_HISTORY = Tables.HISTORY.insert();

    static Payment draw(int warehouse, Draws draws, long historyId, Totals totals) {
        int district = draws.district();
        int home = draws.warehouse(warehouse, 15);
        Customer payer = Customer.draw(home, home == warehouse ? district : draws.district(), draws);
        return new Payment(warehouse, district, payer, draws.decimal(100, 500_000, 2), historyId, totals);
    }

    @Override
    public void run(Client client) throws SQLException {
        client.updateRow("UPDATE warehouse SET w_ytd = w_ytd + ? WHERE w_id = ?", amount, warehouse);
        Object warehouseName = client.row(
                        "SELECT w_name, w_street_1, w_street_2, w_city, w_state, w_zip FROM warehouse WHERE w_id = ?",
                        Terminal::show,
                        warehouse)
                .getFirst();
        client.updateRow(
                "UPDATE district SET d_ytd = d_ytd + ? WHERE d_w_id = ? AND d_id = ?", amount, warehouse, district);
        Object districtName = client.row(
                        "SELECT d_name, d_street_1, d_street_2, d_city, d_state, d_zip FROM district WHERE d_w_id = ? AND d_id = ?",
                        Terminal::show,
                        warehouse,
                        district)
                .getFirst();
        int customer = payer.find(client);
        charge(client, customer);
        client.updateRow(
                INSERT_HISTORY,
                historyId,
                payer.warehouse(),
                payer.district(),
                customer,
                warehouse,
                district,
                OffsetDateTime.now(ZoneOffset.UTC),
                amount,
                warehouseName + "    " + districtName);
        client.connection().commit();
        totals.payments().increment();
    }

    private void charge(Client client, int customer) throws SQLException {
        client.updateRow("""
                UPDATE customer
                SET c_balance = c_balance - ?, c_ytd_payment = c_ytd_payment + ?, c_payment_cnt = c_payment_cnt + 1
                WHERE c_w_id = ? AND c_d_id = ? AND c_id = ?""", amount, amount, payer.warehouse(), payer.district(), customer);
        Object credit = client.row("""
                SELECT c_credit, c_first, c_middle, c_last, c_street_1, c_street_2, c_city, c_state, c_zip, c_phone,
                  c_since, c_credit_lim, c_discount, c_balance
                FROM customer WHERE c_w_id = ? AND c_d_id = ? AND c_id = ?""", Terminal::show, payer.warehouse(), payer.district(), customer)
                .getFirst();
        if ("BC".equals(credit)) {
            String notes = customer + " " + payer.district() + " " + payer.warehouse() + " " + district + " "
                    + warehouse + " " + amount + " | "
                    + client.row(
                            "SELECT c_data FROM customer WHERE c_w_id = ? AND c_d_id = ? AND c_id = ?",
                            row -> row.getString(1),
                            payer.warehouse(),
                            payer.district(),
                            customer);
            client.updateRow(
                    "UPDATE customer SET c_data = ? WHERE c_w_id = ? AND c_d_id = ? AND c_id = ?",
                    notes.substring(0, Math.min(notes.length(), MAX_NOTES)),
                    payer.warehouse(),
                    payer.district(),
                    customer);
        }
    }
}
