package dev.pitwall.parquet.encoding;

import dev.pitwall.core.vector.Rows;

/**
 * Values as the file stores them: {@code long}s (32-bit ones sign-extended, floats as their own bits) or ranges of
 * bytes. Ranges point into the page while they all come from one, and are copied only when a second joins them.
 */
public final class RawValues {
    private final boolean isBytes;
    private final Buffers buffers;
    private int size;

    private long[] longs = {};
    private int[] starts = {};
    private int[] ends = {};
    private byte[] owned = {};
    private int ownedSize;
    private byte[] data = owned;
    private final long[][] spares = {{}, {}};

    public RawValues(Storage storage, Buffers buffers) {
        this.isBytes = storage.isBytes();
        this.buffers = buffers;
    }

    public int size() {
        return size;
    }

    public long[] longs() {
        return longs;
    }

    public byte[] data() {
        return data;
    }

    public int[] starts() {
        return starts;
    }

    public int[] ends() {
        return ends;
    }

    /** One of two arrays, with room for every value, to convert them into. */
    public long[] spare(int which) {
        spares[which] = buffers.fit(spares[which], size);
        return spares[which];
    }

    public void clear() {
        size = 0;
        ownedSize = 0;
        data = owned;
    }

    /** Copies the bytes that lie in a page, before that page's buffer is filled again. */
    public void detach() {
        if (data != owned) {
            copyIn(data, 0, size);
        }
    }

    public void appendFrom(RawValues dictionary, int[] ids, int count) {
        int offset = reserve(count);
        if (isBytes) {
            for (int i = 0; i < count; i++) {
                starts[offset + i] = dictionary.starts[ids[i]];
                ends[offset + i] = dictionary.ends[ids[i]];
            }
            commitRanges(dictionary.data, count);
        } else {
            Rows.gather(dictionary.longs, ids, count, longs, offset);
            commitLongs(count);
        }
    }

    /** Appends zero, or no bytes, which is what stands under a NULL. */
    public void appendBlank() {
        int offset = reserve(1);
        if (isBytes) {
            starts[offset] = 0;
            ends[offset] = 0;
        } else {
            longs[offset] = 0;
        }
        size++;
    }

    /** Appends a copy of some bytes as one value. */
    public void appendCopy(byte[] source, int start, int end) {
        detach();
        int offset = reserve(1);
        starts[offset] = start;
        ends[offset] = end;
        copyIn(source, offset, ++size);
    }

    /** Moves the values apart, to the rows that are not NULL, and puts blanks between them. */
    public void spread(boolean[] nulls, int rowCount) {
        reserve(rowCount - size);
        if (isBytes) {
            spread(starts, size, nulls, rowCount, 0);
            spread(ends, size, nulls, rowCount, 0);
        } else {
            int next = size - 1;
            for (int row = rowCount - 1; row > next; row--) {
                longs[row] = nulls[row] ? 0 : longs[next--];
            }
        }
        size = rowCount;
    }

    public static void spread(int[] values, int valueCount, boolean[] nulls, int rowCount, int blank) {
        int next = valueCount - 1;
        for (int row = rowCount - 1; row > next; row--) {
            values[row] = nulls[row] ? blank : values[next--];
        }
    }

    /** Makes room for more values, and returns where to write them. They count once they are committed. */
    int reserve(int count) {
        if (isBytes) {
            starts = buffers.fit(starts, (long) size + count);
            ends = buffers.fit(ends, (long) size + count);
        } else {
            longs = buffers.fit(longs, (long) size + count);
        }
        return size;
    }

    void commitLongs(int count) {
        size += count;
    }

    /** Commits the wanted ones of the ranges that were written for the whole span. */
    void keepRanges(Picks picks, byte[] source) {
        picks.keep(starts, size);
        picks.keep(ends, size);
        commitRanges(source, picks.count());
    }

    void commitRanges(byte[] source, int count) {
        if (size == 0) {
            data = source;
        } else if (source != data) {
            detach();
            copyIn(source, size, size + count);
        }
        size += count;
    }

    private void copyIn(byte[] source, int from, int to) {
        long total = ownedSize;
        for (int i = from; i < to; i++) {
            total += ends[i] - starts[i];
        }
        owned = buffers.fit(owned, total);
        for (int i = from; i < to; i++) {
            int length = ends[i] - starts[i];
            System.arraycopy(source, starts[i], owned, ownedSize, length);
            starts[i] = ownedSize;
            ownedSize += length;
            ends[i] = ownedSize;
        }
        data = owned;
    }
}
