package dev.pitwall.plan.node;

import dev.pitwall.plan.expression.ColumnFactory;
import java.util.Optional;
import java.util.SequencedMap;

/**
 * A query as the analyzer hands it to the optimizer.
 *
 * @param root its outputs are the result's columns, in order
 * @param shared the subplans that {@link Plan.SharedScan}s read, by id. None reads a column of an outer query. The
 *     optimizer drops those that nothing reads and inlines those that are read once
 * @param mode the mode that a hint demands, if any
 */
public record LogicalQuery(
        Plan root, SequencedMap<Integer, Plan> shared, ColumnFactory columns, Optional<ExecutionMode> mode) {}
