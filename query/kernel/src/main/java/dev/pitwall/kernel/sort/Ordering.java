package dev.pitwall.kernel.sort;

import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.SortKey;
import java.util.List;

/** One key of an order, by its place in a batch. */
public record Ordering(int column, boolean descending, boolean nullsFirst) {
    public static List<Ordering> of(List<SortKey> keys, Schema schema) {
        return Lists.map(
                keys, key -> new Ordering(schema.positionOf(key.column()), key.descending(), key.nullsFirst()));
    }
}
