package dev.pitwall.kernel.hash;

import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.BytesVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.PairVector;
import dev.pitwall.core.vector.Vector;

/** Checks that rows equal the stored keys that their hashes led to. */
final class RowEquality {
    private RowEquality() {}

    /**
     * Sets {@code differs[row]} for each listed row that differs from row {@code matches[row]} of {@code stored}.
     *
     * @return whether any does
     */
    static boolean flagDifferences(
            Vector column, int[] rows, int count, FlatVector stored, int[] matches, boolean[] differs) {
        int[] ids = column.ids();
        FlatVector base = column.base();
        boolean any = false;
        if (base instanceof LongVector a && stored instanceof LongVector b && a.scale() == b.scale()) {
            for (int i = 0; i < count; i++) {
                int row = rows[i];
                int id = ids[row];
                if (a.values()[id] != b.values()[matches[row]] || a.isNull(id) || b.isNull(matches[row])) {
                    any |= flagUnlessEqual(column, row, stored, matches, differs);
                }
            }
        } else if (base instanceof BytesVector a && stored instanceof BytesVector b) {
            for (int i = 0; i < count; i++) {
                int row = rows[i];
                if (!sameBytes(a, ids[row], b, matches[row])) {
                    any |= flagUnlessEqual(column, row, stored, matches, differs);
                }
            }
        } else {
            for (int i = 0; i < count; i++) {
                int row = rows[i];
                if (!(base instanceof PairVector a && samePair(a, ids[row], (PairVector) stored, matches[row]))) {
                    any |= flagUnlessEqual(column, row, stored, matches, differs);
                }
            }
        }
        return any;
    }

    private static boolean sameBytes(BytesVector a, int i, BytesVector b, int j) {
        return ByteSpan.equal(a.data(), a.starts()[i], a.ends()[i], b.data(), b.starts()[j], b.ends()[j])
                && a.isNull(i) == b.isNull(j);
    }

    private static boolean samePair(PairVector a, int i, PairVector b, int j) {
        return a.highs()[i] == b.highs()[j] && a.lows()[i] == b.lows()[j] && a.isNull(i) == b.isNull(j);
    }

    /** Values stored differently may still be equal, as the two zeros are, so the general comparison decides. */
    private static boolean flagUnlessEqual(Vector column, int row, Vector stored, int[] matches, boolean[] differs) {
        boolean different = Values.compare(column.get(row), stored.get(matches[row])) != 0;
        differs[row] |= different;
        return different;
    }
}
