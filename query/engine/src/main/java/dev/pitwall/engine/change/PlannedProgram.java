package dev.pitwall.engine.change;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Fragment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.source.MemoryTable;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A row query with subqueries. It is planned over an empty table, whose place the rows take at each run. */
final class PlannedProgram implements RowProgram {
    private final int[] inputs;
    private final MemoryTable standIn;
    private final PhysicalPlan plan;
    private final Placement placement;

    PlannedProgram(LogicalQuery query, Placement placement, Function<LogicalQuery, PhysicalPlan> optimizer) {
        List<Column> leaf = RowQueries.chain(query.root()).getFirst().outputs();
        this.inputs = RowProgram.inputsOf(query.root()).stream().toArray();
        this.standIn = new MemoryTable(
                "changed rows", Lists.map(leaf, column -> new TableColumn(column.name(), column.type())), List.of());
        this.placement = placement;
        Plan scan = new Plan.Scan(
                standIn, leaf, IntStream.range(0, leaf.size()).boxed().toList());
        this.plan = optimizer.apply(query.withRoot(RowQueries.withLeaf(query.root(), scan)));
    }

    @Override
    public List<@Nullable Object[]> apply(List<@Nullable Object[]> rows, Run run) {
        List<@Nullable Object[]> passed = new ArrayList<>();
        if (rows.isEmpty()) {
            return passed;
        }
        Table fed = new MemoryTable(standIn.name(), standIn.columns(), List.of(batchOf(rows)));
        List<Fragment> fragments = Lists.map(
                plan.fragments(),
                each -> new Fragment(each.id(), reading(fed, each.root()), each.parallel(), each.shared()));
        run.context().drain(new PhysicalPlan(plan.mode(), fragments, Map.of()), run.environment(), batch -> {
            for (int row = 0; row < batch.rowCount(); row++) {
                passed.add(placement.row(batch, row));
            }
        });
        return passed;
    }

    private Batch batchOf(List<@Nullable Object[]> rows) {
        BatchBuilder builder = new BatchBuilder(Lists.map(standIn.columns(), TableColumn::type));
        @Nullable Object[] values = new Object[standIn.columns().size()];
        for (@Nullable Object[] row : rows) {
            for (int place : inputs) {
                values[place] = row[place];
            }
            builder.appendRow(Arrays.<@Nullable Object>asList(values));
        }
        return builder.build();
    }

    private Plan reading(Table fed, Plan node) {
        return node instanceof Plan.Scan scan && scan.table().equals(standIn)
                ? new Plan.Scan(fed, scan.outputs(), scan.ordinals(), scan.pushed(), scan.joinFilters(), null)
                : Plans.mapInputs(node, input -> reading(fed, input));
    }
}
