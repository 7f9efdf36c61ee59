package dev.pitwall.engine;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A way to stop one statement and its result, and nothing else in the session. Safe for any thread. */
public final class StatementControl {
    private final CompletableFuture<SqlException> cancelled = new CompletableFuture<>();
    private final @Nullable Duration timeout;

    public StatementControl() {
        this(null);
    }

    private StatementControl(@Nullable Duration timeout) {
        this.timeout = timeout;
    }

    /** The time counts from the start of the statement until its result ends or is closed. */
    public static StatementControl withTimeout(Duration timeout) {
        return new StatementControl(timeout);
    }

    /** Fails the statement with CANCELLED, even if it has yet to start. */
    public void cancel() {
        cancelled.complete(cancellation());
    }

    static SqlException cancellation() {
        return new SqlException(ErrorCode.CANCELLED, "The statement was cancelled");
    }

    /** Starts the clock. The future gives the reason to stop, if one comes; cancelling it stops the clock. */
    CompletableFuture<SqlException> start() {
        CompletableFuture<SqlException> stop = cancelled.copy();
        if (timeout == null) {
            return stop;
        }
        long millis = TimeUnit.MILLISECONDS.convert(timeout);
        SqlException late = new SqlException(
                ErrorCode.DEADLINE_EXCEEDED, "The statement ran past its timeout of " + millis + " ms");
        return stop.completeOnTimeout(late, millis, TimeUnit.MILLISECONDS);
    }
}
