package dev.pitwall.store.version;

import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/**
 * Ranges of a column family that are known to hold no row. RocksDB steps over deleted keys one by one until a compaction drops them, so
 * without these, finding the head of a queue would take longer with each row that has left it.
 *
 * <p>Any thread may call {@link #trim} and {@link #contains}. The rest is called between batches, or while one is made and before it is written.
 */
final class EmptyRanges {
    private static final int MAX_RANGES = 4096;

    /** The end of each range by its start. No two overlap. */
    private final NavigableMap<Key, Key> ends = new ConcurrentSkipListMap<>();

    private final List<Search> searches = new ArrayList<>();
    private int addedCount;

    /** A search for a range's first row, which does not see the rows that are put while it runs. */
    static final class Search {
        private final Key start;
        private Key end;

        private Search(KeyRange range) {
            start = range.start();
            end = range.end();
        }
    }

    /** The range without what is known to be empty at its start. */
    KeyRange trim(KeyRange range) {
        Map.Entry<Key, Key> known = ends.floorEntry(range.start());
        return known == null || !range.start().isBefore(known.getValue())
                ? range
                : new KeyRange(Key.min(known.getValue(), range.end()), range.end());
    }

    boolean contains(Key key) {
        Map.Entry<Key, Key> known = ends.floorEntry(key);
        return known != null && key.isBefore(known.getValue());
    }

    Search begin(KeyRange range) {
        searches.add(new Search(range));
        return searches.getLast();
    }

    /** @param firstRow null if it found none */
    void end(Search search, @Nullable Key firstRow) {
        searches.remove(search);
        Key start = search.start;
        Key end = firstRow == null ? search.end : Key.min(firstRow, search.end);
        if (!start.isBefore(end)) {
            return;
        }
        Map.Entry<Key, Key> before = ends.floorEntry(start);
        if (before != null && !before.getValue().isBefore(start)) {
            start = before.getKey();
        } else if (++addedCount > MAX_RANGES) {
            ends.clear();
            addedCount = 1;
        }
        ends.subMap(start, false, end, false).clear();
        ends.put(start, end);
    }

    void clear() {
        ends.clear();
    }

    /** Says that a row is about to be put. */
    void occupy(Key key) {
        Map.Entry<Key, Key> known = ends.floorEntry(key);
        if (known != null && key.isBefore(known.getValue())) {
            ends.put(known.getKey(), key);
        }
        for (Search search : searches) {
            if (!key.isBefore(search.start)) {
                search.end = Key.min(search.end, key);
            }
        }
    }
}
