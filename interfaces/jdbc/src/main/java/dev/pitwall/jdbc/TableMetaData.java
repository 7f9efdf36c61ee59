package dev.pitwall.jdbc;

import static java.sql.DatabaseMetaData.columnNoNulls;
import static java.sql.DatabaseMetaData.columnNullable;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.type.Field;
import dev.pitwall.engine.Session;
import dev.pitwall.plan.node.Lists;
import java.sql.PseudoColumnUsage;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Lists schemas, tables and columns: the stored ones, and the session's own, which hide those of the same name. */
final class TableMetaData {
    static final String TABLE = "TABLE";
    static final List<String> TABLE_TYPES = List.of("SYNONYM", "SYSTEM TABLE", TABLE, "VIEW");

    private static final String TABLES = """
            SELECT TABLE_SCHEMA AS TABLE_SCHEM, TABLE_NAME,
                CASE WHEN TABLE_SCHEMA = 'INFORMATION_SCHEMA' THEN 'SYSTEM TABLE'
                    WHEN TABLE_TYPE = 'BASE TABLE' THEN 'TABLE' ELSE TABLE_TYPE END AS TABLE_TYPE
            FROM INFORMATION_SCHEMA.TABLES
            WHERE UPPER(TABLE_SCHEMA) LIKE ? AND UPPER(TABLE_NAME) LIKE ?""";

    private static final String COLUMNS = """
            SELECT TABLE_SCHEMA AS TABLE_SCHEM, TABLE_NAME, COLUMN_NAME, ORDINAL_POSITION, SPANNER_TYPE, IS_HIDDEN,
                COLUMN_DEFAULT AS COLUMN_DEF, IS_NULLABLE, IS_IDENTITY AS IS_AUTOINCREMENT,
                IF(IS_GENERATED = 'NEVER', 'NO', 'YES') AS IS_GENERATEDCOLUMN
            FROM INFORMATION_SCHEMA.COLUMNS
            WHERE UPPER(TABLE_SCHEMA) LIKE ? AND UPPER(TABLE_NAME) LIKE ? AND UPPER(COLUMN_NAME) LIKE ?
                AND SPANNER_STATE = 'COMMITTED'""";

    private final PitwallConnection connection;
    private final SchemaQueries queries;

    TableMetaData(PitwallConnection connection) {
        this.connection = connection;
        this.queries = new SchemaQueries(connection);
    }

    Listing schemas(@Nullable String catalog, @Nullable String pattern) throws SQLException {
        return Listing.of("TABLE_SCHEM, TABLE_CATALOG").addAll(queries.rows("""
                SELECT SCHEMA_NAME AS TABLE_SCHEM FROM INFORMATION_SCHEMA.SCHEMATA
                WHERE UPPER(SCHEMA_NAME) LIKE ? ORDER BY 1""", catalog, pattern));
    }

    Listing tables(Names names, Collection<String> types) throws SQLException {
        List<Map<String, Object>> rows = stored(queries.rows(TABLES, names.catalog(), names.schema(), names.table()));
        for (String table : own(names)) {
            rows.add(Map.of("TABLE_SCHEM", "", "TABLE_NAME", table, "TABLE_TYPE", TABLE));
        }
        rows.removeIf(row -> !types.contains(text(row, "TABLE_TYPE")));
        rows.sort(by("TABLE_TYPE").thenComparing(by("TABLE_SCHEM")).thenComparing(by("TABLE_NAME")));
        return Listing.of("""
                TABLE_CAT, TABLE_SCHEM, TABLE_NAME, TABLE_TYPE, REMARKS, TYPE_CAT, TYPE_SCHEM, TYPE_NAME,
                SELF_REFERENCING_COL_NAME, REF_GENERATION""").addAll(rows);
    }

