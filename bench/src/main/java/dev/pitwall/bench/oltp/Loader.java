package dev.pitwall.bench.oltp;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Creates tables and fills them, in batches of INSERTs. */
public final class Loader implements AutoCloseable {
    private static final int BATCH_ROWS = 1000;

    private final Server server;
    private final Client client;
    private final Map<TableSpec, List<@Nullable Object[]>> pending = new LinkedHashMap<>();

    public Loader(Server server) throws SQLException {
        this.server = server;
        this.client = new Client(server.connect());
    }

    /** Runs all the definitions, and then turns to loading. */
    public void create(List<TableSpec> tables, List<String> indexes) throws SQLException {
        for (TableSpec table : tables) {
            client.execute(server.createTable(table));
        }
        for (String index : indexes) {
            client.execute(index);
        }
        client.connection().setAutoCommit(false);
    }

    public void add(TableSpec table, @Nullable Object... row) throws SQLException {
        List<@Nullable Object[]> rows = pending.computeIfAbsent(table, _ -> new ArrayList<>());
        rows.add(row);
        if (rows.size() == BATCH_ROWS) {
            flush(table, rows);
        }
    }

    private void flush(TableSpec table, List<@Nullable Object[]> rows) throws SQLException {
        client.batch(table.insert(), rows);
        client.connection().commit();
        rows.clear();
    }

    @Override
    public void close() throws SQLException {
        try (client) {
            for (Map.Entry<TableSpec, List<@Nullable Object[]>> table : pending.entrySet()) {
                flush(table.getKey(), table.getValue());
            }
        }
    }
}
