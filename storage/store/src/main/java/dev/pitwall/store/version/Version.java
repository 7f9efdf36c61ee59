package dev.pitwall.store.version;

import dev.pitwall.core.error.Invariants;
import dev.pitwall.store.data.ByteReader;
import dev.pitwall.store.data.ByteWriter;
import dev.pitwall.store.data.Cells;
import org.jspecify.annotations.Nullable;

/**
 * One state of a row, as it is stored: its timestamp, its number among the row's versions, its links and its cells.
 *
 * <p>The links are the timestamps of some older versions, newest first, so that a read far back on a busy row takes a
 * logarithmic number of steps. Version n links to the numbers that n - 1 passes through as its lowest bits are cleared:
 * 12 links to 11, 10 and 8. Each version's links thus follow from those of the one before.
 */
record Version(byte[] bytes) {
    private static final Version BEFORE_FIRST = new Version(new byte[Long.BYTES + 2]);

    /**
     * The version that follows another, or that is a row's first.
     *
     * @param cells null for a deletion
     * @param horizon no read goes beneath it, so neither need a link
     */
    static Version after(@Nullable Version previous, long timestamp, @Nullable Cells cells, long horizon) {
        ByteReader in = new ByteReader((previous == null ? BEFORE_FIRST : previous).bytes, 0);
        long link = in.readLong();
        long number = in.readVarint() >>> 1;
        Invariants.check(link < timestamp, "a row's versions are applied in the order of their timestamps");
        ByteWriter out = new ByteWriter(32 + (cells == null ? 0 : cells.length()));
        out.writeLong(timestamp).writeVarint((number + 1) << 1 | (cells == null ? 1 : 0));
        long written = timestamp;
        int dropped = Long.numberOfTrailingZeros(number);
        for (int place = 0; link > horizon; place++) {
            if (place == 0 || place > dropped) {
                out.writeVarint(written - link);
                written = link;
            }
            long gap = in.readVarint();
            link = gap == 0 ? 0 : link - gap;
        }
        out.writeVarint(0);
        if (cells != null) {
            cells.writeTo(out);
        }
        return new Version(out.toArray());
    }

    long timestamp() {
        return ByteReader.longAt(bytes, 0);
    }

    /** The oldest timestamp above the given one that this version has or links to. Its own must be above it. */
    long oldestAfter(long timestamp) {
        ByteReader in = new ByteReader(bytes, 0);
        long oldest = in.readLong();
        in.readVarint();
        for (long gap = in.readVarint(); gap != 0 && oldest - gap > timestamp; gap = in.readVarint()) {
            oldest -= gap;
        }
        return oldest;
    }

    /** Null if it is a deletion. */
    @Nullable
    Cells cells() {
        ByteReader in = new ByteReader(bytes, Long.BYTES);
        if ((in.readVarint() & 1) != 0) {
            return null;
        }
        while (in.readVarint() != 0) {
            // A link.
        }
        return new Cells(bytes, in.position());
    }
}
