package dev.pitwall.store.version;

import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import org.jspecify.annotations.Nullable;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.Slice;

/** A range as RocksDB has it. */
final class RocksRange implements RangeIterator {
    private final Direction direction;
    private final Slice start;
    private final Slice end;
    private final ReadOptions options;
    private final RocksIterator iterator;

    /** @param maxSkipped how many deleted or replaced keys one step may pass, before it fails as incomplete */
    RocksRange(Rocks rocks, Family family, KeyRange range, Direction direction, int maxSkipped) {
        this.direction = direction;
        // With bounds, RocksDB stops at the range's edge, rather than search past it for a row that is not deleted.
        start = new Slice(range.start().bytes());
        end = new Slice(range.end().bytes());
        options = new ReadOptions()
                .setIterateLowerBound(start)
                .setIterateUpperBound(end)
                .setMaxSkippableInternalKeys(maxSkipped);
        iterator = rocks.db.newIterator(rocks.handle(family), options);
        switch (direction) {
            case FORWARD -> iterator.seekToFirst();
            case BACKWARD -> iterator.seekToLast();
        }
    }

    @Override
    public @Nullable Key key() throws RocksDBException {
        if (iterator.isValid()) {
            return new Key(iterator.key());
        }
        iterator.status();
        return null;
    }

    @Override
    public byte[] value() {
        return iterator.value();
    }

    @Override
    public @Nullable Key next() throws RocksDBException {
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
