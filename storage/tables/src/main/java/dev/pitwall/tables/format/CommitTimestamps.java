package dev.pitwall.tables.format;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.vector.PairVector;
import dev.pitwall.store.data.Write;

/** Timestamps as the store counts them, and the value that stands for a commit's own until it is chosen. */
public final class CommitTimestamps {
    private static final long MICROS_PER_SECOND = 1_000_000;

    /** In microseconds it is {@link Write#PENDING}. */
    public static final Timestamp PENDING = Timestamp.PENDING_COMMIT;

    private CommitTimestamps() {}

    public static Timestamp ofMicros(long micros) {
        return new Timestamp(Math.floorDiv(micros, MICROS_PER_SECOND), Math.floorMod(micros, MICROS_PER_SECOND) * 1000);
    }

    /** The error for a read of {@link #PENDING}. */
    public static SqlException unreadable(String table, String column) {
        return new SqlException(
                        ErrorCode.FAILED_PRECONDITION,
                        "The column " + table + "." + column + " cannot be read before the transaction commits")
                .because("It was given the commit timestamp, which is not yet known.")
                .hint("Write commit timestamps last in a transaction.");
    }

    /** Rounded down. */
    public static long toMicros(Timestamp timestamp) {
        return timestamp.seconds() * MICROS_PER_SECOND + timestamp.nanos() / 1000;
    }

    /** A TIMESTAMP or DATETIME from its microseconds and the nanoseconds beyond them. */
    static Object decode(Type type, long micros, int nanos) {
        Timestamp whole = ofMicros(micros);
        return PairVector.decode(type, whole.seconds(), whole.nanos() + nanos);
    }

    /** Of a TIMESTAMP or DATETIME. */
    static long microsOf(Object value) {
        return toMicros(new Timestamp(PairVector.highOf(value), PairVector.lowOf(value)));
    }

    static int nanosOf(Object value) {
        return (int) (PairVector.lowOf(value) % 1000);
    }
}
