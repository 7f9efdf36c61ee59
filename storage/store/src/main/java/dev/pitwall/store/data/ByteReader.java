package dev.pitwall.store.data;

import java.util.Arrays;

/** Reads what a {@link ByteWriter} wrote. */
public final class ByteReader {
    private final byte[] data;
    private int position;

    public ByteReader(byte[] data, int position) {
        this.data = data;
        this.position = position;
    }

    public static long longAt(byte[] data, int position) {
        return (long) ByteWriter.LONGS.get(data, position);
    }

    public int position() {
        return position;
    }

    public boolean hasMore() {
        return position < data.length;
    }

    public void skip(int count) {
        position += count;
    }

    public int readByte() {
        return data[position++] & 0xFF;
    }

    public long readLong() {
        position += Long.BYTES;
        return longAt(data, position - Long.BYTES);
    }

    public long readVarint() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = data[position++];
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }

    public int readCount() {
        return Math.toIntExact(readVarint());
    }

    public byte[] readCounted() {
        int count = readCount();
        position += count;
        return Arrays.copyOfRange(data, position - count, position);
    }
}
