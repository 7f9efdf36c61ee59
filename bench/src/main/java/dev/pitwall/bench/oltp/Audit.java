package dev.pitwall.bench.oltp;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Collects the queries that give another number than they must. */
public final class Audit {
    private final Client client;
    private final List<String> violations = new ArrayList<>();

    public Audit(Client client) {
        this.client = client;
    }

    public void expect(long expected, String sql) throws SQLException {
        long actual = client.number(sql);
        if (actual != expected) {
            violations.add(actual + " rather than " + expected + " from " + sql.replace('\n', ' '));
        }
    }

    public List<String> violations() {
        return violations;
    }
}
