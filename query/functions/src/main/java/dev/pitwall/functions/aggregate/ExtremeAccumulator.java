package dev.pitwall.functions.aggregate;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.BytesVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.PairVector;
import java.util.Arrays;

/** MIN and MAX of decimals, strings and the other types that take more than one {@code long}. */
final class ExtremeAccumulator extends PickingAccumulator {
    private final boolean greatest;

    ExtremeAccumulator(Type type, boolean greatest) {
        super(type);
        this.greatest = greatest;
    }

    @Override
    int pick(FlatVector values, GroupedRows rows, FlatVector keptValues, int[] changedGroups) {
        int[] groups = rows.groups();
        int[] ids = rows.ids();
        int changed = 0;
        for (int i = 0; i < rows.count(); i++) {
            int pick = picks[groups[i]];
            if (pick != NOTHING) {
                int order = compare(values, ids[i], pick < 0 ? values : keptValues, pick < 0 ? ~pick : pick);
                if (greatest ? order <= 0 : order >= 0) {
                    continue;
                }
            }
            if (pick >= 0) {
                changedGroups[changed++] = groups[i];
            }
            picks[groups[i]] = ~ids[i];
        }
        return changed;
    }

    private static int compare(FlatVector left, int i, FlatVector right, int j) {
        if (left instanceof LongVector a && right instanceof LongVector b && a.scale() == b.scale()) {
            return Long.compare(a.values()[i], b.values()[j]);
        }
        if (left instanceof BytesVector a && right instanceof BytesVector b) {
            return Arrays.compareUnsigned(a.data(), a.starts()[i], a.ends()[i], b.data(), b.starts()[j], b.ends()[j]);
        }
        if (left instanceof PairVector a && right instanceof PairVector b) {
            long compared = PairVector.comparedBits(a.type());
            return PairVector.compare(a.highs()[i], a.lows()[i], b.highs()[j], b.lows()[j], compared);
        }
        return Values.compare(left.get(i), right.get(j));
    }
}
