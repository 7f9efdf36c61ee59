package dev.pitwall.store.data;

import dev.pitwall.core.value.Hashes;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a row, or some of them, in ascending order of their numbers. The store gives the bytes no meaning.
 *
 * <p>A cell is its column's number and a tag, both varints, and then its bytes. The tag is 0 for NULL, 1 for the commit
 * timestamp that is yet to be chosen, and otherwise 2 more than the count of bytes.
 *
 * @param data holds the cells from {@code start} to its end. Nobody changes it
 */
public record Cells(byte[] data, int start) {
    public static final Cells NONE = new Cells(new byte[0], 0);

    static final int NULL_TAG = 0;
    static final int COMMIT_TIMESTAMP_TAG = 1;
    static final int LENGTH_TAG = 2;

    public int length() {
        return data.length - start;
    }

    public CellReader reader() {
        return new CellReader(this);
    }

    public void writeTo(ByteWriter out) {
        out.write(data, start, data.length);
    }

    /** The {@link Columns} that have a cell. */
    public long columns() {
        long columns = Columns.NONE;
        for (CellReader cell = reader(); cell.next(); ) {
            columns |= Columns.of(cell.column());
        }
        return columns;
    }

    /** These cells, with those of the patch added or in their place. */
    public Cells patched(Cells patch) {
        CellWriter merged = new CellWriter(length() + patch.length());
        CellReader old = reader();
        boolean moreOld = old.next();
        for (CellReader newer = patch.reader(); newer.next(); merged.copy(newer)) {
            for (; moreOld && old.column() <= newer.column(); moreOld = old.next()) {
                if (old.column() < newer.column()) {
                    merged.copy(old);
                }
            }
        }
        for (; moreOld; moreOld = old.next()) {
            merged.copy(old);
        }
        return merged.build();
    }

    /** Gives each cell that waits for the commit timestamp its value: microseconds since 1970, in 8 big-endian bytes. */
    public Cells stamped(long timestamp) {
        CellWriter stamps = null;
        for (CellReader cell = reader(); cell.next(); ) {
            if (cell.isCommitTimestamp()) {
                stamps = stamps == null ? new CellWriter(16) : stamps;
                stamps.begin(cell.column(), Long.BYTES).writeLong(timestamp);
            }
        }
        return stamps == null ? this : patched(stamps.build());
    }

    /** The cells of the given {@link Columns}. */
    public Cells only(long columns) {
        CellWriter kept = new CellWriter(length());
        for (CellReader cell = reader(); cell.next(); ) {
            if ((Columns.of(cell.column()) & columns) != 0) {
                kept.copy(cell);
            }
        }
        return kept.build();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cells that
                && Arrays.equals(data, start, data.length, that.data, that.start, that.data.length);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(Hashes.ofBytes(data, start, data.length));
    }

    @Override
    public String toString() {
        return HexFormat.of().formatHex(data, start, data.length);
    }
}
