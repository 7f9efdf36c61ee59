package dev.pitwall.bench.tpcc;

import dev.pitwall.bench.oltp.Client;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A customer as a terminal names one: by last name, or if that is null by number. */
record Customer(
        int warehouse, int district, int number, @Nullable String lastName) {
    static Customer draw(int warehouse, int district, Draws draws) {
        return new Customer(warehouse, district, draws.customer(), draws.percent(60) ? draws.nameToFind() : null);
    }

    /** Of those with the name, the middle one is meant. */
    int find(Client client) throws SQLException {
        if (lastName == null) {
            return number;
        }
        List<Integer> namesakes = client.rows(
                "SELECT c_id FROM customer WHERE c_w_id = ? AND c_d_id = ? AND c_last = ? ORDER BY c_first",
                row -> row.getInt(1),
                warehouse,
                district,
                lastName);
        return namesakes.get((namesakes.size() - 1) / 2);
    }
}
