package dev.pitwall.jdbc.base;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLIntegrityConstraintViolationException;
import java.sql.SQLInvalidAuthorizationSpecException;
import java.sql.SQLNonTransientConnectionException;
import java.sql.SQLNonTransientException;
import java.sql.SQLSyntaxErrorException;
import java.sql.SQLTimeoutException;
import java.sql.SQLTransactionRollbackException;
import java.sql.SQLTransientConnectionException;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Pitwall's failures as JDBC's. The vendor code is always the gRPC status number. */
public final class Errors {
    private Errors() {}

    public static SQLException translate(SqlException failure) {
        String text = failure.report();
        int code = failure.code().number();
        if (failure.condition().isPresent()) {
            String state = failure.condition().get().sqlState();
            return switch (failure.condition().get()) {
                case VALUE_TOO_LONG -> new SQLDataException(text, state, code, failure);
                case NULL_NOT_ALLOWED, REFERENCE_BROKEN, DUPLICATE_KEY, CHECK_FAILED ->
                    new SQLIntegrityConstraintViolationException(text, state, code, failure);
                case INSIDE_TRANSACTION, READ_ONLY -> new SQLNonTransientException(text, state, code, failure);
            };
        }
        return switch (failure.code()) {
            case CANCELLED -> new SQLException(text, "HY008", code, failure);
            case DEADLINE_EXCEEDED -> new SQLTimeoutException(text, "HYT00", code, failure);
            case INVALID_ARGUMENT -> new SQLSyntaxErrorException(text, "42000", code, failure);
            case NOT_FOUND -> new SQLSyntaxErrorException(text, "42704", code, failure);
            case ALREADY_EXISTS -> new SQLSyntaxErrorException(text, "42710", code, failure);
            case PERMISSION_DENIED -> new SQLSyntaxErrorException(text, "42501", code, failure);
            case OUT_OF_RANGE -> new SQLDataException(text, "22000", code, failure);
            case DATA_LOSS -> new SQLNonTransientException(text, "XX001", code, failure);
            case RESOURCE_EXHAUSTED -> new SQLException(text, "53000", code, failure);
            case FAILED_PRECONDITION -> new SQLNonTransientException(text, "55000", code, failure);
            case ABORTED -> new SQLTransactionRollbackException(text, "40001", code, failure);
            case UNIMPLEMENTED -> new SQLFeatureNotSupportedException(text, "0A000", code, failure);
            case UNAVAILABLE -> new SQLTransientConnectionException(text, "08006", code, failure);
            case UNAUTHENTICATED -> new SQLInvalidAuthorizationSpecException(text, "28000", code, failure);
            // A commit whose outcome is not known. Its state is not of class 40, which callers would retry.
            case UNKNOWN -> new SQLException(text, "08007", code, failure);
            case INTERNAL -> new SQLException(text, "XX000", code, failure);
        };
    }

    /** Calls into the engine, whose failures are unchecked. */
    public static <T extends @Nullable Object> T translating(Supplier<T> call) throws SQLException {
        try {
            return call.get();
        } catch (SqlException failure) {
            throw translate(failure);
        }
    }

    public static SQLFeatureNotSupportedException unsupported(String feature) {
        return (SQLFeatureNotSupportedException) translate(SqlException.unsupported(feature));
    }

    public static void refuseIf(boolean asked, String feature) throws SQLException {
        if (asked) {
            throw unsupported(feature);
        }
    }

    public static void refuseTypeMap(Map<String, Class<?>> map) throws SQLException {
        refuseIf(!map.isEmpty(), "A custom type map");
    }

    /** A JDBC method was given an argument that it cannot take. */
    public static SQLException invalid(String message) {
        return misuse(SqlException.invalid(message), "HY024");
    }

    /** A JDBC method was called at the wrong time. */
    public static SQLException outOfOrder(String message) {
        return misuse(new SqlException(ErrorCode.FAILED_PRECONDITION, message), "HY010");
    }

    public static SQLException connectionClosed() {
        SqlException failure = new SqlException(ErrorCode.FAILED_PRECONDITION, "The connection is closed");
        return new SQLNonTransientConnectionException(
                failure.report(), "08003", failure.code().number(), failure);
    }

    /** Turns a position that counts from 1 into one that counts from 0. */
    public static int checkIndex(String what, int index, int count) throws SQLException {
        if (index < 1 || index > count) {
            String message = "There is no " + what + " " + index + ": they count from 1, and there are " + count;
            throw misuse(SqlException.invalid(message), "07009");
        }
        return index - 1;
    }

    public static void checkNotNegative(String what, long value) throws SQLException {
        if (value < 0) {
            throw invalid(what + " must not be negative, and is " + value);
        }
    }

    private static SQLException misuse(SqlException failure, String state) {
        return new SQLNonTransientException(
                failure.report(), state, failure.code().number(), failure);
    }
}
