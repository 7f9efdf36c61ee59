package dev.pitwall.store.lock;

import java.time.Duration;

/**
 * How long a transaction that wants a lock waits before it aborts the holder.
 *
 * @param withYounger if the holder is younger
 * @param withIdle if the holder, of whatever age, is waiting for its client
 */
public record Patience(Duration withYounger, Duration withIdle) {
    /** The first is many times what a short transaction takes, and the second is Spanner's. */
    public static final Patience DEFAULT = new Patience(Duration.ofMillis(20), Duration.ofSeconds(10));
}
