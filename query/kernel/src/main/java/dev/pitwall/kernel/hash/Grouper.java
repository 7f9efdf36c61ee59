package dev.pitwall.kernel.hash;

import static dev.pitwall.core.error.Invariants.check;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.kernel.runtime.Scratch;
import dev.pitwall.plan.node.Lists;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives each row the number of its group. For one thread.
 *
 * <p>Keys often come from dictionaries that last for many batches: a file's, or the right side of a join. The group of
 * each combination of entries is then remembered, and only a combination's first row is hashed.
 */
public final class Grouper {
    private static final int MAX_COMBINATIONS = 1 << 20;
    /** Clearing this many remembered entries takes about as long as hashing one row. */
    private static final int ENTRIES_PER_ROW = 16;

    private final KeyTable table;
    private final KeyTable.Lookup lookup = new KeyTable.Lookup();
    private final RowHashes hasher = new RowHashes();
    private int[] groups = {};

    private List<FlatVector> dictionaries = List.of();
    /** What each key's ids are multiplied by in a combination; 0 for a key that has the ids of an earlier one. */
    private int[] strides = {};

    private long rowsWithDictionaries;
    /** For each combination, its group plus one. */
    private int @Nullable [] remembered;

    private long rememberedRows;
    private int[] combinations = {};
    private int[] unknownRows = {};
    private int[] unknownGroups = {};

    public Grouper(List<Type> keyTypes) {
        table = new KeyTable(keyTypes);
    }

    public int groupCount() {
        return table.size();
    }

    public Batch keys() {
        return table.keys();
    }

    /** How many rows joined a group that was begun before the run of rows that they are in. */
    public long repeats() {
        return table.repeats() + rememberedRows;
    }

    public long retainedBytes() {
        return table.retainedBytes() + (remembered == null ? 0 : (long) Integer.BYTES * remembered.length);
    }

    public void clear() {
        table.clear();
        dictionaries = List.of();
        remembered = null;
        rememberedRows = 0;
    }

    /** The group of each row, lent until the next call. */
    public int[] group(Batch keys) {
        groups = Scratch.ints(groups, keys.rowCount());
        int[] known = rememberedFor(keys);
        if (known == null) {
            addAll(keys, groups);
        } else {
            groupByCombination(keys, known);
        }
        return groups;
    }

    private void addAll(Batch keys, int[] numbers) {
        table.add(keys, hasher.hash(keys), Rows.identity(keys.rowCount()), keys.rowCount(), numbers, lookup);
    }

    private int @Nullable [] rememberedFor(Batch keys) {
        int[] newStrides = new int[keys.columns().size()];
        long combinationCount = 1;
        for (int i = 0; i < newStrides.length; i++) {
            Vector key = keys.column(i);
            if (key instanceof FlatVector) {
                return null;
            }
            if (i == 0 || key.ids() != keys.column(i - 1).ids()) {
                newStrides[i] = (int) combinationCount;
                combinationCount *= key.base().size();
            }
            if (combinationCount > MAX_COMBINATIONS) {
                return null;
            }
        }
        List<FlatVector> bases = Lists.map(keys.columns(), Vector::base);
        if (!bases.equals(dictionaries) || !Arrays.equals(newStrides, strides)) {
            dictionaries = bases;
            strides = newStrides;
            rowsWithDictionaries = 0;
            remembered = null;
        }
        // The first batch alone proves nothing: a filter's selection also looks like a dictionary.
        boolean worthwhile =
                rowsWithDictionaries * ENTRIES_PER_ROW > combinationCount || keys.rowCount() > 2 * combinationCount;
        if (remembered == null && worthwhile) {
            remembered = new int[(int) combinationCount];
        }
        rowsWithDictionaries += keys.rowCount();
        return remembered;
    }

    private void groupByCombination(Batch keys, int[] known) {
        int count = keys.rowCount();
        combinations = Scratch.ints(combinations, count);
        System.arraycopy(keys.column(0).ids(), 0, combinations, 0, count);
        for (int i = 1; i < strides.length; i++) {
            if (strides[i] != 0) {
                addMultiples(combinations, keys.column(i).ids(), strides[i], count);
            }
        }
        rememberedRows += count;
        if (recall(known, count)) {
            return;
        }
        unknownRows = Scratch.ints(unknownRows, count);
        unknownGroups = Scratch.ints(unknownGroups, count);
        int unknownCount = 0;
        for (int row = 0; row < count; row++) {
            if (known[combinations[row]] == 0) {
                known[combinations[row]] = -1; // Claimed, so that the combination's later rows are not hashed.
                unknownRows[unknownCount++] = row;
            }
        }
        addAll(keys.select(unknownRows, unknownCount), unknownGroups);
        for (int i = 0; i < unknownCount; i++) {
            known[combinations[unknownRows[i]]] = unknownGroups[i] + 1;
        }
        rememberedRows -= unknownCount;
        check(recall(known, count), "every combination has a group");
    }

    private static void addMultiples(int[] sums, int[] ids, int stride, int count) {
        for (int row = 0; row < count; row++) {
            sums[row] += ids[row] * stride;
        }
    }

    /** Returns whether every row's group was known. */
    private boolean recall(int[] known, int count) {
        int signs = 0;
        for (int row = 0; row < count; row++) {
            int group = known[combinations[row]] - 1;
            groups[row] = group;
            signs |= group;
        }
        return signs >= 0;
    }
}
