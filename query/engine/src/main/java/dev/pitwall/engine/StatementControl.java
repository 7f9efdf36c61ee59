package dev.pitwall.engine;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.kernel.runtime.Cancellation;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A way to stop one statement and its result, and nothing else in the session. Safe for any thread. */
public final class StatementControl {
    private final Cancellation cancelled = new Cancellation();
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
        cancelled.cancel(cancellation());
    }

    static SqlException cancellation() {
        return new SqlException(ErrorCode.CANCELLED, "The statement was cancelled");
    }

    /** That of one request, which follows this. */
    Cancellation newCancellation() {
        return cancelled.child();
    }

    /** Cancels the request when its time is up. Running what this returns stops the clock. */
    Runnable startClock(Cancellation request) {
        if (timeout == null) {
            return () -> {};
        }
        long millis = TimeUnit.MILLISECONDS.convert(timeout);
        CompletableFuture<Boolean> late =
                new CompletableFuture<Boolean>().completeOnTimeout(true, millis, TimeUnit.MILLISECONDS);
        CompletableFuture<Void> _ = late.thenAccept(isLate -> {
            if (isLate) {
                request.cancel(new SqlException(
                        ErrorCode.DEADLINE_EXCEEDED, "The statement ran past its timeout of " + millis + " ms"));
            }
        });
        return () -> late.complete(false);
    }
}
