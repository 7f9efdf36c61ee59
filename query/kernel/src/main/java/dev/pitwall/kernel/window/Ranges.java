package dev.pitwall.kernel.window;

import java.util.Arrays;

/** Ranges of row numbers, each from its start up to, but without, its end. */
final class Ranges {
    final int[] starts;
    final int[] ends;
    private int count;

    Ranges(int capacity) {
        this(new int[capacity], new int[capacity], 0);
    }

    Ranges(int[] starts, int[] ends, int count) {
        this.starts = starts;
        this.ends = ends;
        this.count = count;
    }

    int count() {
        return count;
    }

    boolean sameAs(Ranges other) {
        return Arrays.equals(starts, 0, count, other.starts, 0, other.count)
                && Arrays.equals(ends, 0, count, other.ends, 0, other.count);
    }

    /** Cuts each range down to what it shares with the same one of {@code bounds}. */
    Ranges clipTo(Ranges bounds) {
        for (int i = 0; i < count; i++) {
            starts[i] = Math.max(starts[i], bounds.starts[i]);
            ends[i] = Math.min(ends[i], bounds.ends[i]);
        }
        return this;
    }

    int maxLength() {
        int longest = 0;
        for (int i = 0; i < count; i++) {
            longest = Math.max(longest, ends[i] - starts[i]);
        }
        return longest;
    }

    /** Adds a range unless it is the same as the last, and returns its number either way. */
    int addUnlessRepeated(int start, int end) {
        if (count == 0 || starts[count - 1] != start || ends[count - 1] != end) {
            starts[count] = start;
            ends[count++] = end;
        }
        return count - 1;
    }
}
