package dev.pitwall.jdbc;

import static java.sql.DatabaseMetaData.bestRowNotPseudo;
import static java.sql.DatabaseMetaData.bestRowSession;
import static java.sql.DatabaseMetaData.importedKeyCascade;
import static java.sql.DatabaseMetaData.importedKeyNoAction;
import static java.sql.DatabaseMetaData.importedKeyNotDeferrable;
import static java.sql.DatabaseMetaData.tableIndexClustered;
import static java.sql.DatabaseMetaData.tableIndexOther;

import dev.pitwall.jdbc.base.EmptyListings;
import dev.pitwall.plan.node.Lists;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Lists the primary keys, indexes and foreign keys of stored tables. */
final class KeyMetaData {
    private static final String PRIMARY_KEYS = """
            SELECT TABLE_SCHEMA AS TABLE_SCHEM, TABLE_NAME, COLUMN_NAME, ORDINAL_POSITION AS KEY_SEQ,
                'PK_' || TABLE_NAME AS PK_NAME, SPANNER_TYPE, IS_NULLABLE
            FROM INFORMATION_SCHEMA.INDEX_COLUMNS
            WHERE UPPER(TABLE_SCHEMA) LIKE ? AND UPPER(TABLE_NAME) LIKE ? AND INDEX_TYPE = 'PRIMARY_KEY'
            ORDER BY\s""";

    private static final String INDEXES = """
            SELECT TABLE_SCHEMA AS TABLE_SCHEM, TABLE_NAME, NOT IS_UNIQUE AS NON_UNIQUE, INDEX_NAME,
                IF(INDEX_TYPE = 'PRIMARY_KEY', %d, %d) AS TYPE, ORDINAL_POSITION, COLUMN_NAME,
                SUBSTR(COLUMN_ORDERING, 1, 1) AS ASC_OR_DESC, `FILTER` AS FILTER_CONDITION
            FROM INFORMATION_SCHEMA.INDEXES
                JOIN INFORMATION_SCHEMA.INDEX_COLUMNS USING (TABLE_SCHEMA, TABLE_NAME, INDEX_NAME, INDEX_TYPE)
            WHERE UPPER(TABLE_SCHEMA) LIKE ? AND UPPER(TABLE_NAME) LIKE ? AND ORDINAL_POSITION IS NOT NULL
                AND IFNULL(INDEX_STATE = 'READ_WRITE', TRUE)
            ORDER BY NON_UNIQUE, TYPE, INDEX_NAME, ORDINAL_POSITION""".formatted(tableIndexClustered, tableIndexOther);

    /** One that is not enforced may refer to columns that are no key, and then cannot be listed. */
    private static final String FOREIGN_KEYS =
            """
            SELECT parent.TABLE_SCHEMA AS PKTABLE_SCHEM, parent.TABLE_NAME AS PKTABLE_NAME,
                parent.COLUMN_NAME AS PKCOLUMN_NAME, child.TABLE_SCHEMA AS FKTABLE_SCHEM,
                child.TABLE_NAME AS FKTABLE_NAME, child.COLUMN_NAME AS FKCOLUMN_NAME,
                child.ORDINAL_POSITION AS KEY_SEQ, %1$d AS UPDATE_RULE,
                IF(DELETE_RULE = 'CASCADE', %2$d, %1$d) AS DELETE_RULE, child.CONSTRAINT_NAME AS FK_NAME,
                UNIQUE_CONSTRAINT_NAME AS PK_NAME, %3$d AS DEFERRABILITY
            FROM INFORMATION_SCHEMA.REFERENTIAL_CONSTRAINTS
                JOIN INFORMATION_SCHEMA.KEY_COLUMN_USAGE AS child USING (CONSTRAINT_SCHEMA, CONSTRAINT_NAME)
                JOIN INFORMATION_SCHEMA.KEY_COLUMN_USAGE AS parent
                    ON parent.CONSTRAINT_SCHEMA = UNIQUE_CONSTRAINT_SCHEMA
                    AND parent.CONSTRAINT_NAME = UNIQUE_CONSTRAINT_NAME
                    AND parent.ORDINAL_POSITION = child.POSITION_IN_UNIQUE_CONSTRAINT
            WHERE UPPER(parent.TABLE_SCHEMA) LIKE ? AND UPPER(parent.TABLE_NAME) LIKE ?
                AND UPPER(child.TABLE_SCHEMA) LIKE ? AND UPPER(child.TABLE_NAME) LIKE ?
                AND SPANNER_STATE = 'COMMITTED'
            ORDER BY PKTABLE_SCHEM, PKTABLE_NAME, FKTABLE_SCHEM, FKTABLE_NAME, KEY_SEQ, FK_NAME""".formatted(importedKeyNoAction, importedKeyCascade, importedKeyNotDeferrable);

    private final SchemaQueries queries;

    KeyMetaData(PitwallConnection connection) {
        this.queries = new SchemaQueries(connection);
    }

    Listing primaryKeys(Names names) throws SQLException {
        return Listing.of("TABLE_CAT, TABLE_SCHEM, TABLE_NAME, COLUMN_NAME, KEY_SEQ INT64, PK_NAME")
                .addAll(rows(PRIMARY_KEYS + "COLUMN_NAME", names));
    }

    /** A part of a key identifies nothing, so a key with a column that may not be listed is left out whole. */
    Listing rowIdentifier(Names names, boolean mayBeNull) throws SQLException {
        List<Map<String, Object>> rows = rows(PRIMARY_KEYS + "KEY_SEQ", names);
        for (Map<String, Object> row : rows) {
            row.putAll(TypeMetaData.describe(String.valueOf(row.get("SPANNER_TYPE"))));
            row.putAll(Map.of("SCOPE", bestRowSession, "PSEUDO_COLUMN", bestRowNotPseudo));
        }
        boolean wanted = mayBeNull || rows.stream().allMatch(row -> "NO".equals(row.get("IS_NULLABLE")));
        return Listing.of(EmptyListings.ROW_COLUMNS).addAll(wanted ? rows : List.of());
    }

    Listing indexes(Names names, boolean onlyUnique) throws SQLException {
        return Listing.of("""
                TABLE_CAT, TABLE_SCHEM, TABLE_NAME, NON_UNIQUE BOOL, INDEX_QUALIFIER, INDEX_NAME, TYPE INT64,
                ORDINAL_POSITION INT64, COLUMN_NAME, ASC_OR_DESC, CARDINALITY INT64, PAGES INT64, FILTER_CONDITION""")
                .addAll(Lists.filter(
                        rows(INDEXES, names), row -> !onlyUnique || Objects.equals(row.get("NON_UNIQUE"), false)));
    }

    Listing foreignKeys(Names parent, Names child) throws SQLException {
        String catalog = SchemaQueries.admits(parent.catalog()) ? child.catalog() : parent.catalog();
        return Listing.of("""
                PKTABLE_CAT, PKTABLE_SCHEM, PKTABLE_NAME, PKCOLUMN_NAME, FKTABLE_CAT, FKTABLE_SCHEM, FKTABLE_NAME,
                FKCOLUMN_NAME, KEY_SEQ INT64, UPDATE_RULE INT64, DELETE_RULE INT64, FK_NAME, PK_NAME,
                DEFERRABILITY INT64""")
                .addAll(queries.rows(
                        FOREIGN_KEYS, catalog, parent.schema(), parent.table(), child.schema(), child.table()));
    }

    private List<Map<String, Object>> rows(String sql, Names names) throws SQLException {
        return queries.rows(sql, names.catalog(), names.schema(), names.table());
    }
}
