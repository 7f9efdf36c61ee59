package dev.pitwall.jdbc;

import dev.pitwall.core.type.Type;
import dev.pitwall.jdbc.base.Errors;
import dev.pitwall.jdbc.base.SelfWrapper;
import java.sql.ParameterMetaData;
import java.sql.SQLException;
import java.util.List;

/** The types of a statement's parameters: of each one's value if it is set, or else what its place calls for. */
public final class PitwallParameterMetaData implements ParameterMetaData, SelfWrapper {
    private final List<Type> types;

    PitwallParameterMetaData(List<Type> types) {
        this.types = types;
    }

    private Type type(int parameter) throws SQLException {
        return types.get(Errors.checkIndex("parameter", parameter, types.size()));
    }

    @Override
    public int getParameterCount() {
        return types.size();
    }

    @Override
    public String getParameterTypeName(int parameter) throws SQLException {
        return type(parameter).toString();
    }

    @Override
    public int getParameterType(int parameter) throws SQLException {
        return JdbcType.of(type(parameter)).code();
    }

    @Override
    public String getParameterClassName(int parameter) throws SQLException {
        return JdbcType.of(type(parameter)).javaClass().getName();
    }

    @Override
    public int getPrecision(int parameter) throws SQLException {
        return JdbcType.of(type(parameter)).precision();
    }

    @Override
    public int getScale(int parameter) throws SQLException {
        return JdbcType.of(type(parameter)).scale();
    }

    @Override
    public boolean isSigned(int parameter) throws SQLException {
        return JdbcType.of(type(parameter)).isNumber();
    }

    @Override
    public int isNullable(int parameter) {
        return parameterNullableUnknown;
    }

    @Override
    public int getParameterMode(int parameter) {
        return parameterModeIn;
    }
}
