package dev.pitwall.planner.optimizer.access;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.optimizer.cost.KeyedScan;
import dev.pitwall.planner.optimizer.query.Equality;
import dev.pitwall.source.Index;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The keys on which a merge join compares rows, most significant first.
 *
 * @param descending for each key
 * @param isUnique whether no two right rows agree on them
 */
record MergeOrder(List<Equality> keys, List<Boolean> descending, boolean isUnique) {
    /** As many of the equalities as an index of the right side has in order. */
    static MergeOrder along(KeyedScan right, Index index, List<Equality> equalities) {
        List<Equality> keys = new ArrayList<>();
        List<Boolean> descending = new ArrayList<>();
        int parts = 0;
        for (Index.Part part : index.key()) {
            if (!right.isFixed(part)) {
                Optional<Equality> key = right.columnAt(part.column())
                        .flatMap(column -> equalities.stream()
                                .filter(each -> each.right().equals(column))
                                .findFirst());
                if (key.isEmpty()) {
                    break;
                }
                keys.add(key.get());
                descending.add(part.descending());
            }
            parts++;
        }
        return new MergeOrder(keys, descending, parts >= index.uniqueParts());
    }

    /** The order that one side must have. */
    List<SortKey> on(Function<Equality, Column> side) {
        return IntStream.range(0, keys.size())
                .mapToObj(i -> new SortKey(side.apply(keys.get(i)), descending.get(i), !descending.get(i)))
                .toList();
    }
}
