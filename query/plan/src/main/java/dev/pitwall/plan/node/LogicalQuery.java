package dev.pitwall.plan.node;

import static java.util.Objects.requireNonNull;

import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.source.Table;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;

/**
 * A query as the analyzer hands it to the optimizer.
 *
 * @param root its outputs are the result's columns, in order
 * @param shared the subplans that {@link Plan.SharedScan}s read, by id. None reads a column of an outer query. The
 *     optimizer drops those that nothing reads and inlines those that are read once
 * @param mode the mode that a hint demands, if any
 */
public record LogicalQuery(
        Plan root, SequencedMap<Integer, Plan> shared, ColumnFactory columns, Optional<ExecutionMode> mode) {
    public LogicalQuery withRoot(Plan other) {
        return new LogicalQuery(other, shared, columns, mode);
    }

    public LogicalQuery withMode(Optional<ExecutionMode> other) {
        return new LogicalQuery(root, shared, columns, other);
    }

    /** A table for each scan, at any depth. */
    public List<Table> tables() {
        return tablesOf(List.of(root));
    }

    public List<Table> tablesOfSubqueries() {
        return tablesOf(Plans.subqueries(root));
    }

    private List<Table> tablesOf(List<Plan> plans) {
        List<Table> tables = new ArrayList<>();
        Set<Integer> sharedSeen = new HashSet<>();
        Deque<Plan> pending = new ArrayDeque<>(plans);
        while (!pending.isEmpty()) {
            Plan plan = pending.pop();
            pending.addAll(Plans.subqueries(plan));
            Plans.forEach(plan, node -> {
                if (node instanceof Plan.Scan scan) {
                    tables.add(scan.table());
                } else if (node instanceof Plan.SharedScan scan && sharedSeen.add(scan.id())) {
                    pending.add(requireNonNull(shared.get(scan.id())));
                }
            });
        }
        return tables;
    }
}
