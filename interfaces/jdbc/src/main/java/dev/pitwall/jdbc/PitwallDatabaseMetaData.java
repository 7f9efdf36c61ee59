package dev.pitwall.jdbc;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.engine.Session;
import dev.pitwall.jdbc.base.DialectCapabilities;
import dev.pitwall.jdbc.base.DriverCapabilities;
import dev.pitwall.jdbc.base.EmptyListings;
import dev.pitwall.jdbc.base.SelfWrapper;
import dev.pitwall.jdbc.base.SizeLimits;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lists the session's tables, and the types and functions of its SQL. Nothing is in a catalog or a schema. */
public final class PitwallDatabaseMetaData
        implements DriverCapabilities, DialectCapabilities, SizeLimits, EmptyListings, SelfWrapper {
    private static final String TABLE_TYPE = "TABLE";

    private final PitwallConnection connection;
    private final String url;

    PitwallDatabaseMetaData(PitwallConnection connection, String url) {
        this.connection = connection;
        this.url = url;
    }

    @Override
    public ResultSet getTables(
            @Nullable String catalog,
            @Nullable String schemaPattern,
            @Nullable String tablePattern,
            String @Nullable [] types)
            throws SQLException {
        Listing listing = Listing.of("""
                TABLE_CAT, TABLE_SCHEM, TABLE_NAME, TABLE_TYPE, REMARKS, TYPE_CAT, TYPE_SCHEM, TYPE_NAME,
                SELF_REFERENCING_COL_NAME, REF_GENERATION""");
        if (types == null || Arrays.asList(types).contains(TABLE_TYPE)) {
            for (String table : names(Session::tableNames, catalog, schemaPattern, tablePattern)) {
                listing.add(Map.of("TABLE_NAME", table, "TABLE_TYPE", TABLE_TYPE));
            }
        }
        return open(listing);
    }

    @Override
    public ResultSet getTableTypes() throws SQLException {
        Listing listing = Listing.of("TABLE_TYPE");
        listing.add(Map.of("TABLE_TYPE", TABLE_TYPE));
        return open(listing);
    }

    @Override
    public ResultSet getColumns(
            @Nullable String catalog,
            @Nullable String schemaPattern,
            @Nullable String tablePattern,
            @Nullable String columnPattern)
            throws SQLException {
        Listing listing = Listing.of("""
                TABLE_CAT, TABLE_SCHEM, TABLE_NAME, COLUMN_NAME, DATA_TYPE INT64, TYPE_NAME, COLUMN_SIZE INT64,
                BUFFER_LENGTH INT64, DECIMAL_DIGITS INT64, NUM_PREC_RADIX INT64, NULLABLE INT64, REMARKS, COLUMN_DEF,
                SQL_DATA_TYPE INT64, SQL_DATETIME_SUB INT64, CHAR_OCTET_LENGTH INT64, ORDINAL_POSITION INT64,
                IS_NULLABLE, SCOPE_CATALOG, SCOPE_SCHEMA, SCOPE_TABLE, SOURCE_DATA_TYPE INT64, IS_AUTOINCREMENT,
                IS_GENERATEDCOLUMN""");
        for (String table : names(Session::tableNames, catalog, schemaPattern, tablePattern)) {
            int position = 0;
            for (Field column : connection.withSession(session -> session.columnsOf(table))) {
                position++;
                if (NamePattern.matches(columnPattern, column.name())) {
                    Map<String, Object> row = describe(column.type());
                    row.putAll(Map.of("TABLE_NAME", table, "COLUMN_NAME", column.name(), "ORDINAL_POSITION", position));
                    row.putAll(Map.of("IS_NULLABLE", "YES", "IS_AUTOINCREMENT", "NO", "IS_GENERATEDCOLUMN", "NO"));
                    listing.add(row);
                }
            }
        }
        return open(listing);
    }

    @Override
    public ResultSet getTypeInfo() throws SQLException {
        Listing listing = Listing.of("""
                TYPE_NAME, DATA_TYPE INT64, PRECISION INT64, LITERAL_PREFIX, LITERAL_SUFFIX, CREATE_PARAMS,
                NULLABLE INT64, CASE_SENSITIVE BOOL, SEARCHABLE INT64, UNSIGNED_ATTRIBUTE BOOL, FIXED_PREC_SCALE BOOL,
                AUTO_INCREMENT BOOL, LOCAL_TYPE_NAME, MINIMUM_SCALE INT64, MAXIMUM_SCALE INT64, SQL_DATA_TYPE INT64,
                SQL_DATETIME_SUB INT64, NUM_PREC_RADIX INT64""");
        List<Type> types = new ArrayList<>(List.of(ScalarType.values()));
        types.addAll(List.of(new ArrayType(ScalarType.INT64), StructType.of(List.of())));
        // Of the types that share a code, JDBC wants the closest first.
        types.sort(Comparator.comparingInt((Type type) -> JdbcType.of(type).code())
                .thenComparing(type -> type == ScalarType.DATETIME));
        for (Type type : types) {
            Map<String, Object> row = describe(type);
            row.put(
                    "TYPE_NAME",
                    type instanceof ScalarType ? type.toString() : type.layout().name());
            row.putAll(Map.of("UNSIGNED_ATTRIBUTE", false, "FIXED_PREC_SCALE", false, "AUTO_INCREMENT", false));
            row.put("CASE_SENSITIVE", type.layout() == Layout.BYTES);
            row.put("SEARCHABLE", searchability(type));
            literalPrefix(type)
                    .ifPresent(prefix -> row.putAll(Map.of("LITERAL_PREFIX", prefix, "LITERAL_SUFFIX", "'")));
            listing.add(row);
        }
        return open(listing);
    }

    /** What the listings of columns and of types say about a type, under the names that either uses. */
    private static Map<String, Object> describe(Type type) {
        JdbcType jdbc = JdbcType.of(type);
        Map<String, Object> row = new HashMap<>();
        row.putAll(Map.of("TYPE_NAME", type.toString(), "DATA_TYPE", jdbc.code(), "NULLABLE", typeNullable));
        row.putAll(Map.of("COLUMN_SIZE", jdbc.precision(), "PRECISION", jdbc.precision(), "NUM_PREC_RADIX", 10));
        row.putAll(Map.of("DECIMAL_DIGITS", jdbc.scale(), "MINIMUM_SCALE", 0, "MAXIMUM_SCALE", jdbc.scale()));
        return row;
    }

    private static int searchability(Type type) {
        if (type == ScalarType.JSON) {
            return typePredNone;
        }
        return type.layout() == Layout.BYTES ? typeSearchable : typePredBasic;
    }

    private static Optional<String> literalPrefix(Type type) {
        if (!(type instanceof ScalarType scalar)) {
            return Optional.empty();
        }
        return switch (scalar) {
            case STRING -> Optional.of("'");
            case BYTES -> Optional.of("b'");
            case NUMERIC, BIGNUMERIC, JSON, DATE, TIME, DATETIME, TIMESTAMP -> Optional.of(type + " '");
            case BOOL, INT64, FLOAT32, FLOAT64, INTERVAL, UUID -> Optional.empty();
        };
    }

    @Override
    public ResultSet getFunctions(
            @Nullable String catalog, @Nullable String schemaPattern, @Nullable String functionPattern)
            throws SQLException {
        Listing listing =
                Listing.of("FUNCTION_CAT, FUNCTION_SCHEM, FUNCTION_NAME, REMARKS, FUNCTION_TYPE INT64, SPECIFIC_NAME");
        for (String name : names(Session::functionNames, catalog, schemaPattern, functionPattern)) {
            listing.add(Map.of("FUNCTION_NAME", name, "FUNCTION_TYPE", functionNoTable, "SPECIFIC_NAME", name));
        }
        return open(listing);
    }

    private List<String> names(
            Function<Session, List<String>> source,
            @Nullable String catalog,
            @Nullable String schemaPattern,
            @Nullable String pattern)
            throws SQLException {
        if ((catalog != null && !catalog.isEmpty()) || !NamePattern.matches(schemaPattern, "")) {
            return List.of();
        }
        return connection.withSession(source).stream()
                .filter(name -> NamePattern.matches(pattern, name))
                .sorted()
                .toList();
    }

    @Override
    public ResultSet emptyListing(String columns) throws SQLException {
        return open(Listing.of(columns));
    }

    private ResultSet open(Listing listing) throws SQLException {
        connection.checkOpen();
        return listing.toResultSet(connection.timeZone());
    }

    @Override
    public Connection getConnection() {
        return connection;
    }

    @Override
    public String getURL() {
        return url;
    }

    @Override
    public String getDatabaseProductVersion() {
        return Version.TEXT;
    }

    @Override
    public int getDatabaseMajorVersion() {
        return Version.MAJOR;
    }

    @Override
    public int getDatabaseMinorVersion() {
        return Version.MINOR;
    }

    @Override
    public String getDriverVersion() {
        return Version.TEXT;
    }

    @Override
    public int getDriverMajorVersion() {
        return Version.MAJOR;
    }

    @Override
    public int getDriverMinorVersion() {
        return Version.MINOR;
    }
}
