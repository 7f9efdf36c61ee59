package dev.pitwall.parquet.encoding;

import static dev.pitwall.parquet.encoding.Problems.malformed;

/** The unread part of a page. */
public final class ByteCursor {
    private final byte[] data;
    private final int end;
    private int position;

    public ByteCursor(byte[] data, int start, int end) {
        this.data = data;
        this.position = start;
        this.end = end;
    }

    public byte[] data() {
        return data;
    }

    public int position() {
        return position;
    }

    public int remaining() {
        return end - position;
    }

    /** Moves past some bytes, and returns where they start. */
    public int take(long length) {
        if (length < 0 || length > remaining()) {
            throw Problems.pageTooShort();
        }
        int start = position;
        position += (int) length;
        return start;
    }

    /** Moves past some bytes, and returns a cursor over them. */
    public ByteCursor slice(long length) {
        int start = take(length);
        return new ByteCursor(data, start, position);
    }

    /** The same for bytes that follow their length. */
    public ByteCursor sliceWithLength() {
        return slice(Bits.intAt(data, take(Integer.BYTES)));
    }

    ByteCursor copy() {
        return new ByteCursor(data, position, end);
    }

    public int readByte() {
        return Byte.toUnsignedInt(data[take(1)]);
    }

    long readVarint() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = readByte();
            value |= (long) (next & 0x7F) << shift;
            if (next < 0x80) {
                return value;
            }
        }
        throw malformed("a number in a page is longer than 64 bits");
    }

    long readZigZag() {
        long value = readVarint();
        return (value >>> 1) ^ -(value & 1);
    }
}
