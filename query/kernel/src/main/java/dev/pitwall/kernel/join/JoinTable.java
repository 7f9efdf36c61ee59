package dev.pitwall.kernel.join;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.kernel.hash.KeyTable;
import dev.pitwall.kernel.pipeline.RowCollector;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.kernel.spill.Page;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.JoinKey;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan.HashJoin;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The right side of a join, indexed by key. Once built, it is safe for many threads. */
final class JoinTable {
    static final int NO_ROW = -1;
    static final long LINK_BYTES_PER_ROW = 2L * Integer.BYTES + 1;

    /** A bitmap or filter that the table could do without may take this fraction of the free memory. */
    private static final int SPARE_DIVISOR = 16;

    private final Batch rows;
    private final KeyIndex index;
    /** For each key's number plus one, its first row. The entry before them all serves {@link KeyTable#ABSENT}. */
    private final int[] firstRows;
    /** For each row, the next with the same key; absent if no two rows share one. */
    private final int @Nullable [] nextRows;
    /** Which rows have found a match. Threads only ever set an entry, so a race between them is harmless. */
    private final boolean[] matched;

    private JoinTable(HashJoin join, Batch rows, @Nullable JoinFilters filters, Place place) {
        this.rows = rows;
        int rowCount = rows.rowCount();
        place.memory().reserve(LINK_BYTES_PER_ROW * rowCount);
        Batch keys = keysOf(join, rows);
        int[] numbers = new int[rowCount];
        KeyBitmap onlyBitmap = null;
        for (int i = 0; i < join.keys().size(); i++) {
            onlyBitmap = summarize(
                    join.keys().get(i), keys.project(new int[] {i}), join.keys().size() == 1, filters, place);
        }
        if (join.keys().isEmpty()) {
            index = new KeyIndex.Keyless();
        } else if (onlyBitmap != null) {
            index = new KeyIndex.Dense(onlyBitmap);
            onlyBitmap.rank(keys.column(0), numbers);
        } else {
            index = new HashedIndex(keys, numbers, place);
            leaveOutUnmatchable(join, keys, numbers);
        }
        firstRows = new int[index.keyCount() + 1];
        nextRows = link(numbers, firstRows);
        matched = new boolean[RemainingRightRows.areGivenBy(join) ? rowCount : 0];
    }

    /** @param filters where to publish the keys' filters; null if the rows are not the whole right side */
    static JoinTable of(HashJoin join, RowCollector rows, @Nullable JoinFilters filters, Place place) {
        List<Type> types = Lists.map(join.right().outputs(), Column::type);
        boolean padded = join.kind().keepsUnmatchedLeft() && join.kind().outputsRight();
        return new JoinTable(join, rows.concatenate(types, padded), filters, place);
    }

    /** The table of a part of the right side, whose pages it releases. */
    static JoinTable of(HashJoin join, List<Page> pages, Place place) {
        RowCollector rows = new RowCollector(place);
        for (Page page : pages) {
            place.checkCancelled();
            Batch batch = page.read();
            page.release();
            rows.add(0, batch);
        }
        return of(join, rows, null, place);
    }

    /** The key columns, without the NULL row that an outer join's vectors end in. */
    private static Batch keysOf(HashJoin join, Batch rows) {
        int[] positions = new Schema(join.right().outputs()).positionsOf(Lists.map(join.keys(), JoinKey::right));
        int count = rows.rowCount();
        return new Batch(
                Lists.map(
                        rows.project(positions).columns(),
                        key -> key.size() == count ? key : key.base().gather(Rows.identity(count), count)),
                count);
    }

    /** Publishes a key's filter if a scan wants it, and returns its bitmap if that can be the index. */
    private static @Nullable KeyBitmap summarize(
            JoinKey key, Batch values, boolean isOnlyKey, @Nullable JoinFilters filters, Place place) {
        boolean filtered = filters != null && key.filterId() != JoinKey.NO_FILTER;
        FlatVector vector = values.column(0).base();
        boolean nullMatches = key.nullsMatch() && vector.nulls() != null;
        KeyRange range = nullMatches || !(filtered || isOnlyKey) ? null : KeyRange.of(vector);
        int count = values.rowCount();
        long spareBytes = place.freeBytes() / SPARE_DIVISOR;
        KeyBitmap bitmap = null;
        if (range != null) {
            long maxBytes = isOnlyKey && KeyBitmap.isSmallerThanHashing(range, count) ? Long.MAX_VALUE : spareBytes;
            bitmap = KeyBitmap.of(List.of(values), count, range, maxBytes, place);
        }
        if (filters != null && filtered) {
            filters.publish(
                    key.filterId(),
                    JoinFilter.of(vector.type(), List.of(values), count, range, bitmap, spareBytes, place));
        }
        return isOnlyKey ? bitmap : null;
    }

    /** Under {@code =}, NULL and NaN match nothing. Leaving such rows out of the lists is enough for both sides. */
    private static void leaveOutUnmatchable(HashJoin join, Batch keys, int[] numbers) {
        for (int i = 0; i < join.keys().size(); i++) {
            FlatVector key = keys.column(i).base();
            boolean floats = ScalarType.isFloat(key.type());
            if (!join.keys().get(i).nullsMatch() && (floats || key.nulls() != null)) {
                for (int row = 0; row < numbers.length; row++) {
                    if (key.isNull(row) || (floats && Values.isNaN(key.get(row)))) {
                        numbers[row] = KeyTable.ABSENT;
                    }
                }
            }
        }
    }

    /** Links from the last row back, so that each list is in row order. It reuses {@code numbers} for the links. */
    private static int @Nullable [] link(int[] numbers, int[] firstRows) {
        Arrays.fill(firstRows, NO_ROW);
        int allLinks = NO_ROW;
        for (int row = numbers.length - 1; row >= 0; row--) {
            int slot = numbers[row] + 1;
            if (slot > 0) {
                numbers[row] = firstRows[slot];
                allLinks &= firstRows[slot];
                firstRows[slot] = row;
            }
        }
        return allLinks == NO_ROW ? null : numbers;
    }

    Batch rows() {
        return rows;
    }

    KeyIndex.Finder newFinder() {
        return index.newFinder();
    }

    /** Replaces each key's number by its first row, or by {@link #NO_ROW}. */
    void toFirstRows(int[] numbers, int count) {
        for (int i = 0; i < count; i++) {
            numbers[i] = firstRows[numbers[i] + 1];
        }
    }

    boolean hasUniqueKeys() {
        return nextRows == null;
    }

    int nextRow(int row) {
        return nextRows == null ? NO_ROW : nextRows[row];
    }

    boolean[] matched() {
        return matched;
    }
}
