package dev.pitwall.tables.catalog;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Runs the catalog's background work on one thread. Closing cancels it, at its next {@link Checkpoint}. */
final class Chores implements AutoCloseable {
    private static final long PERIOD_SECONDS = 60;
    private static final long POLL_SECONDS = 5;
    private static final int MOST_REPORTS = 1000;

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("pitwall-catalog-chores").factory());
    private final Set<String> reported = new HashSet<>();
    private volatile boolean closing;

    void once(Runnable chore) {
        thread.execute(() -> run(chore));
    }

    /** Returns when the chore is done or the time has passed. */
    void onceAwaiting(Runnable chore, Duration longest) {
        CompletableFuture.runAsync(() -> run(chore), thread)
                .completeOnTimeout(null, longest.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    void repeatedly(Runnable chore) {
        Future<?> _ = thread.scheduleWithFixedDelay(() -> run(chore), 1, PERIOD_SECONDS, TimeUnit.SECONDS);
    }

    /** For a chore that mostly finds nothing to do. */
    void often(Runnable chore) {
        Future<?> _ = thread.scheduleWithFixedDelay(() -> run(chore), POLL_SECONDS, POLL_SECONDS, TimeUnit.SECONDS);
    }

    boolean isClosing() {
        return closing;
    }

    @Override
    public void close() {
        closing = true;
        thread.close();
    }

    /** Does a part of a chore, whose failure holds up no other. */
    void run(Runnable chore) {
        try {
            Checkpoint.during(this::checkOpen, () -> {
                chore.run();
                return true;
            });
        } catch (RuntimeException e) {
            SqlException failure = SqlException.from(e);
            // A lasting cause, such as a full disk, fails every round alike.
            if (!closing && reported.size() < MOST_REPORTS && reported.add(failure.report())) {
                System.getLogger(Chores.class.getName())
                        .log(
                                Level.WARNING,
                                "Background work failed, and will be tried again: " + failure.report(),
                                failure.code() == ErrorCode.INTERNAL ? e : null);
            }
        }
    }

    private void checkOpen() {
        if (closing) {
            throw new SqlException(ErrorCode.CANCELLED, "The store is closing");
        }
    }
}
