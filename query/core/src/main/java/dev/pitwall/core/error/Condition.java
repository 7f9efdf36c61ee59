package dev.pitwall.core.error;

/** A failure that programs handle apart from others with its status code, and the SQLSTATE by which they know it. */
public enum Condition {
    VALUE_TOO_LONG("22001"),
    NULL_NOT_ALLOWED("23502"),
    REFERENCE_BROKEN("23503"),
    DUPLICATE_KEY("23505"),
    CHECK_FAILED("23514"),
    INSIDE_TRANSACTION("25001"),
    READ_ONLY("25006");

    private final String sqlState;

    Condition(String sqlState) {
        this.sqlState = sqlState;
    }

    public String sqlState() {
        return sqlState;
    }
}
