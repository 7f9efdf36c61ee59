package dev.pitwall.store.data;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A change to one row.
 *
 * @param keyStamps ascending places in the key at which {@link #PENDING} stands for the commit timestamp. It is written
 *     there in 8 big-endian bytes with the sign bit flipped, or with all the other bits flipped to sort descending
 */
public record Write(Kind kind, Key key, Cells cells, List<Integer> keyStamps) {
    /** Later than any real timestamp, so a key that holds it is like no stored key and sorts where it will end up. */
    public static final long PENDING = Long.MAX_VALUE;

    public enum Kind {
        /** The row has exactly these cells, whether or not it was there. */
        PUT,
        /** The row, if it is there, takes these cells and keeps its others. */
        PATCH,
        DELETE
    }

    public static Write put(Key key, Cells cells) {
        return new Write(Kind.PUT, key, cells, List.of());
    }

    public static Write patch(Key key, Cells cells) {
        return new Write(Kind.PATCH, key, cells, List.of());
    }

    public static Write delete(Key key) {
        return new Write(Kind.DELETE, key, Cells.NONE, List.of());
    }

    /** What the row holds afterwards. Null is a row that is not there. */
    public @Nullable Cells applyTo(@Nullable Cells before) {
        return switch (kind) {
            case PUT -> cells;
            case PATCH -> before == null ? null : before.patched(cells);
            case DELETE -> null;
        };
    }

    /** One write with the effect of this and then the next, which has the same key. */
    public Write then(Write next) {
        if (next.kind != Kind.PATCH) {
            return next;
        }
        return kind == Kind.DELETE ? this : new Write(kind, key, cells.patched(next.cells), keyStamps);
    }

    /** The {@link Columns} that it changes. */
    public long columns() {
        return kind == Kind.PATCH ? cells.columns() : Columns.ALL;
    }

    /** The key, with the commit timestamp in its places. */
    public Key keyAt(long timestamp) {
        if (keyStamps.isEmpty()) {
            return key;
        }
        byte[] bytes = key.bytes().clone();
        for (int place : keyStamps) {
            // Flipping the bits that differ serves both directions.
            ByteWriter.LONGS.set(bytes, place, ByteReader.longAt(bytes, place) ^ PENDING ^ timestamp);
        }
        return new Key(bytes);
    }

    /** The keys that it may turn out to change, if it commits no sooner than {@code earliest}. */
    public KeyRange reach(long earliest) {
        if (keyStamps.isEmpty()) {
            return KeyRange.of(key);
        }
        int length = keyStamps.getFirst() + Long.BYTES;
        Key soonest = keyAt(earliest).prefix(length);
        Key last = key.prefix(length);
        return new KeyRange(Key.min(soonest, last), Key.max(soonest, last).prefixEnd());
    }
}
