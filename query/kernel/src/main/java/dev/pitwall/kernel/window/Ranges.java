package dev.pitwall.kernel.window;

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

    /** Adds a range unless it is the same as the last, and returns its number either way. */
    int addUnlessRepeated(int start, int end) {
        if (count == 0 || starts[count - 1] != start || ends[count - 1] != end) {
            starts[count] = start;
            ends[count++] = end;
        }
        return count - 1;
    }
}
