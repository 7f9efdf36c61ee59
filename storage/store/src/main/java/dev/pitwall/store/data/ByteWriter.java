package dev.pitwall.store.data;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A growing array of bytes. Fixed-width numbers are big-endian, and a varint is LEB128. */
public final class ByteWriter {
    static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
    private static final int MAX_VARINT_BYTES = 10;

    private byte[] data;
    private int length;

    public ByteWriter(int expectedBytes) {
        data = new byte[expectedBytes];
    }

    public int length() {
        return length;
    }

    /** The bytes so far are its first {@link #length}. A later write may replace it. */
    public byte[] array() {
        return data;
    }

    public byte[] toArray() {
        return Arrays.copyOf(data, length);
    }

    public void clear() {
        length = 0;
    }

    public ByteWriter writeByte(int value) {
        reserve(1);
        data[length++] = (byte) value;
        return this;
    }

    public ByteWriter writeLong(long value) {
        reserve(Long.BYTES);
        LONGS.set(data, length, value);
        length += Long.BYTES;
        return this;
    }

    /** Writes an unsigned number, in fewer bytes the smaller it is. */
    public ByteWriter writeVarint(long value) {
        reserve(MAX_VARINT_BYTES);
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            data[length++] = (byte) (rest | 0x80);
        }
        data[length++] = (byte) rest;
        return this;
    }

    public ByteWriter write(byte[] bytes) {
        return write(bytes, 0, bytes.length);
    }

    public ByteWriter write(byte[] bytes, int start, int end) {
        reserve(end - start);
        System.arraycopy(bytes, start, data, length, end - start);
        length += end - start;
        return this;
    }

    /** Writes bytes after their count. */
    public ByteWriter writeCounted(byte[] bytes) {
        return writeVarint(bytes.length).write(bytes);
    }

    private void reserve(int more) {
        if (more > data.length - length) {
            data = Arrays.copyOf(data, Math.max(Math.addExact(length, more), 2 * data.length));
        }
    }
}
