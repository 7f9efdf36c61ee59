package dev.pitwall.store.version;

import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rocksdb.Range;
import org.rocksdb.SizeApproximationFlag;
import org.rocksdb.Slice;

/** Estimates of how much the newest rows of a range take. They read no data, leave out the {@link Backlog}, and no answer depends on them. */
public final class Sizes {
    /** Beneath this, an estimate says more of RocksDB's blocks than of the rows. */
    private static final long LEAST_PART_BYTES = 16 << 10;

    private final Versions versions;
    private final Rocks rocks;

    Sizes(Versions versions, Rocks rocks) {
        this.versions = versions;
        this.rocks = rocks;
    }

    /** Bytes as they are stored, which for most of them is compressed. */
    public long bytes(KeyRange range) {
        return rocks.call(() -> {
            try (Slice start = new Slice(range.start().bytes());
                    Slice end = new Slice(range.end().bytes())) {
                return rocks.db
                        .getApproximateSizes(
                                rocks.handle(Family.ROWS),
                                List.of(new Range(start, end)),
                                SizeApproximationFlag.INCLUDE_FILES,
                                SizeApproximationFlag.INCLUDE_MEMTABLES)[0];
            }
        });
    }

    /** Cuts a range into parts of at most about this size, in order. Each but the first starts at a row's key. */
    public List<KeyRange> cut(KeyRange range, long partBytes) {
        List<KeyRange> parts = new ArrayList<>();
        Deque<KeyRange> uncut = new ArrayDeque<>(List.of(range));
        long target = Math.max(partBytes, LEAST_PART_BYTES);
        long lastBytes = 0;
        while (!uncut.isEmpty()) {
            KeyRange piece = uncut.pop();
            long bytes = bytes(piece);
            Key middle = bytes > target ? middleKey(piece) : null;
            if (middle != null) {
                uncut.push(new KeyRange(middle, piece.end()));
                uncut.push(new KeyRange(piece.start(), middle));
            } else if (!parts.isEmpty() && lastBytes + bytes <= target) {
                parts.add(new KeyRange(parts.removeLast().start(), piece.end()));
                lastBytes += bytes;
            } else {
                parts.add(piece);
                lastBytes = bytes;
            }
        }
        return parts;
    }

    /** The first row past halfway from the range's first key to its last, or null if it has fewer than two. */
    private @Nullable Key middleKey(KeyRange range) {
        Key first = versions.firstKey(Family.ROWS, range, Direction.FORWARD);
        Key last = versions.firstKey(Family.ROWS, range, Direction.BACKWARD);
        if (first == null || last == null || !first.isBefore(last)) {
            return null;
        }
        int shared = Arrays.mismatch(first.bytes(), last.bytes());
        int low = shared < first.length() ? first.bytes()[shared] & 0xFF : -1;
        int high = last.bytes()[shared] & 0xFF;
        Key halfway = last.prefix(shared).plus(new byte[] {(byte) ((low + high + 1) / 2)});
        return versions.firstKey(Family.ROWS, new KeyRange(halfway, range.end()), Direction.FORWARD);
    }
}
