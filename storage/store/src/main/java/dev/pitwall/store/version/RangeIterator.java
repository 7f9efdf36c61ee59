package dev.pitwall.store.version;

import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import org.jspecify.annotations.Nullable;
import org.rocksdb.ColumnFamilyHandle;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.Slice;

/** Steps through one range of one column family. It lives within one {@link Rocks#call}. */
final class RangeIterator implements AutoCloseable {
    static final int NO_LIMIT = 0;

    private final Direction direction;
    private final Slice start;
    private final Slice end;
    private final ReadOptions options;
    private final RocksIterator iterator;

    RangeIterator(Rocks rocks, ColumnFamilyHandle family, KeyRange range, Direction direction) {
        this(rocks, family, range, direction, NO_LIMIT);
    }

    /** @param maxSkipped how many deleted or replaced keys one step may pass, before it fails as incomplete */
    RangeIterator(Rocks rocks, ColumnFamilyHandle family, KeyRange range, Direction direction, int maxSkipped) {
        this.direction = direction;
        // With bounds, RocksDB stops at the range's edge, rather than search past it for a row that is not deleted.
        start = new Slice(range.start().bytes());
        end = new Slice(range.end().bytes());
        options = new ReadOptions()
                .setIterateLowerBound(start)
                .setIterateUpperBound(end)
                .setMaxSkippableInternalKeys(maxSkipped);
        iterator = rocks.db.newIterator(family, options);
        switch (direction) {
            case FORWARD -> iterator.seekToFirst();
            case BACKWARD -> iterator.seekToLast();
        }
    }

    /** The present key, or null at the end. */
    @Nullable
    Key key() throws RocksDBException {
        if (iterator.isValid()) {
            return new Key(iterator.key());
        }
        iterator.status();
        return null;
    }

    byte[] value() {
        return iterator.value();
    }

    /** Moves on, and gives the new {@link #key}. */
    @Nullable
    Key next() throws RocksDBException {
        switch (direction) {
            case FORWARD -> iterator.next();
            case BACKWARD -> iterator.prev();
        }
        return key();
    }

    @Override
    public void close() {
        iterator.close();
        options.close();
        end.close();
        start.close();
    }
}
