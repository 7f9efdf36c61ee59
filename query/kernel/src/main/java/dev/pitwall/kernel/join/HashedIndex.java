package dev.pitwall.kernel.join;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.kernel.hash.KeyTable;
import dev.pitwall.kernel.hash.Partitioner;
import dev.pitwall.kernel.hash.RowHashes;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.plan.node.Lists;
import java.util.Arrays;

/** An index of any keys. A large one is radix-partitioned, so that threads build its tables side by side. */
final class HashedIndex implements KeyIndex {
    /** For distinct keys, without their copies: up to four slots each. */
    static final long BYTES_PER_ROW = 64;

    private static final int ROWS_PER_PARTITION = 1 << 16;
    private static final int MAX_PARTITION_BITS = 5;

    private final int bits;
    private final KeyTable[] tables;
    /** The number of the first key of each table, and at the end the count of all. */
    private final int[] firstNumbers;

    /** Builds the index, and sets {@code numbers} for each row of {@code keys}. */
    HashedIndex(Batch keys, int[] numbers, Place place) {
        int rowCount = keys.rowCount();
        bits = Math.min(MAX_PARTITION_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(rowCount / ROWS_PER_PARTITION));
        tables = new KeyTable[1 << bits];
        firstNumbers = new int[tables.length + 1];
        try (Reservation working = place.newReservation()) {
            working.resize((2L * Long.BYTES + 3L * Integer.BYTES) * rowCount);
            long[] hashes = new RowHashes().hash(keys);
            Partitioner partitions = new Partitioner(bits);
            partitions.split(hashes, rowCount);
            place.forRows(rowCount)
                    .forEach(
                            tables.length,
                            partition -> tables[partition] = build(
                                    keys,
                                    hashes,
                                    partitions.rows(partition),
                                    partitions.count(partition),
                                    numbers,
                                    place));
            for (int partition = 0; partition < tables.length; partition++) {
                firstNumbers[partition + 1] = firstNumbers[partition] + tables[partition].size();
                renumber(partition, partitions, numbers);
            }
        }
    }

    private static KeyTable build(Batch keys, long[] hashes, int[] rows, int count, int[] numbers, Place place) {
        KeyTable table = new KeyTable(Lists.map(keys.columns(), Vector::type));
        KeyTable.Lookup lookup = new KeyTable.Lookup();
        Reservation memory = place.newReservation();
        table.makeRoom(Math.min(count, ROWS_PER_PARTITION));
        int[] found = new int[Math.min(count, Batch.MAX_ROWS)];
        for (int start = 0; start < count; start += Batch.MAX_ROWS) {
            place.checkCancelled();
            int[] some = Arrays.copyOfRange(rows, start, Math.min(start + Batch.MAX_ROWS, count));
            Batch slice = keys.select(some, some.length);
            table.add(
                    slice,
                    Rows.gather(hashes, some, some.length),
                    Rows.identity(some.length),
                    some.length,
                    found,
                    lookup);
            for (int i = 0; i < some.length; i++) {
                numbers[some[i]] = found[i];
            }
            memory.resize(table.retainedBytes());
        }
        return table;
    }

    @Override
    public int keyCount() {
        return firstNumbers[tables.length];
    }

    @Override
    public Finder newFinder() {
        RowHashes hasher = new RowHashes();
        Partitioner partitions = new Partitioner(bits);
        KeyTable.Lookup lookup = new KeyTable.Lookup();
        return (keys, numbers) -> {
            long[] hashes = hasher.hash(keys);
            partitions.split(hashes, keys.rowCount());
            for (int partition = 0; partition < tables.length; partition++) {
                int count = partitions.count(partition);
                tables[partition].find(keys, hashes, partitions.rows(partition), count, numbers, lookup);
                renumber(partition, partitions, numbers);
            }
        };
    }

    /** Turns numbers within one table into numbers within the index. */
    private void renumber(int partition, Partitioner partitions, int[] numbers) {
        int first = firstNumbers[partition];
        int[] rows = partitions.rows(partition);
        for (int i = 0; first > 0 && i < partitions.count(partition); i++) {
            int number = numbers[rows[i]];
            numbers[rows[i]] = (number + first) | (number >> 31);
        }
    }
}
