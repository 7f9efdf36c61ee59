package dev.pitwall.bench.tpcc;

import dev.pitwall.bench.oltp.Audit;
import dev.pitwall.bench.oltp.Benchmark;
import dev.pitwall.bench.oltp.Client;
import dev.pitwall.bench.oltp.Loader;
import dev.pitwall.bench.oltp.Workload;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.random.RandomGenerator;

/** The five transactions in the standard mix, and the specification's consistency conditions. */
public final class Tpcc implements Benchmark {
    /** Each finds the rows that break a condition. */
    private static final List<String> FAULTS = List.of(
            "FROM warehouse WHERE w_ytd <> (SELECT SUM(d_ytd) FROM district WHERE d_w_id = w_id)",
            "FROM warehouse WHERE w_ytd <> (SELECT SUM(h_amount) FROM history WHERE h_w_id = w_id)",
            """
            FROM district JOIN (SELECT h_w_id, h_d_id, SUM(h_amount) AS paid FROM history GROUP BY 1, 2) AS h
              ON h_w_id = d_w_id AND h_d_id = d_id
            WHERE d_ytd <> paid""",
            """
            FROM district WHERE d_next_o_id - 1 <> (SELECT MAX(o_id) FROM orders WHERE o_w_id = d_w_id AND o_d_id = d_id)""",
            """
            FROM district
            JOIN (SELECT no_w_id, no_d_id, MIN(no_o_id) AS low, MAX(no_o_id) AS high, COUNT(*) AS waiting
                  FROM new_order GROUP BY 1, 2) AS n ON no_w_id = d_w_id AND no_d_id = d_id
            WHERE high <> d_next_o_id - 1 OR high - low + 1 <> waiting""",
            """
            FROM orders LEFT JOIN new_order ON no_w_id = o_w_id AND no_d_id = o_d_id AND no_o_id = o_id
            WHERE (o_carrier_id IS NULL) = (no_o_id IS NULL)""",
            """
            FROM orders
            LEFT JOIN (SELECT ol_w_id, ol_d_id, ol_o_id, COUNT(*) AS lines, COUNT(ol_delivery_d) AS delivered
                       FROM order_line GROUP BY 1, 2, 3) AS l ON ol_w_id = o_w_id AND ol_d_id = o_d_id AND ol_o_id = o_id
            WHERE o_ol_cnt <> COALESCE(lines, 0) OR delivered <> CASE WHEN o_carrier_id IS NULL THEN 0 ELSE lines END""",
            """
            FROM customer
            LEFT JOIN (SELECT o_w_id, o_d_id, o_c_id, SUM(ol_amount) AS bought
                       FROM orders JOIN order_line ON ol_w_id = o_w_id AND ol_d_id = o_d_id AND ol_o_id = o_id
                       WHERE ol_delivery_d IS NOT NULL GROUP BY 1, 2, 3) AS b
              ON o_w_id = c_w_id AND o_d_id = c_d_id AND o_c_id = c_id
            WHERE c_balance + c_ytd_payment <> COALESCE(bought, 0)""");

    private final Sizes sizes;
    private final AtomicLong lastHistoryId = new AtomicLong();
    private final Totals totals = new Totals();

    public Tpcc(double scale) {
        sizes = Sizes.of(scale);
    }

    @Override
    public void load(Loader loader) throws SQLException {
        new Population(loader, sizes, lastHistoryId).load();
    }

    @Override
    public List<Workload> workloads() {
        return List.of(new Workload("tpcc", false, this::next));
    }

    private Workload.Transaction next(int client, RandomGenerator random) {
        Draws draws = new Draws(random, sizes);
        int warehouse = client % sizes.warehouses() + 1;
        int card = random.nextInt(100);
        if (card < 45) {
            return NewOrder.draw(warehouse, draws, totals);
        }
        if (card < 88) {
            return Payment.draw(warehouse, draws, lastHistoryId.incrementAndGet(), totals);
        }
        if (card < 92) {
            return new Delivery(warehouse, draws.between(1, 10), totals);
        }
        if (card < 96) {
            return readOnly(new OrderStatus(Customer.draw(warehouse, draws.district(), draws)));
        }
        int district = client / sizes.warehouses() % Sizes.DISTRICTS + 1;
        return readOnly(new StockLevel(warehouse, district, draws.between(10, 20)));
    }

    private static Workload.Transaction readOnly(Workload.Transaction transaction) {
        return client -> {
            client.connection().setReadOnly(true);
            try {
                transaction.run(client);
            } catch (SQLException failure) {
                client.connection().rollback(); // The mode can change only between transactions.
                throw failure;
            } finally {
                client.connection().setReadOnly(false);
            }
        };
    }

    @Override
    public List<String> violations(Client client) throws SQLException {
        Audit audit = new Audit(client);
        for (String faults : FAULTS) {
            audit.expect(0, "SELECT COUNT(*) " + faults);
        }
        long districts = (long) sizes.warehouses() * Sizes.DISTRICTS;
        long customers = districts * sizes.customers();
        audit.expect(customers + totals.orders().sum(), "SELECT COUNT(*) FROM orders");
        audit.expect(customers + totals.payments().sum(), "SELECT COUNT(*) FROM history");
        audit.expect(customers + totals.payments().sum(), "SELECT SUM(c_payment_cnt) FROM customer");
        audit.expect(totals.deliveries().sum(), "SELECT SUM(c_delivery_cnt) FROM customer");
        audit.expect(totals.lines().sum(), "SELECT SUM(s_order_cnt) FROM stock");
        return audit.violations();
    }
}
