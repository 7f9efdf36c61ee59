package dev.pitwall.engine.change;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.PlanPrinter;
import dev.pitwall.tables.write.RowWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Finds the rows that a statement changes in a stored table. It gives them all before any is written. */
sealed interface RowSource permits RowSource.Listed, RowSource.Queried, KeyedRows {
    /** @param values by place */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and rows are arrays throughout.
    record Found(RowEffect effect, @Nullable Object[] values) {}

    List<Found> find(RowWriter writer, Run run);

    /** Its lines of EXPLAIN. */
    List<String> describe(Function<Plan, String> measurements);

    /** The constants after VALUES. */
    record Listed(List<List<Expression.Constant>> rows, List<RowEffect> effects, Placement placement)
            implements RowSource {
        @Override
        public List<Found> find(RowWriter writer, Run run) {
            List<Found> found = new ArrayList<>(rows.size());
            for (List<Expression.Constant> row : rows) {
                IntFunction<@Nullable Object> values = column -> row.get(column).valueIn(run.environment());
                found.add(new Found(effectOf(effects, placement, values), placement.row(values)));
            }
            return found;
        }

        @Override
        public List<String> describe(Function<Plan, String> measurements) {
            return List.of("Rows " + rows.size());
        }
    }

    record Queried(PhysicalPlan plan, List<RowEffect> effects, Placement placement) implements RowSource {
        @Override
        public List<Found> find(RowWriter writer, Run run) {
            List<Found> found = new ArrayList<>();
            run.drain(plan, batch -> {
                for (int index = 0; index < batch.rowCount(); index++) {
                    found.add(rowOf(batch, index));
                    run.hold(found.getLast().values());
                }
            });
            return found;
        }

        Found rowOf(Batch batch, int index) {
            return new Found(
                    effectOf(effects, placement, column -> batch.column(column).get(index)),
                    placement.row(batch, index));
        }

        @Override
        public List<String> describe(Function<Plan, String> measurements) {
            return PlanPrinter.print(plan, measurements);
        }
    }

    private static RowEffect effectOf(
            List<RowEffect> effects, Placement placement, IntFunction<@Nullable Object> valueOfColumn) {
        return effects.size() == 1
                ? effects.getFirst()
                : effects.get(((Long) requireNonNull(valueOfColumn.apply(placement.columnCount()))).intValue());
    }
}
