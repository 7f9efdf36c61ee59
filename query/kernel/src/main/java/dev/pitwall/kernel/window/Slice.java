package dev.pitwall.kernel.window;

/**
 * A batch's worth of a chunk's rows, from row {@code first} on.
 *
 * @param partitions for each row, its partition
 * @param peers for each row, the rows that tie with it in the window's order, if any call depends on them
 */
record Slice(int first, Ranges partitions, Ranges peers) {
    int count() {
        return partitions.count();
    }
}
