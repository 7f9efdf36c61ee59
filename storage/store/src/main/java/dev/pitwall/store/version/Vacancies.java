package dev.pitwall.store.version;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rocksdb.RocksDBException;

/**
 * Learns where there are no rows and no graves, so that nobody need search there. It may forget any of it. Any thread
 * may ask. A batch says what it will put before it is written, and is learnt from afterwards, one batch at a time.
 */
final class Vacancies {
    /** Past so many deleted keys a search counts as slow. */
    static final int MANY_DELETED_KEYS = 64;

    /** A search costs as much as several lookups, and among scattered keys it is wasted. */
    private static final int NEW_KEYS_PER_SEARCH = 64;

    private final Backlog stored;
    private final Tails tails = new Tails();
    private final EmptyRanges emptied = new EmptyRanges();

    /** Most tables have no graves, and a new row there then needs no search for one. */
    private final EmptyRanges graveless = new EmptyRanges();

    private int newKeysSinceSearch;
    private int searchCount;

    Vacancies(Backlog stored) {
        this.stored = stored;
    }

    /** Where many rows have been deleted. */
    EmptyRanges emptied() {
        return emptied;
    }

    boolean hasNoRow(Key key) {
        return tails.contains(key);
    }

    boolean hasNoGrave(Key key) {
        return graveless.contains(key);
    }

    void beforeRow(Key key) {
        emptied.occupy(key);
        tails.occupy(key);
    }

    void beforeGrave(Key key) {
        graveless.occupy(key);
    }

    /** For when the rows go back to an earlier state. */
    void forgetAll() {
        tails.clear();
        emptied.clear();
        graveless.clear();
    }

    /** Now and then, looks beyond one of the keys that a batch has just added. */
    void learnFrom(List<Key> newKeys, boolean mayHaveGraves) {
        newKeysSinceSearch += newKeys.size();
        if (newKeysSinceSearch < NEW_KEYS_PER_SEARCH) {
            return;
        }
        newKeysSinceSearch = 0;
        // A tail follows the last key of a run. Every other turn goes elsewhere, since a batch has a run for each
        // index.
        searchCount++;
        Key key =
                searchCount % 2 == 0 ? newKeys.getLast() : newKeys.get(Math.floorMod(searchCount / 2, newKeys.size()));
        try {
            if (mayHaveGraves && !hasNoGrave(key)) {
                KeyRange beyond = new KeyRange(key, Key.MAX);
                Key grave = first(Family.GRAVES, beyond);
                graveless.end(graveless.begin(beyond), grave);
            }
            if (!hasNoRow(key.successor())) {
                tails.add(key, requireNonNullElse(first(Family.ROWS, new KeyRange(key.successor(), Key.MAX)), Key.MAX));
            }
        } catch (RocksDBException _) {
            // It met many deleted keys, or failed. Either way nothing is learnt, and the batch stays written.
        }
    }

    private @Nullable Key first(Family family, KeyRange range) throws RocksDBException {
        try (RangeIterator keys = stored.iterate(family, range, Direction.FORWARD, MANY_DELETED_KEYS)) {
            return keys.key();
        }
    }
}
