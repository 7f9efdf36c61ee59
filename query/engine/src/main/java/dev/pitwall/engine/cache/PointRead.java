package dev.pitwall.engine.cache;

import dev.pitwall.core.value.Relation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.functions.Environment;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.source.Predicate;
import dev.pitwall.source.Scan;
import dev.pitwall.source.ScanReader;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.tables.read.StoredTable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A plan that only gives columns of the row with a given key. It is read straight from its table, since to set up
 * pipelines would take longer than the read.
 *
 * @param picks for each column of the result, its place among the scan's
 */
record PointRead(Plan.Scan node, int[] picks) {
    static Optional<PointRead> of(PhysicalPlan plan) {
        Plan root = plan.root();
        Plan input = root instanceof Plan.Project project ? project.input() : root;
        if (!(input instanceof Plan.Scan scan && fixesWholeKey(scan))) {
            return Optional.empty();
        }
        List<?> wanted = root instanceof Plan.Project project
                ? Lists.map(project.assignments(), Assignment::value)
                : scan.outputs();
        return wanted.stream().allMatch(Column.class::isInstance)
                ? Optional.of(new PointRead(
                        scan, wanted.stream().mapToInt(scan.outputs()::indexOf).toArray()))
                : Optional.empty();
    }

    /** The row, in storage of its own, or null if there is none. */
    @Nullable
    Batch read(StatementContext context, Environment environment) {
        List<Predicate> filters =
                Predicate.bindAll(node.pushed(), environment.lateValues()).orElse(null);
        if (filters == null) {
            return null;
        }
        ScanRequest request = new ScanRequest(
                node.ordinals(),
                filters,
                context.memory(),
                context.reading().orElseThrow(),
                node.demand().withParallel(false));
        try (Scan scan = node.table().scan(request);
                ScanReader reader = scan.newReader()) {
            for (int partition = 0; partition < scan.partitionCount(); partition++) {
                reader.open(partition);
                if (reader.nextBatch() > 0) {
                    Batch row = copyRow(reader);
                    context.memory().reserve(row.retainedBytes());
                    return row.project(picks);
                }
            }
            return null;
        }
    }

    private Batch copyRow(ScanReader reader) {
        List<Vector> columns = new ArrayList<>(node.outputs().size());
        for (int column = 0; column < node.outputs().size(); column++) {
            columns.add(reader.read(column, Rows.identity(1), 1).copy());
        }
        return new Batch(columns, 1);
    }

    private static boolean fixesWholeKey(Plan.Scan scan) {
        Set<Integer> fixed = new HashSet<>();
        for (Predicate filter : scan.pushed()) {
            if (filter instanceof Predicate.Compare compare && compare.relation() == Relation.EQUAL) {
                fixed.add(compare.column());
            }
        }
        return scan.table() instanceof StoredTable table && fixed.containsAll(table.key());
    }
}
