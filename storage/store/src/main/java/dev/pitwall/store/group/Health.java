package dev.pitwall.store.group;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import org.jspecify.annotations.Nullable;

/**
 * Whether a store may still be used. Once it cannot tell what its log holds, or cannot apply that, any answer might be
 * wrong. So it gives none until it is opened again, when the log settles the matter.
 */
public final class Health {
    private volatile @Nullable Throwable cause;
    private volatile boolean closed;

    /** What to tell one whose commit was cut short by the failure. */
    public static SqlException unknownOutcome(Throwable failure) {
        return new SqlException(ErrorCode.UNKNOWN, "The commit may or may not have happened", failure)
                .because("A write to the disk failed: " + failure.getMessage())
                .hint("Start again, and read the rows to see.");
    }

    public void close() {
        closed = true;
    }

    public void fail(Throwable failure) {
        if (cause == null) {
            cause = failure;
        }
    }

    public boolean isSound() {
        return cause == null;
    }

    public void check() {
        if (closed) {
            throw new SqlException(ErrorCode.FAILED_PRECONDITION, "The store is closed");
        }
        Throwable failure = cause;
        if (failure != null) {
            throw new SqlException(ErrorCode.UNAVAILABLE, "The store has stopped", failure)
                    .because("A write to its disk failed: " + failure.getMessage())
                    .hint("Mend the cause and start again. No commit that was acknowledged is lost.");
        }
    }
}
