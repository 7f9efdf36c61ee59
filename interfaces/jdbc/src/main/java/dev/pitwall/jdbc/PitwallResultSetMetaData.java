package dev.pitwall.jdbc;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.Layout;
import dev.pitwall.jdbc.base.Errors;
import dev.pitwall.jdbc.base.SelfWrapper;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The columns of a result. One with no name in SQL has the empty label. */
public final class PitwallResultSetMetaData implements ResultSetMetaData, SelfWrapper {
    private final List<Field> columns;
    private final Map<String, Integer> positionsByLabel = new HashMap<>();

    PitwallResultSetMetaData(List<Field> columns) {
        this.columns = columns;
    }

    /** The first column with the label, whatever its case. Getters ask for every row, so the answer is kept. */
    int find(String label) throws SQLException {
        Integer known = positionsByLabel.get(label);
        if (known != null) {
            return known;
        }
        for (int i = 0; i < columns.size(); i++) {
            if (columns.get(i).name().equalsIgnoreCase(label)) {
                positionsByLabel.put(label, i + 1);
                return i + 1;
            }
        }
        throw Errors.invalid("There is no column " + label + " among "
                + columns.stream().map(Field::name).toList());
    }

    private Field field(int column) throws SQLException {
        return columns.get(Errors.checkIndex("column", column, columns.size()));
    }

    private JdbcType jdbcType(int column) throws SQLException {
        return JdbcType.of(field(column).type());
    }

    @Override
    public int getColumnCount() {
        return columns.size();
    }

    @Override
    public String getColumnLabel(int column) throws SQLException {
        return field(column).name();
    }

    @Override
    public String getColumnName(int column) throws SQLException {
        return getColumnLabel(column);
    }

    @Override
    public String getColumnTypeName(int column) throws SQLException {
        return field(column).type().toString();
    }

    @Override
    public int getColumnType(int column) throws SQLException {
        return jdbcType(column).code();
    }

    @Override
    public String getColumnClassName(int column) throws SQLException {
        return jdbcType(column).javaClass().getName();
    }

    @Override
    public int getPrecision(int column) throws SQLException {
        return jdbcType(column).precision();
    }

    @Override
    public int getScale(int column) throws SQLException {
        return jdbcType(column).scale();
    }

    @Override
    public int getColumnDisplaySize(int column) throws SQLException {
        return jdbcType(column).displaySize();
    }

    @Override
    public boolean isSigned(int column) throws SQLException {
        return jdbcType(column).isNumber();
    }

    @Override
    public boolean isCaseSensitive(int column) throws SQLException {
        return field(column).type().layout() == Layout.BYTES;
    }

    @Override
    public int isNullable(int column) {
        return columnNullableUnknown;
    }

    @Override
    public boolean isSearchable(int column) {
        return true;
    }

    @Override
    public boolean isReadOnly(int column) {
        return true;
    }

    @Override
    public boolean isWritable(int column) {
        return false;
    }

    @Override
    public boolean isDefinitelyWritable(int column) {
        return false;
    }

    @Override
    public boolean isAutoIncrement(int column) {
        return false;
    }

    @Override
    public boolean isCurrency(int column) {
        return false;
    }

    @Override
    public String getTableName(int column) {
        return "";
    }

    @Override
    public String getSchemaName(int column) {
        return "";
    }

    @Override
    public String getCatalogName(int column) {
        return "";
    }
}
