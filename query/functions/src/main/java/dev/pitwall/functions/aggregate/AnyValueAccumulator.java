package dev.pitwall.functions.aggregate;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.FlatVector;

/** ANY_VALUE: the first value that is not NULL. */
final class AnyValueAccumulator extends PickingAccumulator {
    AnyValueAccumulator(Type type) {
        super(type);
    }

    @Override
    int pick(FlatVector values, GroupedRows rows, FlatVector keptValues, int[] changedGroups) {
        int[] groups = rows.groups();
        int changed = 0;
        for (int i = 0; i < rows.count(); i++) {
            if (picks[groups[i]] == NOTHING) {
                picks[groups[i]] = ~rows.ids()[i];
                changedGroups[changed++] = groups[i];
            }
        }
        return changed;
    }
}
