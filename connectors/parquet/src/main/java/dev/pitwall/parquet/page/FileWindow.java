package dev.pitwall.parquet.page;

import static java.util.Objects.requireNonNull;

import dev.pitwall.io.OpenFile;
import dev.pitwall.parquet.encoding.Buffers;
import org.jspecify.annotations.Nullable;

/** One thread's buffered view of a stretch of a file. All its columns share it, so the buffer stays in the cache. */
public final class FileWindow {
    /** Enough for a header, and for many small pages, yet little to lose when a page is skipped. */
    private static final int READ_AHEAD_BYTES = 16 << 10;

    private final Buffers buffers;
    private @Nullable OpenFile file;
    private byte[] buffer = {};
    private long bufferStart;
    private int bufferSize;
    private long position;
    private long end;

    public FileWindow(Buffers buffers) {
        this.buffers = buffers;
    }

    public void use(OpenFile next) {
        if (file != next) {
            file = next;
            bufferSize = 0;
        }
    }

    /** Nothing at or past {@code limit} will be read. */
    public void moveTo(long start, long limit) {
        position = start;
        end = limit;
    }

    long position() {
        return position;
    }

    long remaining() {
        return end - position;
    }

    byte[] buffer() {
        return buffer;
    }

    /** Moves past some bytes, at most {@link #remaining}, and returns where they now lie in {@link #buffer}. */
    int take(int length) {
        if (position < bufferStart || position + length > bufferStart + bufferSize) {
            int size = (int) Math.min(remaining(), Math.max(length, READ_AHEAD_BYTES));
            bufferSize = 0;
            buffer = buffers.fit(buffer, size);
            requireNonNull(file).read(position, buffer, 0, size);
            bufferStart = position;
            bufferSize = size;
        }
        position += length;
        return (int) (position - length - bufferStart);
    }

    /** The same into the caller's array, with no stop in between for a large read. */
    void read(byte[] target, int offset, int length) {
        if (length > READ_AHEAD_BYTES) {
            requireNonNull(file).read(position, target, offset, length);
            position += length;
        } else {
            int start = take(length);
            System.arraycopy(buffer, start, target, offset, length);
        }
    }
}
