package dev.pitwall.planner.optimizer.access;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.source.Demand;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the nodes above want of a plan's rows.
 *
 * @param order if the plan cannot give it for less than a sort costs, it gives nothing, and is asked again without
 * @param rows after how many they are likely to stop
 * @param costAbove what they spend on each row, in the units of {@link IndexSearch}
 */
record Wanted(List<SortKey> order, double rows, double costAbove) {
    static final Wanted ALL = new Wanted(List.of(), Double.POSITIVE_INFINITY, 0);

    private static final double SORT_COST = 0.5;

    Wanted inOrder(List<SortKey> keys) {
        return new Wanted(keys, rows, costAbove);
    }

    /** The same beneath a node that gives this many rows for each that it takes, at some cost for each. */
    Wanted beneath(double rowsPerRow, double costPerRow) {
        return new Wanted(order, Math.max(rows, rows / rowsPerRow), costPerRow + costAbove * rowsPerRow);
    }

    /** The projection over what {@code input} makes of the wish as it stands beneath, or null if that is nothing. */
    @Nullable
    Plan through(Project project, Function<Wanted, @Nullable Plan> input) {
        List<SortKey> keys = project.orderBeneath(order).orElse(null);
        Plan rows = keys == null ? null : input.apply(inOrder(keys));
        return rows == null ? null : Plans.mapInputs(project, _ -> rows);
    }

    /** The share of so many rows that will be taken. */
    double fractionOf(double available) {
        return Math.min(1, rows / available);
    }

    /** What it adds to have so many rows come in the wrong order. None can then be left out. */
    double sortCost(double available) {
        return order.isEmpty() ? 0 : 1 + available * (SORT_COST + costAbove * (1 - fractionOf(available)));
    }

    boolean isOrderedBy(List<Column> columns) {
        return columns.containsAll(Lists.map(order, SortKey::column));
    }

    Demand demand(Demand.Order direction) {
        return new Demand(direction, rows < Batch.MAX_ROWS ? (long) Math.ceil(rows) : Demand.ALL_ROWS, false);
    }
}
