package dev.pitwall.core.error;

/** The gRPC status codes, with which Cloud Spanner classifies every failure. */
public enum ErrorCode {
    CANCELLED(1),
    UNKNOWN(2),
    /** The statement is wrong whatever the data: syntax, names, types, options. */
    INVALID_ARGUMENT(3),
    DEADLINE_EXCEEDED(4),
    NOT_FOUND(5),
    ALREADY_EXISTS(6),
    PERMISSION_DENIED(7),
    RESOURCE_EXHAUSTED(8),
    FAILED_PRECONDITION(9),
    ABORTED(10),
    /** An expression failed on a value. These are the only errors that {@code SAFE.} turns into NULL. */
    OUT_OF_RANGE(11),
    UNIMPLEMENTED(12),
    /** A bug in Pitwall. */
    INTERNAL(13),
    UNAVAILABLE(14),
    DATA_LOSS(15),
    UNAUTHENTICATED(16);

    private final int number;

    ErrorCode(int number) {
        this.number = number;
    }

    public int number() {
        return number;
    }
}
