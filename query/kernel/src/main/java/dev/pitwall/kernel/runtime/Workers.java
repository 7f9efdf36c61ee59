package dev.pitwall.kernel.runtime;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The engine's threads. Each query gets its own, so one that waits for a slow reader holds up no other, and the
 * operating system shares the cores among them. Idle threads end after a minute.
 */
public final class Workers implements AutoCloseable {
    /** Room for the deepest plan and expression that the parser accepts. Unused stack costs no memory. */
    private static final long STACK_BYTES = 16L << 20;

    private final int threads;
    private final ExecutorService pool = Executors.newCachedThreadPool(Thread.ofPlatform()
            .name("pitwall-worker-", 1)
            .daemon()
            .stackSize(STACK_BYTES)
            .factory());

    public Workers(int threads) {
        this.threads = threads;
    }

    /** How many threads work on one job at once. */
    public int threads() {
        return threads;
    }

    /** Runs a task in the background. The future fails with whatever the task throws. */
    public CompletableFuture<Void> start(Runnable task) {
        return CompletableFuture.runAsync(task, pool);
    }

    /** Does the work on a worker's stack, and waits for it. */
    public <T extends @Nullable Object> T call(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, pool).join();
        } catch (CompletionException e) {
            throw SqlException.from(requireNonNull(e.getCause()));
        }
    }

    /**
     * Runs tasks 0 to {@code count - 1}, starting them in order, with the caller as one of the threads. After a
     * cancellation or a failure no further task starts. Of several failures, the lowest task's is thrown.
     */
    public void runInParallel(int count, Cancellation cancellation, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        FirstFailure failure = new FirstFailure();
        Runnable takeTasks = () -> {
            while (!failure.happened()) {
                int index = next.getAndIncrement();
                if (index >= count) {
                    return;
                }
                try {
                    cancellation.check();
                    task.accept(index);
                } catch (RuntimeException | Error e) {
                    failure.record(index, e);
                }
            }
        };
        List<CompletableFuture<Void>> helpers = new ArrayList<>();
        for (int i = 1; i < Math.min(threads, count); i++) {
            helpers.add(start(takeTasks));
        }
        takeTasks.run();
        helpers.forEach(CompletableFuture::join);
        failure.rethrow();
    }

    @Override
    public void close() {
        pool.shutdown();
    }
}
