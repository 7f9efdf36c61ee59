package dev.pitwall.jdbc;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.engine.Parameters;
import dev.pitwall.jdbc.base.Errors;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An ARRAY value in storage of its own. */
public final class PitwallArray implements Array {
    private final ArrayValue value;
    private final ToJava toJava;

    PitwallArray(ArrayValue value, ToJava toJava) {
        this.value = value;
        this.toJava = toJava;
    }

    Parameters.Typed typed() {
        return new Parameters.Typed(new ArrayType(elementType()), value);
    }

    List<@Nullable Object> elements() {
        return Arrays.asList(toJava.toArray(value, Object.class));
    }

    private Type elementType() {
        return value.elements().type();
    }

    @Override
    public String getBaseTypeName() {
        return elementType().toString();
    }

    @Override
    public int getBaseType() {
        return JdbcType.of(elementType()).code();
    }

    @Override
    public Object getArray() throws SQLException {
        return getArray(1, value.length());
    }

    /** An array of the class that {@code getObject} gives for the element type, such as {@code Long[]}. */
    @Override
    public Object getArray(long index, int count) throws SQLException {
        ArrayValue slice = slice(index, count);
        return Errors.translating(
                () -> toJava.toArray(slice, JdbcType.of(elementType()).javaClass()));
    }

    @Override
    public ResultSet getResultSet() throws SQLException {
        return getResultSet(1, value.length());
    }

    @Override
    public ResultSet getResultSet(long index, int count) throws SQLException {
        ArrayValue slice = slice(index, count);
        Listing listing = new Listing(List.of(new Field("INDEX", ScalarType.INT64), new Field("VALUE", elementType())));
        for (int i = 0; i < slice.length(); i++) {
            listing.addRow(Arrays.<@Nullable Object>asList(index + i, slice.get(i)));
        }
        return listing.toResultSet(toJava.timeZone());
    }

    /** Up to {@code count} elements, from a position that counts from 1. */
    private ArrayValue slice(long index, int count) throws SQLException {
        Errors.checkNotNegative("The count", count);
        if (index < 1 || index > value.length() + 1L) {
            throw Errors.invalid("There is no element " + index + " in an array of " + value.length());
        }
        int start = value.start() + (int) index - 1;
        return new ArrayValue(value.elements(), start, start + Math.min(count, value.end() - start));
    }

    @Override
    public Object getArray(Map<String, Class<?>> map) throws SQLException {
        return getArray(1, value.length(), map);
    }

    @Override
    public Object getArray(long index, int count, Map<String, Class<?>> map) throws SQLException {
        Errors.refuseTypeMap(map);
        return getArray(index, count);
    }

    @Override
    public ResultSet getResultSet(Map<String, Class<?>> map) throws SQLException {
        return getResultSet(1, value.length(), map);
    }

    @Override
    public ResultSet getResultSet(long index, int count, Map<String, Class<?>> map) throws SQLException {
        Errors.refuseTypeMap(map);
        return getResultSet(index, count);
    }

    /** There is nothing to free that the garbage collector will not. */
    @Override
    public void free() {}

    @Override
    public String toString() {
        return ToJava.text(value);
    }
}
