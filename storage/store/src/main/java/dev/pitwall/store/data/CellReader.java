package dev.pitwall.store.data;

/** Steps through {@link Cells}. It starts before the first. */
public final class CellReader {
    private final byte[] data;
    private final ByteReader in;
    private int column;
    private int tag;
    private int start;

    CellReader(Cells cells) {
        data = cells.data();
        in = new ByteReader(data, cells.start());
    }

    public boolean next() {
        if (!in.hasMore()) {
            return false;
        }
        column = (int) in.readVarint();
        tag = (int) in.readVarint();
        start = in.position();
        in.skip(Math.max(0, tag - Cells.LENGTH_TAG));
        return true;
    }

    public int column() {
        return column;
    }

    public boolean isNull() {
        return tag == Cells.NULL_TAG;
    }

    /** Whether the cell waits for the commit timestamp. Only a transaction that reads its own writes meets one. */
    public boolean isCommitTimestamp() {
        return tag == Cells.COMMIT_TIMESTAMP_TAG;
    }

    /** Holds the cell's bytes from {@link #start} up to {@link #end}. */
    public byte[] data() {
        return data;
    }

    public int start() {
        return start;
    }

    public int end() {
        return in.position();
    }

    int tag() {
        return tag;
    }
}
