package dev.pitwall.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.SqlException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A step of a script that has its own thread, because it has to wait. */
final class Step {
    private final CompletableFuture<Void> outcome = new CompletableFuture<>();
    private final Thread thread;

    private Step(Runnable work) {
        thread = Thread.ofPlatform().daemon().start(() -> {
            try {
                work.run();
                outcome.complete(null);
            } catch (Throwable failure) {
                outcome.completeExceptionally(failure);
            }
        });
    }

    static Step start(Runnable work) {
        return new Step(work);
    }

    /** Returns once the work is waiting, and fails if it ends instead. */
    static Step blocked(Runnable work) {
        Step step = new Step(work);
        while (step.thread.getState() == Thread.State.RUNNABLE || step.thread.getState() == Thread.State.BLOCKED) {
            Fixtures.letOthersRun();
        }
        assertThat(step.outcome).as("a step that should wait").isNotDone();
        return step;
    }

    void interrupt() {
        thread.interrupt();
    }

    /** Waits for the work, and fails as it did. */
    void finish() {
        Throwable failure = outcome.handle((_, thrown) -> thrown)
                .orTimeout(2, TimeUnit.MINUTES)
                .join();
        if (failure instanceof SqlException known) {
            throw known;
        }
        outcome.join();
    }
}
