package dev.pitwall.jdbc;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.Type;
import dev.pitwall.engine.Description;
import dev.pitwall.engine.Parameters;
import dev.pitwall.engine.Result;
import dev.pitwall.jdbc.base.Errors;
import dev.pitwall.jdbc.base.PreparedStatementRefusals;
import dev.pitwall.jdbc.base.PreparedStatementShorthands;
import dev.pitwall.jdbc.base.StatementShorthands;
import java.math.BigDecimal;
import java.sql.Date;
import java.sql.ParameterMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A statement with parameters. Each {@code ?} has a position, and so has each distinct {@code @name}, in order of first
 * appearance. {@link #parameterIndex} finds it.
 */
public final class PitwallPreparedStatement extends PitwallStatement
        implements PreparedStatementRefusals, PreparedStatementShorthands {
    private static final Parameters.Value UNTYPED_NULL = new Parameters.Untyped(null);

    private final String sql;
    private final List<String> names;
    private final KeyRequest keys;
    private final Parameters.@Nullable Value[] values;

    /** A {@code ?} has the empty name. */
    PitwallPreparedStatement(PitwallConnection connection, String sql, List<String> names, KeyRequest keys) {
        super(connection);
        this.sql = sql;
        this.names = names;
        this.keys = keys;
        values = new Parameters.Value[names.size()];
    }

    /** The position of {@code @name}, to pass to any setter. The name has no {@code @}, and its case does not count. */
    public int parameterIndex(String name) throws SQLException {
        for (int i = 0; i < names.size(); i++) {
            if (!name.isEmpty() && names.get(i).equalsIgnoreCase(name)) {
                return i + 1;
            }
        }
        throw Errors.invalid("The statement has no parameter @" + name);
    }

    @Override
    public boolean execute() throws SQLException {
        return run(sql, completeParameters(), keys);
    }

    @Override
    public void addBatch() throws SQLException {
        addToBatch(sql, completeParameters());
    }

    @Override
    public long[] executeLargeBatch() throws SQLException {
        return runBatch(keys);
    }

    private Parameters completeParameters() throws SQLException {
        checkOpen();
        int unset = Arrays.asList(values).indexOf(null);
        if (unset >= 0) {
            String name = names.get(unset);
            throw Errors.outOfOrder("Parameter " + (name.isEmpty() ? unset + 1 : "@" + name) + " has no value");
        }
        return parameters();
    }

    @Override
    void checkTakesSql() throws SQLException {
        throw Errors.invalid("A PreparedStatement runs only the SQL that it was prepared with");
    }

    @Override
    public ResultSet executeQuery() throws SQLException {
        execute();
        return requireRows();
    }

    @Override
    public int executeUpdate() throws SQLException {
        return StatementShorthands.narrow(executeLargeUpdate());
    }

    @Override
    public long executeLargeUpdate() throws SQLException {
        execute();
        return takeUpdateCount();
    }

    /** One that is not set yet takes the type that its place calls for. */
    private Parameters parameters() {
        Map<String, Parameters.Value> named = new HashMap<>();
        List<Parameters.Value> positional = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            Parameters.Value value = values[i];
            if (names.get(i).isEmpty()) {
                positional.add(requireNonNullElse(value, UNTYPED_NULL));
            } else if (value != null) {
                named.put(names.get(i), value);
            }
        }
        return new Parameters(named, positional);
    }

    @Override
    public @Nullable ResultSetMetaData getMetaData() throws SQLException {
        Description description = describe();
        return description.kind() == Result.Kind.NOTHING ? null : new PitwallResultSetMetaData(description.columns());
    }

    @Override
    public ParameterMetaData getParameterMetaData() throws SQLException {
        // The analyzer meets FROM before SELECT, so its order of names need not be the text's.
        List<Field> described = describe().parameters();
        Type[] types = new Type[names.size()];
        for (int i = 0; i < described.size(); i++) {
            Field parameter = described.get(i);
            types[parameter.name().isEmpty() ? i : parameterIndex(parameter.name()) - 1] = parameter.type();
        }
        return new PitwallParameterMetaData(List.of(types));
    }

    private Description describe() throws SQLException {
        return getConnection().withSession(session -> session.describe(sql, parameters()));
    }

    @Override
    public void clearParameters() throws SQLException {
        checkOpen();
        Arrays.fill(values, null);
    }

    @Override
    public void setObject(int index, @Nullable Object value) throws SQLException {
        set(index, fromJava -> value == null ? UNTYPED_NULL : fromJava.infer(value));
    }

    @Override
    public void setObject(int index, @Nullable Object value, int sqlType) throws SQLException {
        set(index, fromJava -> fromJava.asJdbcType(value, sqlType));
    }

    /** Rounds nothing: a decimal with more places than the scale is refused. */
    @Override
    public void setObject(int index, @Nullable Object value, int sqlType, int scale) throws SQLException {
        if (value instanceof BigDecimal decimal && decimal.stripTrailingZeros().scale() > scale) {
            throw Errors.translate(SqlException.outOfRange(decimal + " has more than " + scale + " decimal places"));
        }
        setObject(index, value, sqlType);
    }

    /** The name is that of any GoogleSQL type, such as {@code ARRAY<DATE>}. */
    @Override
    public void setNull(int index, int sqlType, @Nullable String typeName) throws SQLException {
        if (typeName == null) {
            setNull(index, sqlType);
        } else {
            set(index, _ -> new Parameters.Typed(JdbcType.named(typeName), null));
        }
    }

    @Override
    public void setDate(int index, @Nullable Date date, @Nullable Calendar calendar) throws SQLException {
        setObject(
                index, date == null ? null : LegacyTimes.toLocal(date, calendar).toLocalDate(), Types.DATE);
    }

    @Override
    public void setTime(int index, @Nullable Time time, @Nullable Calendar calendar) throws SQLException {
        setObject(
                index, time == null ? null : LegacyTimes.toLocal(time, calendar).toLocalTime(), Types.TIME);
    }

    /** A timestamp is an instant, which no calendar changes. */
    @Override
    public void setTimestamp(int index, @Nullable Timestamp timestamp, @Nullable Calendar calendar)
            throws SQLException {
        setTimestamp(index, timestamp);
    }

    private void set(int index, Function<FromJava, Parameters.Value> conversion) throws SQLException {
        FromJava fromJava = getConnection().fromJava();
        values[Errors.checkIndex("parameter", index, values.length)] =
                Errors.translating(() -> conversion.apply(fromJava));
    }
}
