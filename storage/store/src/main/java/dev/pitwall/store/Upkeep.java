package dev.pitwall.store;

import java.lang.System.Logger.Level;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** The work that a store does by itself: checkpoints, collecting old versions, and keeping splits to size. */
final class Upkeep implements AutoCloseable {
    /** How much a restart may have to apply again. */
    private static final long CHECKPOINT_BYTES = 64 << 20;

    private static final long SHORT_LOG_BYTES = 128 << 10;
    private static final long CHECKPOINT_POLL_SECONDS = 1;
    private static final long TIDY_SECONDS = 30;

    private final Node node;
    private final Retention retention;
    private final Splits splits;
    private final ScheduledExecutorService timer = Executors.newScheduledThreadPool(
            2, // So that no checkpoint waits for a collection.
            Thread.ofPlatform().daemon().name("pitwall-store-upkeep").factory());

    Upkeep(Node node, Retention retention, Splits splits) {
        this.node = node;
        this.retention = retention;
        this.splits = splits;
    }

    void start() {
        repeat(CHECKPOINT_POLL_SECONDS, () -> checkpointBeyond(CHECKPOINT_BYTES));
        repeat(TIDY_SECONDS, this::tidy);
    }

    /** Before closing. A short log is quicker to replay than to flush. */
    void checkpointBeforeClosing() {
        checkpointBeyond(SHORT_LOG_BYTES);
        node.space().restoreReserve();
    }

    private void checkpointBeyond(long bytes) {
        if (node.versions().unflushedBytes() > bytes) {
            node.space().checkpointIfRoom();
        }
    }

    void tidy() {
        if (retention.collect()) {
            node.space().changeFiles(node.versions()::dropOldFiles);
            node.versions().clearOldGraves();
        }
        if (!node.space().isFull()) {
            splits.balance();
        }
    }

    @Override
    public void close() {
        timer.close();
    }

    private void repeat(long seconds, Runnable task) {
        Runnable guarded = () -> {
            try {
                if (node.health().isSound()) {
                    task.run();
                }
            } catch (RuntimeException e) {
                System.getLogger(Upkeep.class.getName()).log(Level.WARNING, "The store's upkeep failed", e);
            }
        };
        Future<?> _ = timer.scheduleWithFixedDelay(guarded, seconds, seconds, TimeUnit.SECONDS);
    }
}
