package dev.pitwall.store.time;

import java.time.Instant;
import java.time.InstantSource;
import java.util.function.LongSupplier;

/**
 * TrueTime on one node, where this clock defines the time and so the interval has no width. It follows the wall clock
 * forward. When that steps back, this one runs slow until the two meet again.
 */
public final class LocalClock implements TrueTime {
    /** A ceiling is this far ahead when it is written, so a restart after a crash is at most this far ahead too. */
    private static final long LEASE_MICROS = 1_000_000;

    /** Room beneath the ceiling for commit timestamps that run a little ahead of the clock. */
    private static final long MARGIN_MICROS = 100_000;

    /** How much of the real rate is left while the clock runs slow. */
    private static final double SLOW_RATE = 0.9;

    private final InstantSource wall;
    private final LongSupplier monotonicNanos;
    private final Ceiling ceiling;
    private long ceilingMicros;
    private long anchorMicros;
    private long anchorNanos;

    public LocalClock(Ceiling ceiling) {
        this(InstantSource.system(), System::nanoTime, ceiling);
    }

    LocalClock(InstantSource wall, LongSupplier monotonicNanos, Ceiling ceiling) {
        this.wall = wall;
        this.monotonicNanos = monotonicNanos;
        this.ceiling = ceiling;
        ceilingMicros = ceiling.read();
        anchorMicros = ceilingMicros + 1;
        anchorNanos = monotonicNanos.getAsLong();
    }

    @Override
    public long earliest() {
        return now();
    }

    @Override
    public long latest() {
        return now();
    }

    /**
     * Lowers the ceiling to the present, so that the next start need not run ahead. No later time may be used.
     *
     * @param highestUsed a timestamp that may be a little ahead of the clock
     */
    public synchronized void stop(long highestUsed) {
        long last = Math.max(now(), highestUsed);
        ceilingMicros = Long.MAX_VALUE;
        ceiling.write(last);
    }

    private synchronized long now() {
        long nanos = monotonicNanos.getAsLong();
        Instant instant = wall.instant();
        long wallMicros = instant.getEpochSecond() * 1_000_000 + instant.getNano() / 1000;
        long now = anchorMicros + (long) ((nanos - anchorNanos) * (SLOW_RATE / 1000));
        if (wallMicros > now) {
            now = wallMicros;
            anchorMicros = now;
            anchorNanos = nanos;
        }
        if (now + MARGIN_MICROS > ceilingMicros) {
            ceiling.write(now + LEASE_MICROS);
            ceilingMicros = now + LEASE_MICROS;
        }
        return now;
    }
}
