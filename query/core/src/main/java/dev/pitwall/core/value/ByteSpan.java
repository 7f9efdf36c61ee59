package dev.pitwall.core.value;

import java.util.Arrays;

/** A value that is a stretch of a byte array. It borrows the array, so whoever keeps it takes a {@link Values#copy}. */
public sealed interface ByteSpan permits Utf8, Bytes, Json {
    byte[] data();

    int start();

    /** The index just past the last byte. */
    int end();

    default int length() {
        return end() - start();
    }

    default byte[] toArray() {
        return Arrays.copyOfRange(data(), start(), end());
    }

    /** Orders by unsigned bytes, which for UTF-8 is the order of code points. */
    static int compare(ByteSpan a, ByteSpan b) {
        return Arrays.compareUnsigned(a.data(), a.start(), a.end(), b.data(), b.start(), b.end());
    }

    /** Quicker than {@code Arrays.equals} for the short strings that keys and categories mostly are. */
    static boolean equal(byte[] a, int aStart, int aEnd, byte[] b, int bStart, int bEnd) {
        int length = aEnd - aStart;
        return length == bEnd - bStart
                && Hashes.firstWord(a, aStart, aEnd) == Hashes.firstWord(b, bStart, bEnd)
                && (length <= Long.BYTES || Arrays.equals(a, aStart, aEnd, b, bStart, bEnd));
    }

    static int hash(ByteSpan span) {
        return Long.hashCode(Hashes.ofBytes(span.data(), span.start(), span.end()));
    }
}
