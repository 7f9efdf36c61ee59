package dev.pitwall.core.type;

/** How a vector stores values. Operators are written for these few layouts, never for each type. */
public enum Layout {
    /** One {@code long}: BOOL as 0 or 1, INT64, DATE, TIME, and both float types as the bits of a double. */
    LONG,
    /** Two {@code long}s: TIMESTAMP, DATETIME, INTERVAL and UUID. */
    PAIR,
    /** A {@code long} with a scale that the vector shares, or a {@code BigDecimal} once some value outgrows that. */
    DECIMAL,
    /** A stretch of a byte array: STRING, BYTES and JSON. */
    BYTES,
    ARRAY,
    STRUCT
}
