package dev.pitwall.store;

import dev.pitwall.store.disk.Log;
import dev.pitwall.store.lock.Patience;
import dev.pitwall.store.time.TrueTime;
import java.util.function.UnaryOperator;

/**
 * How a store is set up.
 *
 * @param groups the fewest that it has. More than one gains nothing on one disk
 * @param cacheBytes for blocks of rows, outside the Java heap
 * @param splitBytes the size past which a split divides
 * @param transactionBytes what the writes of one transaction may take in memory
 * @param clocks given the node's own clock, makes the one to use
 * @param logs given a group's own log, makes the one to use
 */
public record StoreOptions(
        int groups,
        long cacheBytes,
        long splitBytes,
        long transactionBytes,
        Patience patience,
        UnaryOperator<TrueTime> clocks,
        UnaryOperator<Log> logs) {
    public static final StoreOptions DEFAULT =
            new StoreOptions(1, 1L << 30, 256L << 20, 512L << 20, Patience.DEFAULT, clock -> clock, log -> log);

    /** How many locks the reads of one transaction may take: two for each write that it has room for. */
    long transactionLocks() {
        return 2 * transactionBytes / WriteBuffer.OVERHEAD_BYTES;
    }

    public StoreOptions withGroups(int count) {
        return new StoreOptions(count, cacheBytes, splitBytes, transactionBytes, patience, clocks, logs);
    }

    public StoreOptions withSizes(long cache, long split, long transaction) {
        return new StoreOptions(groups, cache, split, transaction, patience, clocks, logs);
    }

    public StoreOptions withPatience(Patience given) {
        return new StoreOptions(groups, cacheBytes, splitBytes, transactionBytes, given, clocks, logs);
    }

    public StoreOptions withClock(UnaryOperator<TrueTime> given) {
        return new StoreOptions(groups, cacheBytes, splitBytes, transactionBytes, patience, given, logs);
    }

    public StoreOptions withLogs(UnaryOperator<Log> given) {
        return new StoreOptions(groups, cacheBytes, splitBytes, transactionBytes, patience, clocks, given);
    }
}
