package dev.pitwall.parquet.encoding;

/** Parquet's physical types. */
public enum Storage {
    BOOLEAN,
    INT32,
    INT64,
    INT96,
    FLOAT,
    DOUBLE,
    BYTE_ARRAY,
    FIXED_LEN_BYTE_ARRAY;

    /** Whether raw values are ranges of bytes, rather than {@code long}s. */
    public boolean isBytes() {
        return this == INT96 || this == BYTE_ARRAY || this == FIXED_LEN_BYTE_ARRAY;
    }
}