    Listing columns(Names names, @Nullable String pattern) throws SQLException {
        List<Map<String, Object>> rows = storedColumns(names, pattern, false);
        for (String table : own(names)) {
            long position = 0;
            for (Field column : connection.withSession(session -> session.columnsOf(table))) {
                position++;
                if (NamePattern.matches(pattern, column.name())) {
                    Map<String, Object> row = TypeMetaData.describe(column.type());
                    row.putAll(Map.of("TABLE_SCHEM", "", "TABLE_NAME", table));
                    row.putAll(Map.of("COLUMN_NAME", column.name(), "ORDINAL_POSITION", position));
                    row.putAll(Map.of("IS_NULLABLE", "YES", "IS_AUTOINCREMENT", "NO", "IS_GENERATEDCOLUMN", "NO"));
                    rows.add(row);
                }
            }
        }
        rows.sort(by("TABLE_SCHEM").thenComparing(by("TABLE_NAME")).thenComparingLong(row ->
                (Long) requireNonNull(row.get("ORDINAL_POSITION"))));
        return Listing.of("""
                TABLE_CAT, TABLE_SCHEM, TABLE_NAME, COLUMN_NAME, DATA_TYPE INT64, TYPE_NAME, COLUMN_SIZE INT64,
                BUFFER_LENGTH INT64, DECIMAL_DIGITS INT64, NUM_PREC_RADIX INT64, NULLABLE INT64, REMARKS, COLUMN_DEF,
                SQL_DATA_TYPE INT64, SQL_DATETIME_SUB INT64, CHAR_OCTET_LENGTH INT64, ORDINAL_POSITION INT64,
                IS_NULLABLE, SCOPE_CATALOG, SCOPE_SCHEMA, SCOPE_TABLE, SOURCE_DATA_TYPE INT64, IS_AUTOINCREMENT,
                IS_GENERATEDCOLUMN""").addAll(rows);
    }

    Listing hiddenColumns(Names names, @Nullable String pattern) throws SQLException {
        List<Map<String, Object>> rows = storedColumns(names, pattern, true);
        rows.forEach(row -> row.put("COLUMN_USAGE", PseudoColumnUsage.NO_USAGE_RESTRICTIONS.name()));
        rows.sort(by("TABLE_SCHEM").thenComparing(by("TABLE_NAME")).thenComparing(by("COLUMN_NAME")));
        return Listing.of("""
                TABLE_CAT, TABLE_SCHEM, TABLE_NAME, COLUMN_NAME, DATA_TYPE INT64, COLUMN_SIZE INT64,
                DECIMAL_DIGITS INT64, NUM_PREC_RADIX INT64, COLUMN_USAGE, REMARKS, CHAR_OCTET_LENGTH INT64,
                IS_NULLABLE""").addAll(rows);
    }

    private List<Map<String, Object>> storedColumns(Names names, @Nullable String pattern, boolean hidden)
            throws SQLException {
        List<Map<String, Object>> rows =
                stored(queries.rows(COLUMNS, names.catalog(), names.schema(), names.table(), pattern));
        rows.removeIf(row -> !Objects.equals(row.get("IS_HIDDEN"), hidden));
        for (Map<String, Object> row : rows) {
            row.putAll(TypeMetaData.describe(text(row, "SPANNER_TYPE")));
            row.put("NULLABLE", text(row, "IS_NULLABLE").equals("YES") ? columnNullable : columnNoNulls);
        }
        return rows;
    }

    /** The rows whose table no temporary one hides. */
    private List<Map<String, Object>> stored(List<Map<String, Object>> rows) throws SQLException {
        Set<String> hidden = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        hidden.addAll(connection.withSession(Session::tableNames));
        return Lists.filter(
                rows, row -> !text(row, "TABLE_SCHEM").isEmpty() || !hidden.contains(text(row, "TABLE_NAME")));
    }

    private List<String> own(Names names) throws SQLException {
        boolean inDefaultSchema = SchemaQueries.admits(names.catalog()) && NamePattern.matches(names.schema(), "");
        return Lists.filter(
                connection.withSession(Session::tableNames),
                name -> inDefaultSchema && NamePattern.matches(names.table(), name));
    }

    private static Comparator<Map<String, Object>> by(String column) {
        return Comparator.comparing(row -> text(row, column));
    }

    private static String text(Map<String, Object> row, String column) {
        return (String) requireNonNull(row.get(column));
    }
}
