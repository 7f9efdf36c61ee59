package dev.pitwall.planner.analyzer.expression;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.analyzer.typing.Capability;
import dev.pitwall.sql.tree.OrderItem;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The keys of an ORDER BY, be it a query's or an aggregate call's. */
public final class SortKeys {
    private SortKeys() {}

    /** NULL is the least value, unless the item says where it goes. */
    public static SortKey of(OrderItem item, Column column) {
        Capability.ORDERING.require(column.type(), "ORDER BY", item.span());
        return new SortKey(column, item.descending(), nullsFirst(item));
    }

    static boolean nullsFirst(OrderItem item) {
        return switch (item.nulls()) {
            case UNSPECIFIED -> !item.descending();
            case FIRST -> true;
            case LAST -> false;
        };
    }

    /** A column's second mention decides nothing. */
    public static List<SortKey> withoutRepeats(List<SortKey> keys) {
        Set<Column> seen = new HashSet<>();
        return Lists.filter(keys, key -> seen.add(key.column()));
    }
}
