package dev.pitwall.kernel.hash;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Hashes;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.kernel.runtime.Scratch;
import java.util.Arrays;
import java.util.List;

/**
 * Numbers distinct keys from 0, in the order of their first appearance, and keeps a copy of each.
 *
 * <p>The table proper maps a 64-bit hash to a number, so its loop is the same for every type. Keys are then compared a
 * column at a time. A key whose hash belongs to another key tries again with a hash of that hash. One integer key needs
 * no comparing at all, because its hash is one-to-one.
 *
 * <p>One thread may add keys; once it has finished, any number may look them up, each with its own {@link Lookup}.
 */
public final class KeyTable {
    public static final int ABSENT = -1;

    private static final int MAX_SLOTS = 1 << 29;

    private final BatchBuilder builder;
    private Batch keys;
    /** Two longs for each slot, in one cache line: a hash, and its key's number plus one. */
    private long[] slots = new long[2 * 16];

    private int size;
    private long repeats;

    /** One thread's working space. */
    public static final class Lookup {
        private int[] added = {};
        private int[] found = {};
        private int addedCount;
        private int foundCount;
        private boolean[] differs = {};
    }

    public KeyTable(List<Type> types) {
        builder = new BatchBuilder(types);
        keys = builder.build();
    }

    public int size() {
        return size;
    }

    /** The keys, by number. */
    public Batch keys() {
        return keys;
    }

    /** How often an added key was there already and was not the same as the row before, which needs no table. */
    public long repeats() {
        return repeats;
    }

    public long retainedBytes() {
        return (long) Long.BYTES * slots.length + keys.retainedBytes();
    }

    public void clear() {
        Arrays.fill(slots, 0);
        builder.clear();
        keys = builder.build();
        size = 0;
        repeats = 0;
    }

    /** Sets {@code numbers[row]} for each listed row of the batch, adding the keys that are new. */
    public void add(Batch batch, long[] hashes, int[] rows, int count, int[] numbers, Lookup lookup) {
        makeRoom(count);
        resolve(batch, hashes, rows, count, numbers, lookup, true);
    }

    /** Like {@link #add}, but a key that is not there gets {@link #ABSENT}. */
    public void find(Batch batch, long[] hashes, int[] rows, int count, int[] numbers, Lookup lookup) {
        resolve(batch, hashes, rows, count, numbers, lookup, false);
    }

    private void resolve(
            Batch batch, long[] hashes, int[] rows, int count, int[] numbers, Lookup lookup, boolean adds) {
        lookup.found = Scratch.ints(lookup.found, count);
        if (adds) {
            lookup.added = Scratch.ints(lookup.added, count);
            addHashes(hashes, rows, count, numbers, lookup);
            if (lookup.addedCount > 0) {
                builder.append(batch.select(lookup.added, lookup.addedCount));
                keys = builder.build();
            }
        } else {
            findHashes(hashes, rows, count, numbers, lookup);
        }
        if (lookup.foundCount > 0 && !hashIsKey(batch)) {
            int[] collided = collisions(batch, numbers, lookup);
            for (int row : collided) {
                hashes[row] = Hashes.ofLong(hashes[row] + 1);
            }
            if (collided.length > 0) {
                resolve(batch, hashes, collided, collided.length, numbers, lookup, adds);
            }
        }
    }

    private void addHashes(long[] hashes, int[] rows, int count, int[] numbers, Lookup lookup) {
        long[] table = slots;
        int[] added = lookup.added;
        int[] found = lookup.found;
        int addedCount = 0;
        int foundCount = 0;
        int runRows = 0;
        long lastHash = ~hashes[rows[0]];
        int number = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            long hash = hashes[row];
            if (hash == lastHash) {
                runRows++;
                found[foundCount++] = row;
            } else {
                lastHash = hash;
                int slot = slotOf(table, hash);
                number = (int) table[slot + 1] - 1;
                if (number == ABSENT) {
                    number = size + addedCount;
                    table[slot] = hash;
                    table[slot + 1] = number + 1L;
                    added[addedCount++] = row;
                } else {
                    found[foundCount++] = row;
                }
            }
            numbers[row] = number;
        }
        size += addedCount;
        repeats += foundCount - runRows;
        lookup.addedCount = addedCount;
        lookup.foundCount = foundCount;
    }

    private void findHashes(long[] hashes, int[] rows, int count, int[] numbers, Lookup lookup) {
        long[] table = slots;
        int[] found = lookup.found;
        int foundCount = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            int number = (int) table[slotOf(table, hashes[row]) + 1] - 1;
            numbers[row] = number;
            found[foundCount] = row;
            foundCount += ~number >>> 31;
        }
        lookup.foundCount = foundCount;
    }

    /** Where the hash is, or the empty slot where it belongs. */
    private static int slotOf(long[] table, long hash) {
        int mask = table.length - 2;
        int slot = ((int) hash << 1) & mask;
        while (table[slot] != hash && table[slot + 1] != 0) {
            slot = (slot + 2) & mask;
        }
        return slot;
    }

    /** NULL shares its hash with one integer, so a NULL on either side ends the short cut. */
    private boolean hashIsKey(Batch batch) {
        Vector key = batch.column(0);
        return batch.columns().size() == 1
                && key.type().layout() == Layout.LONG
                && key.base().nulls() == null
                && keys.column(0).base().nulls() == null;
    }

    private int[] collisions(Batch batch, int[] numbers, Lookup lookup) {
        lookup.differs = Scratch.booleans(lookup.differs, batch.rowCount());
        boolean[] differs = lookup.differs;
        boolean any = false;
        for (int i = 0; i < batch.columns().size(); i++) {
            any |= RowEquality.flagDifferences(
                    batch.column(i),
                    lookup.found,
                    lookup.foundCount,
                    keys.column(i).base(),
                    numbers,
                    differs);
        }
        if (!any) {
            return new int[0];
        }
        int[] collided = Arrays.stream(lookup.found, 0, lookup.foundCount)
                .filter(row -> differs[row])
                .toArray();
        Arrays.fill(differs, false);
        return collided;
    }

    /** Keeps the table at most half full even if {@code count} more keys are all new. */
    public void makeRoom(int count) {
        long needed = 2L * (size + (long) count);
        if (needed <= slots.length / 2) {
            return;
        }
        if (needed > MAX_SLOTS) {
            throw new SqlException(ErrorCode.RESOURCE_EXHAUSTED, "A hash table holds at most 268 million keys");
        }
        long[] old = slots;
        slots = new long[4 * Integer.highestOneBit((int) needed - 1)];
        for (int i = 0; i < old.length; i += 2) {
            if (old[i + 1] != 0) {
                int slot = slotOf(slots, old[i]);
                slots[slot] = old[i];
                slots[slot + 1] = old[i + 1];
            }
        }
    }
}
