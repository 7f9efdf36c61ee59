package dev.pitwall.store.data;

import java.util.Arrays;

/** The keys from {@code start} up to but not including {@code end}. It is empty unless the start comes first. */
public record KeyRange(Key start, Key end) {
    /** Every key that a caller may write. */
    public static final KeyRange ALL = new KeyRange(Key.of(0x01), Key.MAX);

    public static KeyRange of(Key key) {
        return new KeyRange(key, key.successor());
    }

    public static KeyRange withPrefix(Key prefix) {
        return new KeyRange(prefix, prefix.prefixEnd());
    }

    public boolean isEmpty() {
        return !start.isBefore(end);
    }

    public boolean isSingleKey() {
        int length = start.length();
        return end.length() == length + 1
                && end.bytes()[length] == 0
                && Arrays.equals(start.bytes(), 0, length, end.bytes(), 0, length);
    }

    public boolean contains(Key key) {
        return !key.isBefore(start) && key.isBefore(end);
    }

    /** Whether two ranges that are not empty share a key. */
    public boolean overlaps(KeyRange other) {
        return start.isBefore(other.end) && other.start.isBefore(end);
    }

    public KeyRange intersect(KeyRange other) {
        return new KeyRange(Key.max(start, other.start), Key.min(end, other.end));
    }

    @Override
    public String toString() {
        return "[" + start + ", " + end + ")";
    }
}
