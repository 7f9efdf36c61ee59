package dev.pitwall.kernel.hash;

import dev.pitwall.core.vector.Rows;
import java.util.Arrays;

/** Sorts the rows of a batch into partitions by the top bits of their hashes. For one thread. */
public final class Partitioner {
    private final int bits;
    private final int[][] rows;
    private final int[] counts;

    public Partitioner(int bits) {
        this.bits = bits;
        this.rows = new int[1 << bits][0];
        this.counts = new int[1 << bits];
    }

    public void split(long[] hashes, int count) {
        if (bits == 0) {
            rows[0] = Rows.identity(count);
            counts[0] = count;
            return;
        }
        Arrays.fill(counts, 0);
        for (int row = 0; row < count; row++) {
            int partition = (int) (hashes[row] >>> (Long.SIZE - bits));
            int position = counts[partition]++;
            if (position == rows[partition].length) {
                rows[partition] = Arrays.copyOf(rows[partition], Math.max(8, 2 * position));
            }
            rows[partition][position] = row;
        }
    }

    /** Lent until the next split. */
    public int[] rows(int partition) {
        return rows[partition];
    }

    public int count(int partition) {
        return counts[partition];
    }
}
