package dev.pitwall.bench.tpcc;

import dev.pitwall.bench.oltp.Client;
import dev.pitwall.bench.oltp.Workload;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Enters an order. One in a hundred ends with an unknown item, and is rolled back. */
record NewOrder(int warehouse, int district, int customer, List<Line> lines, Totals totals)
        implements Workload.Transaction {
    record Line(int item, int supplier, int quantity) {}

    private record Stock(int quantity, String info) {}

    private static final String INSERT_ORDER = Tables.ORDERS.insert();
    private static final String INSERT_NEW_ORDER = Tables.NEW_ORDER.insert();
    private static final String INSERT_LINE = Tables.ORDER_LINE.insert();
    private static final List<String> STOCK_BY_DISTRICT = IntStream.rangeClosed(1, Sizes.DISTRICTS)
            .mapToObj(
                    "SELECT s_quantity, s_dist_%02d, s_data FROM stock WHERE s_w_id = ? AND s_i_id = ? FOR UPDATE"
                            ::formatted)
            .toList();

    /** The items differ, and are in order, so that two orders cannot deadlock. */
    static NewOrder draw(int warehouse, Draws draws, Totals totals) {
        int count = draws.between(5, 15);
        TreeSet<Integer> items = new TreeSet<>();
        if (draws.percent(1)) {
            items.add(draws.sizes().items() + 1);
        }
        while (items.size() < count) {
            items.add(draws.item());
        }
        List<Line> lines = new ArrayList<>();
        items.forEach(item -> lines.add(new Line(item, draws.warehouse(warehouse, 1), draws.between(1, 10))));
        return new NewOrder(warehouse, draws.district(), draws.customer(), lines, totals);
    }

    @Override
    public void run(Client client) throws SQLException {
        int order = enter(client);
        List<@Nullable Object[]> newLines = new ArrayList<>();
        List<@Nullable Object[]> stockChanges = new ArrayList<>();
        for (Line line : lines) {
            List<BigDecimal> price = client.rows(
                    "SELECT i_price, i_name, i_data FROM item WHERE i_id = ?",
                    row -> {
                        Terminal.show(row);
                        return row.getBigDecimal(1);
                    },
                    line.item());
            if (price.isEmpty()) {
                client.connection().rollback();
                return;
            }
            Stock stock = client.row(
                    STOCK_BY_DISTRICT.get(district - 1),
                    row -> {
                        Terminal.show(row);
                        return new Stock(row.getInt(1), row.getString(2));
                    },
                    line.supplier(),
                    line.item());
            int left = stock.quantity() - line.quantity();
            stockChanges.add(new Object[] {
                left < 10 ? left + 91 : left,
                line.quantity(),
                line.supplier() == warehouse ? 0 : 1,
                line.supplier(),
                line.item()
            });
            BigDecimal amount = price.getFirst().multiply(BigDecimal.valueOf(line.quantity()));
            newLines.add(new @Nullable Object[] {
                warehouse,
                district,
                order,
                newLines.size() + 1,
                line.item(),
                line.supplier(),
                line.quantity(),
                amount,
                stock.info(),
                null
            });
        }
        client.batch("""
                UPDATE stock
                SET s_quantity = ?, s_ytd = s_ytd + ?, s_order_cnt = s_order_cnt + 1, s_remote_cnt = s_remote_cnt + ?
                WHERE s_w_id = ? AND s_i_id = ?""", stockChanges);
        client.batch(INSERT_LINE, newLines);
        client.connection().commit();
        totals.orders().increment();
        totals.lines().add(lines.size());
    }

    /** Takes the district's next number, and makes an order of it. */
    private int enter(Client client) throws SQLException {
        client.row("SELECT w_tax FROM warehouse WHERE w_id = ?", Terminal::show, warehouse);
        client.row(
                "SELECT c_discount, c_last, c_credit FROM customer WHERE c_w_id = ? AND c_d_id = ? AND c_id = ?",
                Terminal::show,
                warehouse,
                district,
                customer);
        int order = (int) client.number(
                "SELECT d_next_o_id, d_tax FROM district WHERE d_w_id = ? AND d_id = ? FOR UPDATE",
                warehouse,
                district);
        client.updateRow(
                "UPDATE district SET d_next_o_id = d_next_o_id + 1 WHERE d_w_id = ? AND d_id = ?", warehouse, district);
        int allLocal = lines.stream().allMatch(line -> line.supplier() == warehouse) ? 1 : 0;
        client.updateRow(
                INSERT_ORDER,
                warehouse,
                district,
                order,
                customer,
                null,
                lines.size(),
                allLocal,
                OffsetDateTime.now(ZoneOffset.UTC));
        client.updateRow(INSERT_NEW_ORDER, warehouse, district, order);
        return order;
    }
}
