package dev.pitwall.bench.tpcc;

import dev.pitwall.bench.oltp.Loader;
import dev.pitwall.bench.oltp.TableSpec;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;

/** The rows that TPC-C starts with. */
final class Population {
    private static final BigDecimal FIRST_PAYMENT = BigDecimal.TEN;

    private final Loader loader;
    private final Sizes sizes;
    private final AtomicLong lastHistoryId;
    private final Draws draws;
    private final OffsetDateTime now = OffsetDateTime.now(ZoneOffset.UTC);

    Population(Loader loader, Sizes sizes, AtomicLong lastHistoryId) {
        this.loader = loader;
        this.sizes = sizes;
        this.lastHistoryId = lastHistoryId;
        this.draws = new Draws(new SplittableRandom(0), sizes);
    }

    void load() throws SQLException {
        loader.create(Tables.ALL, Tables.INDEXES);
        for (int item = 1; item <= sizes.items(); item++) {
            loader.add(
                    Tables.ITEM,
                    item,
                    draws.between(1, 10_000),
                    draws.letters(14, 24),
                    draws.decimal(100, 10_000, 2),
                    draws.description());
        }
        for (int warehouse = 1; warehouse <= sizes.warehouses(); warehouse++) {
            addWithAddress(
                    Tables.WAREHOUSE,
                    warehouse,
                    paidBy(Sizes.DISTRICTS * sizes.customers()),
                    tax(),
                    draws.letters(6, 10));
            for (int item = 1; item <= sizes.items(); item++) {
                addStock(warehouse, item);
            }
            for (int district = 1; district <= Sizes.DISTRICTS; district++) {
                addDistrict(warehouse, district);
            }
        }
    }

    private void addStock(int warehouse, int item) throws SQLException {
        List<Object> row =
                new ArrayList<>(List.of(warehouse, item, draws.between(10, 100), 0, 0, 0, draws.description()));
        for (int district = 1; district <= Sizes.DISTRICTS; district++) {
            row.add(draws.letters(24, 24));
        }
        loader.add(Tables.STOCK, row.toArray());
    }

    private void addDistrict(int warehouse, int district) throws SQLException {
        addWithAddress(
                Tables.DISTRICT,
                warehouse,
                district,
                paidBy(sizes.customers()),
                tax(),
                sizes.customers() + 1,
                draws.letters(6, 10));
        List<Integer> buyers = new ArrayList<>();
        for (int customer = 1; customer <= sizes.customers(); customer++) {
            addCustomer(warehouse, district, customer);
            buyers.add(customer);
        }
        Collections.shuffle(buyers, draws.random());
        for (int order = 1; order <= buyers.size(); order++) {
            addOrder(warehouse, district, order, buyers.get(order - 1));
        }
    }

    private void addCustomer(int warehouse, int district, int customer) throws SQLException {
        addWithAddress(
                Tables.CUSTOMER,
                warehouse,
                district,
                customer,
                draws.decimal(0, 5000, 4),
                draws.percent(10) ? "BC" : "GC",
                draws.nameToLoad(customer),
                draws.letters(8, 16),
                "OE",
                BigDecimal.valueOf(50_000),
                FIRST_PAYMENT.negate(),
                FIRST_PAYMENT,
                1,
                0,
                draws.digits(16),
                now,
                draws.letters(300, 500));
        loader.add(
                Tables.HISTORY,
                lastHistoryId.incrementAndGet(),
                warehouse,
                district,
                customer,
                warehouse,
                district,
                now,
                FIRST_PAYMENT,
                draws.letters(12, 24));
    }

    private void addOrder(int warehouse, int district, int order, int customer) throws SQLException {
        boolean delivered = order <= sizes.deliveredOrders();
        int lines = draws.between(5, 15);
        loader.add(
                Tables.ORDERS,
                warehouse,
                district,
                order,
                customer,
                delivered ? draws.between(1, 10) : null,
                lines,
                1,
                now);
        if (!delivered) {
            loader.add(Tables.NEW_ORDER, warehouse, district, order);
        }
        for (int line = 1; line <= lines; line++) {
            loader.add(
                    Tables.ORDER_LINE,
                    warehouse,
                    district,
                    order,
                    line,
                    draws.between(1, sizes.items()),
                    warehouse,
                    5,
                    delivered ? BigDecimal.ZERO : draws.decimal(1, 999_999, 2),
                    draws.letters(24, 24),
                    delivered ? now : null);
        }
    }

    private void addWithAddress(TableSpec table, Object... first) throws SQLException {
        List<Object> row = new ArrayList<>(List.of(first));
        row.addAll(List.of(
                draws.letters(10, 20),
                draws.letters(10, 20),
                draws.letters(10, 20),
                draws.letters(2, 2),
                draws.digits(4) + "11111"));
        loader.add(table, row.toArray());
    }

    private BigDecimal tax() {
        return draws.decimal(0, 2000, 4);
    }

    private static BigDecimal paidBy(int customers) {
        return FIRST_PAYMENT.multiply(BigDecimal.valueOf(customers));
    }
}
