package dev.pitwall.io;

import java.io.InputStream;

/** A stretch of a file, for libraries that want a stream. */
final class RangeStream extends InputStream {
    private final OpenFile file;
    private final long end;
    private long position;

    RangeStream(OpenFile file, long start, long end) {
        this.file = file;
        this.position = start;
        this.end = end;
    }

    @Override
    public int read() {
        return position < end ? Byte.toUnsignedInt(file.read(position++, 1)[0]) : -1;
    }

    @Override
    public int read(byte[] target, int offset, int length) {
        if (position >= end) {
            return length == 0 ? 0 : -1;
        }
        int count = (int) Math.min(length, end - position);
        file.read(position, target, offset, count);
        position += count;
        return count;
    }
}
