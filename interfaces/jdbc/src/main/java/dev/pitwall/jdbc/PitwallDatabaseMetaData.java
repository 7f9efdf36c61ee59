package dev.pitwall.jdbc;

import dev.pitwall.engine.Session;
import dev.pitwall.jdbc.base.DialectCapabilities;
import dev.pitwall.jdbc.base.DriverCapabilities;
import dev.pitwall.jdbc.base.EmptyListings;
import dev.pitwall.jdbc.base.SelfWrapper;
import dev.pitwall.jdbc.base.SizeLimits;
import dev.pitwall.plan.node.Lists;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lists the database's objects, and the types and functions of its SQL. Nothing is in a catalog. */
public final class PitwallDatabaseMetaData
        implements DriverCapabilities, DialectCapabilities, SizeLimits, EmptyListings, SelfWrapper {
    private static final String STORED_FUNCTIONS = """
            SELECT ROUTINE_SCHEMA AS FUNCTION_SCHEM, ROUTINE_NAME AS FUNCTION_NAME, SPECIFIC_NAME,
                IF(STARTS_WITH(DATA_TYPE, 'TABLE'), %d, %d) AS FUNCTION_TYPE
            FROM INFORMATION_SCHEMA.ROUTINES
            WHERE UPPER(ROUTINE_SCHEMA) LIKE ? AND UPPER(ROUTINE_NAME) LIKE ? ORDER BY 1, 2""".formatted(functionReturnsTable, functionNoTable);

    private final PitwallConnection connection;
    private final String url;
    private final TableMetaData tables;
    private final KeyMetaData keys;

    PitwallDatabaseMetaData(PitwallConnection connection, String url) {
        this.connection = connection;
        this.url = url;
        tables = new TableMetaData(connection);
        keys = new KeyMetaData(connection);
    }

    @Override
    public ResultSet getSchemas() throws SQLException {
        return getSchemas(null, null);
    }

    @Override
    public ResultSet getSchemas(@Nullable String catalog, @Nullable String schemaPattern) throws SQLException {
        return open(tables.schemas(catalog, schemaPattern));
    }

    @Override
    public ResultSet getTables(
            @Nullable String catalog,
            @Nullable String schemaPattern,
            @Nullable String tablePattern,
            String @Nullable [] types)
            throws SQLException {
        return open(tables.tables(
                new Names(catalog, schemaPattern, tablePattern),
                types == null ? TableMetaData.TABLE_TYPES : Arrays.asList(types)));
    }

    @Override
    public ResultSet getTableTypes() throws SQLException {
        return open(Listing.of("TABLE_TYPE")
                .addAll(Lists.map(TableMetaData.TABLE_TYPES, type -> Map.of("TABLE_TYPE", type))));
    }

    @Override
    public ResultSet getColumns(
            @Nullable String catalog,
            @Nullable String schemaPattern,
            @Nullable String tablePattern,
            @Nullable String columnPattern)
            throws SQLException {
        return open(tables.columns(new Names(catalog, schemaPattern, tablePattern), columnPattern));
    }

    @Override
    public ResultSet getPseudoColumns(
            @Nullable String catalog,
            @Nullable String schemaPattern,
            @Nullable String tablePattern,
            @Nullable String columnPattern)
            throws SQLException {
        return open(tables.hiddenColumns(new Names(catalog, schemaPattern, tablePattern), columnPattern));
    }

    @Override
    public ResultSet getPrimaryKeys(@Nullable String catalog, @Nullable String schema, @Nullable String table)
            throws SQLException {
        return open(keys.primaryKeys(Names.exactly(catalog, schema, table)));
    }

    @Override
    public ResultSet getBestRowIdentifier(
            @Nullable String catalog, @Nullable String schema, @Nullable String table, int scope, boolean nullable)
            throws SQLException {
        return open(keys.rowIdentifier(Names.exactly(catalog, schema, table), nullable));
    }

    @Override
    public ResultSet getIndexInfo(
            @Nullable String catalog,
            @Nullable String schema,
            @Nullable String table,
            boolean unique,
            boolean approximate)
            throws SQLException {
        return open(keys.indexes(Names.exactly(catalog, schema, table), unique));
    }

    @Override
    public ResultSet getImportedKeys(@Nullable String catalog, @Nullable String schema, @Nullable String table)
            throws SQLException {
        return open(keys.foreignKeys(Names.ANY, Names.exactly(catalog, schema, table)));
    }

    @Override
    public ResultSet getExportedKeys(@Nullable String catalog, @Nullable String schema, @Nullable String table)
            throws SQLException {
        return open(keys.foreignKeys(Names.exactly(catalog, schema, table), Names.ANY));
    }

    @Override
    public ResultSet getCrossReference(
            @Nullable String parentCatalog,
            @Nullable String parentSchema,
            @Nullable String parentTable,
            @Nullable String catalog,
            @Nullable String schema,
            @Nullable String table)
            throws SQLException {
        return open(keys.foreignKeys(
                Names.exactly(parentCatalog, parentSchema, parentTable), Names.exactly(catalog, schema, table)));
    }

    @Override
    public ResultSet getTypeInfo() throws SQLException {
        return open(TypeMetaData.all());
    }

    @Override
    public ResultSet getFunctions(
            @Nullable String catalog, @Nullable String schemaPattern, @Nullable String functionPattern)
            throws SQLException {
        Listing listing =
                Listing.of("FUNCTION_CAT, FUNCTION_SCHEM, FUNCTION_NAME, REMARKS, FUNCTION_TYPE INT64, SPECIFIC_NAME");
        if (SchemaQueries.admits(catalog) && NamePattern.matches(schemaPattern, "")) {
            connection.withSession(Session::functionNames).stream()
                    .filter(name -> NamePattern.matches(functionPattern, name))
                    .sorted()
                    .forEach(name -> listing.add(
                            Map.of("FUNCTION_NAME", name, "FUNCTION_TYPE", functionNoTable, "SPECIFIC_NAME", name)));
        }
        // The built-in ones have no schema, and so come first.
        return open(listing.addAll(
                new SchemaQueries(connection).rows(STORED_FUNCTIONS, catalog, schemaPattern, functionPattern)));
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
