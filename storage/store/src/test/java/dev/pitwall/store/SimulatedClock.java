package dev.pitwall.store;

import dev.pitwall.store.time.TrueTime;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;

/** A true time that moves only as it is read, and is seen through a random error, as each machine would see it. */
final class SimulatedClock implements TrueTime {
    private static final int ERROR_MICROS = 5_000;

    private final AtomicLong trueMicros = new AtomicLong(1_000_000_000);
    private final Random random;
    private final boolean waitsForCommits;

    SimulatedClock(long seed, boolean waitsForCommits) {
        this.random = new Random(seed);
        this.waitsForCommits = waitsForCommits;
    }

    @Override
    public long earliest() {
        return trueMicros.incrementAndGet() - random.nextInt(ERROR_MICROS);
    }

    @Override
    public long latest() {
        return trueMicros.incrementAndGet() + random.nextInt(ERROR_MICROS);
    }

    @Override
    public void awaitPast(long timestamp) {
        while (waitsForCommits && earliest() <= timestamp) {
            trueMicros.addAndGet(ERROR_MICROS / 4);
            Fixtures.letOthersRun();
        }
    }
}
