package dev.pitwall.planner.optimizer.access;

import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.optimizer.cost.KeyedScan;
import dev.pitwall.source.Demand;
import dev.pitwall.source.Index;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Whether an index has a table's wanted rows in some order. */
final class KeyOrder {
    private KeyOrder() {}

    /** The direction in which to read it, if there is one. */
    static Optional<Demand.Order> direction(KeyedScan source, Index index, List<SortKey> order) {
        Demand.Order direction = Demand.Order.ANY;
        Set<Integer> sorted = new HashSet<>();
        int next = 0;
        for (SortKey key : order) {
            int place = source.placeOf(key.column());
            while (next < index.key().size() && source.isFixed(index.key().get(next))) {
                next++;
            }
            if (next >= index.uniqueParts()) {
                break; // No two rows tie so far.
            }
            if (source.isFixed(place) || !sorted.add(place)) {
                continue;
            }
            boolean nullIsLeast = key.nullsFirst() != key.descending();
            if (next == index.key().size()
                    || index.key().get(next).column() != place
                    || !(nullIsLeast || source.rejectsNulls(key.column()))) {
                return Optional.empty();
            }
            Demand.Order needed = index.key().get(next++).descending() == key.descending()
                    ? Demand.Order.FORWARD
                    : Demand.Order.BACKWARD;
            if (direction != Demand.Order.ANY && direction != needed) {
                return Optional.empty();
            }
            direction = needed;
        }
        return Optional.of(direction);
    }
}
