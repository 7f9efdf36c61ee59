package dev.pitwall.bench.oltp;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A connection that prepares each statement once. For one thread. */
public final class Client implements AutoCloseable {
    /** Takes what is wanted from the current row. */
    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    public Client(Connection connection) {
        this.connection = connection;
    }

    public Connection connection() {
        return connection;
    }

    public void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    public <T> List<T> rows(String sql, RowReader<T> reader, Object... parameters) throws SQLException {
        try (ResultSet rows = bind(sql, parameters).executeQuery()) {
            List<T> all = new ArrayList<>();
            while (rows.next()) {
                all.add(reader.read(rows));
            }
            return all;
        }
    }

    /** Fails unless there is exactly one row. */
    public <T> T row(String sql, RowReader<T> reader, Object... parameters) throws SQLException {
        List<T> rows = rows(sql, reader, parameters);
        expectOne(rows.size(), sql);
        return rows.getFirst();
    }

    public long number(String sql, Object... parameters) throws SQLException {
        return row(sql, row -> row.getLong(1), parameters);
    }

    public int update(String sql, @Nullable Object... parameters) throws SQLException {
        return bind(sql, parameters).executeUpdate();
    }

    /** Fails unless exactly one row changes. */
    public void updateRow(String sql, @Nullable Object... parameters) throws SQLException {
        expectOne(update(sql, parameters), sql);
    }

    /** Runs the statement for each list of parameters, as one JDBC batch. */
    public void batch(String sql, List<@Nullable Object[]> parameters) throws SQLException {
        for (@Nullable Object[] each : parameters) {
            bind(sql, each).addBatch();
        }
        prepare(sql).executeBatch();
    }

    private PreparedStatement bind(String sql, @Nullable Object[] parameters) throws SQLException {
        PreparedStatement statement = prepare(sql);
        for (int i = 0; i < parameters.length; i++) {
            statement.setObject(i + 1, parameters[i]);
        }
        return statement;
    }

    private PreparedStatement prepare(String sql) throws SQLException {
        PreparedStatement statement = prepared.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            prepared.put(sql, statement);
        }
        return statement;
    }

    private static void expectOne(int count, String sql) throws SQLException {
        if (count != 1) {
            throw new SQLException(count + " rows rather than one from: " + sql);
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
