package dev.pitwall.jdbc.base;

import static dev.pitwall.jdbc.base.Errors.unsupported;

import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;

/** The kinds of object that Pitwall has none of. A browser still expects the columns that JDBC prescribes. */
public interface EmptyListings extends DatabaseMetaData {
    /** Those of getVersionColumns and getBestRowIdentifier. */
    String ROW_COLUMNS = """
            SCOPE INT64, COLUMN_NAME, DATA_TYPE INT64, TYPE_NAME, COLUMN_SIZE INT64, BUFFER_LENGTH INT64,
            DECIMAL_DIGITS INT64, PSEUDO_COLUMN INT64""";

    /** Takes names with commas between them, each followed by its type unless that is STRING. */
    ResultSet emptyListing(String columns) throws SQLException;

    @Override
    default ResultSet getProcedures(String catalog, String schemaPattern, String procedureNamePattern)
            throws SQLException {
        return emptyListing("""
                PROCEDURE_CAT, PROCEDURE_SCHEM, PROCEDURE_NAME, RESERVED_1, RESERVED_2, RESERVED_3, REMARKS,
                PROCEDURE_TYPE INT64, SPECIFIC_NAME""");
    }

    @Override
    default ResultSet getProcedureColumns(
            String catalog, String schemaPattern, String procedureNamePattern, String columnNamePattern)
            throws SQLException {
        return emptyListing("""
                PROCEDURE_CAT, PROCEDURE_SCHEM, PROCEDURE_NAME, COLUMN_NAME, COLUMN_TYPE INT64, DATA_TYPE INT64,
                TYPE_NAME, PRECISION INT64, LENGTH INT64, SCALE INT64, RADIX INT64, NULLABLE INT64, REMARKS,
                COLUMN_DEF, SQL_DATA_TYPE INT64, SQL_DATETIME_SUB INT64, CHAR_OCTET_LENGTH INT64,
                ORDINAL_POSITION INT64, IS_NULLABLE, SPECIFIC_NAME""");
    }

    @Override
    default ResultSet getCatalogs() throws SQLException {
        return emptyListing("TABLE_CAT");
    }

    @Override
    default ResultSet getColumnPrivileges(String catalog, String schema, String table, String columnNamePattern)
            throws SQLException {
        return emptyListing("""
                TABLE_CAT, TABLE_SCHEM, TABLE_NAME, COLUMN_NAME, GRANTOR, GRANTEE, PRIVILEGE, IS_GRANTABLE""");
    }

    @Override
    default ResultSet getTablePrivileges(String catalog, String schemaPattern, String tableNamePattern)
            throws SQLException {
        return emptyListing("TABLE_CAT, TABLE_SCHEM, TABLE_NAME, GRANTOR, GRANTEE, PRIVILEGE, IS_GRANTABLE");
    }

    @Override
    default ResultSet getVersionColumns(String catalog, String schema, String table) throws SQLException {
        return emptyListing(ROW_COLUMNS);
    }

    @Override
    default ResultSet getUDTs(String catalog, String schemaPattern, String typeNamePattern, int[] types)
            throws SQLException {
        return emptyListing("TYPE_CAT, TYPE_SCHEM, TYPE_NAME, CLASS_NAME, DATA_TYPE INT64, REMARKS, BASE_TYPE INT64");
    }

    @Override
    default ResultSet getSuperTypes(String catalog, String schemaPattern, String typeNamePattern) throws SQLException {
        return emptyListing("TYPE_CAT, TYPE_SCHEM, TYPE_NAME, SUPERTYPE_CAT, SUPERTYPE_SCHEM, SUPERTYPE_NAME");
    }

    @Override
    default ResultSet getSuperTables(String catalog, String schemaPattern, String tableNamePattern)
            throws SQLException {
        return emptyListing("TABLE_CAT, TABLE_SCHEM, TABLE_NAME, SUPERTABLE_NAME");
    }

    @Override
    default ResultSet getAttributes(
            String catalog, String schemaPattern, String typeNamePattern, String attributeNamePattern)
            throws SQLException {
        return emptyListing("""
                TYPE_CAT, TYPE_SCHEM, TYPE_NAME, ATTR_NAME, DATA_TYPE INT64, ATTR_TYPE_NAME, ATTR_SIZE INT64,
                DECIMAL_DIGITS INT64, NUM_PREC_RADIX INT64, NULLABLE INT64, REMARKS, ATTR_DEF, SQL_DATA_TYPE INT64,
                SQL_DATETIME_SUB INT64, CHAR_OCTET_LENGTH INT64, ORDINAL_POSITION INT64, IS_NULLABLE, SCOPE_CATALOG,
                SCOPE_SCHEMA, SCOPE_TABLE, SOURCE_DATA_TYPE INT64""");
    }

    @Override
    default ResultSet getClientInfoProperties() throws SQLException {
        return emptyListing("NAME, MAX_LEN INT64, DEFAULT_VALUE, DESCRIPTION");
    }

    @Override
    default ResultSet getFunctionColumns(
            String catalog, String schemaPattern, String functionNamePattern, String columnNamePattern)
            throws SQLException {
        throw unsupported("DatabaseMetaData.getFunctionColumns");
    }
}
