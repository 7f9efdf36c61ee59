package dev.pitwall.cli.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** UTF-8 text that grows at its end. */
final class TextBuffer {
    private static final int FIRST_CAPACITY = 256;
    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

    private byte[] bytes = new byte[FIRST_CAPACITY];
    private int length;

    byte[] bytes() {
        return bytes;
    }

    int length() {
        return length;
    }

    void truncate(int newLength) {
        length = newLength;
    }

    /** Adds room for bytes that the caller will fill, and returns where it starts. It may replace {@link #bytes}. */
    int extend(int count) {
        int start = length;
        if (count > bytes.length - start) {
            int needed = Math.addExact(start, count);
            bytes = Arrays.copyOf(bytes, Math.max(needed, (int) Math.min(2L * bytes.length, LARGEST_ARRAY)));
        }
        length += count;
        return start;
    }

    void append(char ascii) {
        int at = extend(1);
        bytes[at] = (byte) ascii;
    }

    void append(byte[] source, int start, int end) {
        int at = extend(end - start);
        System.arraycopy(source, start, bytes, at, end - start);
    }

    void append(byte[] source) {
        append(source, 0, source.length);
    }

    void append(String text) {
        append(text.getBytes(UTF_8));
    }

    void repeat(char ascii, int count) {
        if (count > 0) {
            int at = extend(count);
            Arrays.fill(bytes, at, length, (byte) ascii);
        }
    }

    /** Removes and returns everything from {@code start} on. */
    byte[] cutFrom(int start) {
        byte[] tail = Arrays.copyOfRange(bytes, start, length);
        length = start;
        return tail;
    }

    String substring(int start, int end) {
        return new String(bytes, start, end - start, UTF_8);
    }
}
