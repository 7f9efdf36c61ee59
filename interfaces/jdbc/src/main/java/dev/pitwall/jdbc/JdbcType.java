package dev.pitwall.jdbc;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.sql.Parser;
import java.math.BigDecimal;
import java.sql.Array;
import java.sql.JDBCType;
import java.sql.Struct;
import java.sql.Types;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Optional;
import java.util.UUID;

/**
 * What JDBC is told of a GoogleSQL type.
 *
 * @param code a constant of {@link Types}
 * @param javaClass what {@code getObject} gives
 * @param precision the most digits of a number, or the most characters of anything else
 * @param scale the most digits after the point, of a number or of seconds
 */
record JdbcType(int code, Class<?> javaClass, int precision, int scale) {
    private static final int UNBOUNDED = Integer.MAX_VALUE;

    static JdbcType of(Type type) {
        return switch (type) {
            case ArrayType _ -> new JdbcType(Types.ARRAY, Array.class, UNBOUNDED, 0);
            case StructType _ -> new JdbcType(Types.STRUCT, Struct.class, UNBOUNDED, 0);
            case ScalarType scalar ->
                switch (scalar) {
                    case BOOL -> new JdbcType(Types.BOOLEAN, Boolean.class, 1, 0);
                    case INT64 -> new JdbcType(Types.BIGINT, Long.class, 19, 0);
                    case FLOAT32 -> new JdbcType(Types.REAL, Float.class, 9, 0);
                    case FLOAT64 -> new JdbcType(Types.DOUBLE, Double.class, 17, 0);
                    case NUMERIC -> new JdbcType(Types.NUMERIC, BigDecimal.class, 38, Decimals.NUMERIC_SCALE);
                    case BIGNUMERIC -> new JdbcType(Types.NUMERIC, BigDecimal.class, 77, Decimals.BIGNUMERIC_SCALE);
                    case STRING -> new JdbcType(Types.VARCHAR, String.class, UNBOUNDED, 0);
                    case BYTES -> new JdbcType(Types.VARBINARY, byte[].class, UNBOUNDED, 0);
                    case JSON -> new JdbcType(Types.OTHER, String.class, UNBOUNDED, 0);
                    case DATE -> new JdbcType(Types.DATE, java.sql.Date.class, 10, 0);
                    // java.sql.Time has no nanoseconds, and java.sql.Timestamp no hour that the JVM's zone skips.
                    case TIME -> new JdbcType(Types.TIME, LocalTime.class, 18, 9);
                    case DATETIME -> new JdbcType(Types.TIMESTAMP, LocalDateTime.class, 29, 9);
                    case TIMESTAMP -> new JdbcType(Types.TIMESTAMP, java.sql.Timestamp.class, 30, 9);
                    case INTERVAL -> new JdbcType(Types.OTHER, String.class, 52, 9);
                    case UUID -> new JdbcType(Types.OTHER, UUID.class, 36, 0);
                };
        };
    }

    /** The GoogleSQL type that a constant of {@link Types} asks for, unless it leaves that open. */
    static Optional<ScalarType> forCode(int code) {
        return Optional.ofNullable(
                switch (code) {
                    case Types.BOOLEAN, Types.BIT -> ScalarType.BOOL;
                    case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> ScalarType.INT64;
                    case Types.REAL -> ScalarType.FLOAT32;
                    case Types.FLOAT, Types.DOUBLE -> ScalarType.FLOAT64;
                    case Types.NUMERIC, Types.DECIMAL -> ScalarType.NUMERIC;
                    case Types.CHAR, Types.VARCHAR, Types.LONGVARCHAR, Types.CLOB -> ScalarType.STRING;
                    case Types.NCHAR, Types.NVARCHAR, Types.LONGNVARCHAR, Types.NCLOB -> ScalarType.STRING;
                    case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> ScalarType.BYTES;
                    case Types.DATE -> ScalarType.DATE;
                    case Types.TIME -> ScalarType.TIME;
                    case Types.TIMESTAMP, Types.TIMESTAMP_WITH_TIMEZONE -> ScalarType.TIMESTAMP;
                    case Types.NULL, Types.OTHER, Types.JAVA_OBJECT, Types.ARRAY, Types.STRUCT -> null;
                    default -> throw SqlException.unsupported("The java.sql.Types constant " + code);
                });
    }

    /** Reads a type's name in GoogleSQL, such as {@code ARRAY<INT64>}, or in JDBC, such as {@code VARCHAR}. */
    static Type named(String name) {
        for (JDBCType standard : JDBCType.values()) {
            if (standard.getName().equalsIgnoreCase(name)) {
                Optional<ScalarType> type = forCode(standard.getVendorTypeNumber());
                if (type.isPresent()) {
                    return type.get();
                }
            }
        }
        return Parser.parseType(name);
    }

    boolean isNumber() {
        return Number.class.isAssignableFrom(javaClass);
    }

    int displaySize() {
        return switch (code) {
            case Types.BOOLEAN -> "false".length();
            case Types.BIGINT -> precision + "-".length();
            case Types.NUMERIC -> precision + "-.".length();
            case Types.REAL, Types.DOUBLE -> precision + "-.E-308".length();
            default -> precision;
        };
    }
}
