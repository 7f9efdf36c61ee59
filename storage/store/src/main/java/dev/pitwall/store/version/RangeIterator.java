package dev.pitwall.store.version;

import dev.pitwall.store.data.Key;
import org.jspecify.annotations.Nullable;
import org.rocksdb.RocksDBException;

/** Steps through one range of one column family. It lives within one {@link Rocks#call}. */
interface RangeIterator extends AutoCloseable {
    /** As the number of deleted keys that a step may pass. */
    int NO_LIMIT = 0;

    /** The present key, or null at the end. */
    @Nullable
    Key key() throws RocksDBException;

    /** The value of the key that was last given. */
    byte[] value();

    /** Moves on from the key that was last given, and gives the new {@link #key}. */
    @Nullable
    Key next() throws RocksDBException;

    @Override
    void close();
}
