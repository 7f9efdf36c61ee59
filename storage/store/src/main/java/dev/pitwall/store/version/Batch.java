package dev.pitwall.store.version;

import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rocksdb.RocksDBException;
import org.rocksdb.WriteBatch;

/**
 * Edits that are made all at once. A small batch is a list, which can wait in the {@link Backlog}. A large one moves out
 * of the heap as it is made, since the versions that a commit replaces may be far larger than the commit.
 */
final class Batch implements AutoCloseable {
    private static final long SMALL_BYTES = 256 << 10;

    /** About what an edit takes in the heap beside its bytes. */
    private static final long OVERHEAD_BYTES = 128;

    private final Rocks rocks;
    private final List<Edit> edits = new ArrayList<>();
    private @Nullable WriteBatch large;
    private long length;

    /** It lives within one call of {@code rocks}. */
    Batch(Rocks rocks) {
        this.rocks = rocks;
    }

    /** @param value null to delete the key */
    void set(Family family, Key key, byte @Nullable [] value) {
        Edit edit = new Edit(family, key, value);
        edits.add(edit);
        length += edit.length();
        if (large != null || heapBytes() > SMALL_BYTES) {
            rocks.run(this::moveOut);
        }
    }

    void erase(Family family, KeyRange range) {
        length += range.start().length() + range.end().length();
        rocks.run(() -> moveOut()
                .deleteRange(
                        rocks.handle(family), range.start().bytes(), range.end().bytes()));
    }

    /** The size of its keys and values. */
    long length() {
        return length;
    }

    /** While it is small. */
    long heapBytes() {
        return length + OVERHEAD_BYTES * edits.size();
    }

    /** While it is small. */
    List<Edit> edits() {
        return edits;
    }

    /** Null while it is small. */
    @Nullable
    WriteBatch large() {
        return large;
    }

    @Override
    public void close() {
        if (large != null) {
            large.close();
        }
    }

    private WriteBatch moveOut() throws RocksDBException {
        WriteBatch out = large == null ? new WriteBatch() : large;
        large = out;
        for (Edit edit : edits) {
            if (edit.value() == null) {
                out.delete(rocks.handle(edit.family()), edit.key().bytes());
            } else {
                out.put(rocks.handle(edit.family()), edit.key().bytes(), edit.value());
            }
        }
        edits.clear();
        return out;
    }
}
