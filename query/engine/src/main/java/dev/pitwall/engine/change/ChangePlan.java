package dev.pitwall.engine.change;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.plan.expression.Constants;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.AnalyzedChange;
import dev.pitwall.source.WritableTable;
import dev.pitwall.sql.tree.Dml;
import dev.pitwall.tables.read.StoredTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A DML statement that is ready to run. It holds nothing of a request, so it can serve many, on any thread.
 *
 * @param returning null without THEN RETURN, as {@code conflicts} is without OR IGNORE, OR UPDATE or ON CONFLICT
 */
record ChangePlan(
        AnalyzedChange change,
        RowSource source,
        @Nullable Conflicts conflicts,
        @Nullable Returning returning) {
    static ChangePlan of(Dml statement, AnalyzedChange change, StatementContext context, Constants constants) {
        if (change.hints().forPartitions()) {
            throw SqlException.invalid("The hint PDML_MAX_PARALLELISM is only for partitioned DML")
                    .at(statement.hints().getFirst().span());
        }
        Function<LogicalQuery, PhysicalPlan> optimizer = query -> context.optimize(query, constants);
        return new ChangePlan(
                change,
                sourceOf(statement, change, optimizer),
                change.conflict()
                        .map(conflict -> Conflicts.of(change, conflict, context.isStrict(), optimizer))
                        .orElse(null),
                change.returning()
                        .map(query -> Returning.of(change, query, optimizer))
                        .orElse(null));
    }

    private static RowSource sourceOf(
            Dml statement, AnalyzedChange change, Function<LogicalQuery, PhysicalPlan> optimizer) {
        List<RowEffect> effects = Lists.map(change.effects(), RowEffect::of);
        Placement placement =
                new Placement(change.places(), change.table().columns().size());
        Plan root = change.query().root();
        if (change.table() instanceof StoredTable) {
            if (root instanceof Plan.Rows rows) {
                return new RowSource.Listed(rows.rows(), effects, placement);
            }
            Optional<List<Expression.Constant>> key = KeyedRows.keyOf(change);
            boolean isHinted =
                    !statement.tableHints().isEmpty() || change.hints().exclusive();
            if (key.isPresent() && !isHinted && !RowQueries.hasSubquery(root)) {
                return new KeyedRows(key.get(), KeyLookup.of(change, optimizer));
            }
        }
        return new RowSource.Queried(optimizer.apply(change.query()), effects, placement);
    }

    /** The lines of EXPLAIN: what is done, and then where the rows come from. */
    List<String> describe(Function<Plan, String> measurements) {
        List<String> lines = new ArrayList<>(Lists.map(change.effects(), this::describe));
        change.conflict()
                .ifPresent(conflict -> lines.add("On conflict in "
                        + requireNonNull(conflicts).keyNames() + ": "
                        + conflict.update()
                                .map(update -> describe(update.effect()))
                                .orElse("Skip")));
        if (returning != null) {
            lines.add("Return "
                    + Lists.map(returning.fields(), field -> field.name().isEmpty() ? "?" : field.name()));
        }
        return Lists.concat(lines, source.describe(measurements));
    }

    private String describe(AnalyzedChange.Effect effect) {
        WritableTable table = change.table();
        List<String> columns =
                Lists.map(effect.written(), place -> table.columns().get(place).name());
        return switch (effect.kind()) {
            case INSERT -> "Insert into " + table.name() + " " + columns;
            case UPDATE -> "Update " + table.name() + " " + columns;
            case DELETE -> "Delete from " + table.name();
        };
    }
}
