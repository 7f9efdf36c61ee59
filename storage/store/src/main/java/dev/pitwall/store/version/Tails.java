package dev.pitwall.store.version;

import dev.pitwall.store.data.Key;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/**
 * Ranges that are known to hold no row, and that follow a row which was lately new. Rising keys fall in them, such as an
 * order's lines or those of a sorted load, and then need no lookup to show that they are not taken.
 *
 * <p>Any thread may call {@link #contains}. The rest is called between batches, or while one is made.
 */
final class Tails {
    private static final int MAX_TAILS = 4096;

    /** By their ends, which never change. No two overlap. */
    private final NavigableMap<Key, Tail> tails = new ConcurrentSkipListMap<>();

    private int count;

    private static final class Tail {
        /** It starts just above this key. */
        private volatile Key after;

        private boolean isUsed;

        Tail(Key after) {
            this.after = after;
        }
    }

    boolean contains(Key key) {
        return tailOf(key) != null;
    }

    /** Says that a row is about to be put. What its tail had beneath it is forgotten. */
    void occupy(Key key) {
        Tail tail = tailOf(key);
        if (tail != null) {
            tail.after = key;
            tail.isUsed = true;
        }
    }

    /** Notes that no row lies between two rows, or between the last and {@link Key#MAX}. */
    void add(Key after, Key end) {
        if (++count > MAX_TAILS) {
            tails.values().removeIf(tail -> !tail.isUsed);
            tails.values().forEach(tail -> tail.isUsed = false);
            count = tails.size() + 1;
        }
        tails.subMap(after, false, end, false).clear();
        tails.put(end, new Tail(after));
    }

    void clear() {
        tails.clear();
    }

    private @Nullable Tail tailOf(Key key) {
        Map.Entry<Key, Tail> next = tails.higherEntry(key);
        return next != null && next.getValue().after.isBefore(key) ? next.getValue() : null;
    }
}
