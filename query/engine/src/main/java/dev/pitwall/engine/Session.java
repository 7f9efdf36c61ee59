package dev.pitwall.engine;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import java.time.ZoneId;
import java.util.List;
import java.util.OptionalDouble;

/**
 * One connection's definitions and settings. Statements come from one thread at a time; {@link #cancel} and {@link
 * #progress} may come from any. Several results may be open at once. Every failure is a {@link SqlException}.
 */
public interface Session extends AutoCloseable {
    /** Runs one statement, or a script in which only the last gives rows. If this call fails, it changes nothing. */
    Result execute(String sql, Parameters parameters, StatementControl control);

    default Result execute(String sql, Parameters parameters) {
        return execute(sql, parameters, new StatementControl());
    }

    /** Analyzes a statement and runs nothing. A parameter with no value takes the type that its place calls for. */
    Description describe(String sql, Parameters parameters, StatementControl control);

    default Description describe(String sql, Parameters parameters) {
        return describe(sql, parameters, new StatementControl());
    }

    /** Each {@code @name} where it first appears, and the empty name for each {@code ?}. No table is opened. */
    List<String> parameterNames(String sql);

    /** Fails whatever this session is now running, open results included, with CANCELLED. Later statements run. */
    void cancel();

    /** How much of the latest statement's reading is done, from 0 to 1, if that is known. */
    OptionalDouble progress();

    /** The tables and views that this session has defined. */
    List<String> tableNames();

    List<Field> columnsOf(String tableName);

    /** The names of the built-in functions, in upper case. */
    List<String> functionNames();

    ZoneId timeZone();

    @Override
    void close();
}
