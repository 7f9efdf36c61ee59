package dev.pitwall.tables.format;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.vector.PairVector;
import dev.pitwall.store.data.Write;

/** Timestamps as the store counts them, and the value that stands for a commit's own until it is chosen. */
public final class CommitTimestamps {
    private static final long MICROS_PER_SECOND = 1_000_000;

    /** It lies far past the year 9999, so it is like no value that a query can make. */
    public static final Timestamp PENDING = ofMicros(Write.PENDING);

    private CommitTimestamps() {}

    public static Timestamp ofMicros(long micros) {
        return new Timestamp(Math.floorDiv(micros, MICROS_PER_SECOND), Math.floorMod(micros, MICROS_PER_SECOND) * 1000);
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
