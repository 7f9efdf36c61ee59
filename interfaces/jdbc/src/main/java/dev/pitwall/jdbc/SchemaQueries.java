package dev.pitwall.jdbc;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.engine.Parameters;
import dev.pitwall.engine.Result;
import dev.pitwall.engine.Session;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the driver's own queries of INFORMATION_SCHEMA, outside whatever transaction the connection has. */
final class SchemaQueries {
    private final PitwallConnection connection;

    SchemaQueries(PitwallConnection connection) {
        this.connection = connection;
    }

    /** Nothing is in a catalog, so naming one finds nothing. */
    static boolean admits(@Nullable String catalog) {
        return catalog == null || catalog.isEmpty();
    }

    /**
     * Gives each row by column name, without its NULLs.
     *
     * @param patterns a {@link NamePattern} for each {@code ?}, which must follow LIKE and be matched to upper case
     */
    List<Map<String, Object>> rows(String sql, @Nullable String catalog, @Nullable String... patterns)
            throws SQLException {
        List<Parameters.Value> values = new ArrayList<>();
        for (String pattern : patterns) {
            values.add(new Parameters.Untyped(NamePattern.forLike(pattern)));
        }
        return connection.withSession(session -> admits(catalog) ? run(session, sql, values) : List.of());
    }

    private static List<Map<String, Object>> run(Session session, String sql, List<Parameters.Value> values) {
        List<Map<String, Object>> rows = new ArrayList<>();
        try (Session apart = session.sibling();
                Result result = apart.execute(sql, new Parameters(Map.of(), values))) {
            for (Batch batch = result.next(); batch != null; batch = result.next()) {
                for (int row = 0; row < batch.rowCount(); row++) {
                    rows.add(byName(result.columns(), batch, row));
                }
            }
        }
        return rows;
    }

    private static Map<String, Object> byName(List<Field> columns, Batch batch, int row) {
        Map<String, Object> values = new HashMap<>();
        for (int i = 0; i < columns.size(); i++) {
            Object value = batch.column(i).get(row);
            if (value != null) {
                values.put(columns.get(i).name(), value instanceof Utf8 text ? text.toString() : value);
            }
        }
        return values;
    }
}
