package dev.pitwall.kernel.runtime;

import dev.pitwall.core.error.SqlException;
import org.jspecify.annotations.Nullable;

/** Of the failures of numbered pieces of work, the one that a single thread would have met first. */
public final class FirstFailure {
    private volatile int position = Integer.MAX_VALUE;
    private @Nullable SqlException failure;

    public synchronized void record(int failedPosition, Throwable cause) {
        if (failedPosition < position) {
            failure = SqlException.from(cause);
            position = failedPosition;
        }
    }

    public boolean happened() {
        return happenedBefore(Integer.MAX_VALUE);
    }

    public boolean happenedBefore(int later) {
        return position < later;
    }

    public synchronized void rethrow() {
        if (failure != null) {
            throw failure;
        }
    }
}
