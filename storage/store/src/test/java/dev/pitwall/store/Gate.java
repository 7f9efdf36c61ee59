package dev.pitwall.store;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** Holds up the appends of a {@link ScriptedLog} while it is shut, as a slow disk would. */
final class Gate implements ScriptedLog.Hook {
    private final AtomicInteger appends = new AtomicInteger();
    private volatile CompletableFuture<Void> opening = CompletableFuture.completedFuture(null);

    void shut() {
        opening = new CompletableFuture<>();
    }

    void open() {
        opening.complete(null);
    }

    int appends() {
        return appends.get();
    }

    @Override
    public void run() {
        appends.incrementAndGet();
        opening.join();
    }
}
