package dev.pitwall.io;

import java.io.InputStream;

/** A file that is open for reads at any position. Safe for many threads. */
public interface OpenFile extends AutoCloseable {
    /** Reads exactly {@code length} bytes, which must lie within {@link InputFile#size}. */
    void read(long position, byte[] target, int offset, int length);

    default byte[] read(long position, int length) {
        byte[] bytes = new byte[length];
        read(position, bytes, 0, length);
        return bytes;
    }

    /** The bytes from {@code start} up to, but without, {@code end}. Unbuffered; closing it leaves the file open. */
    default InputStream stream(long start, long end) {
        return new RangeStream(this, start, end);
    }

    @Override
    void close();
}
