package dev.pitwall.engine.change;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.engine.statement.Explanation;
import dev.pitwall.engine.statement.Output;
import dev.pitwall.engine.statement.Planned;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.plan.expression.Constants;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.AnalyzedQuery;
import dev.pitwall.sql.tree.Dml;
import dev.pitwall.sql.tree.Statement;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs INSERT, UPDATE, DELETE and MERGE, and explains them. */
public final class ChangeRunner {
    private ChangeRunner() {}

    /** The whole change is made before any row of THEN RETURN is given, so it does not depend on their being read. */
    public static Output run(Dml statement, StatementContext context) {
        if (context.isDescribing()) {
            List<Field> returned = context.analyzer()
                    .analyze(statement)
                    .returning()
                    .map(AnalyzedQuery::fields)
                    .orElse(List.of());
            return Output.changed(0, returned, () -> null);
        }
        if (!isStored(statement, context)) {
            return change(statement, context, null);
        }
        return context.isPartitioned()
                ? PartitionedChange.run(statement, context)
                : context.write((within, transaction) -> change(statement, within, transaction));
    }

    /** EXPLAIN ANALYZE makes the change, as Spanner's profiles do. */
    public static Output explain(Statement.ExplainChange explain, StatementContext context) {
        Dml statement = explain.statement();
        if (context.isDescribing()) {
            context.analyzer().analyze(statement);
            return Explanation.text(List.of());
        }
        boolean stored = isStored(statement, context);
        if (stored && context.isPartitioned()) {
            throw SqlException.unsupported("EXPLAIN of partitioned DML").at(explain.span());
        }
        if (!explain.analyze()) {
            return Explanation.text(planAfresh(statement, context).describe(_ -> ""));
        }
        return stored
                ? context.write((within, transaction) -> measure(statement, within, transaction))
                : measure(statement, context, null);
    }

    /** A temporary table hides a stored one. */
    private static boolean isStored(Dml statement, StatementContext context) {
        return !context.definitions().tables().containsKey(statement.table().text()) && context.hasDatabase();
    }

    private static Output change(Dml statement, StatementContext context, @Nullable ReadWriteTransaction transaction) {
        Planned<ChangePlan> planned = context.plan(
                statement,
                ChangePlan.class,
                (analyzer, constants) -> ChangePlan.of(statement, analyzer.analyze(statement), context, constants));
        try (Run run = new Run(context, planned.environment(), false)) {
            return apply(planned.plan(), transaction, run);
        }
    }

    private static Output measure(Dml statement, StatementContext context, @Nullable ReadWriteTransaction transaction) {
        long start = System.nanoTime();
        ChangePlan plan = planAfresh(statement, context);
        long planned = System.nanoTime();
        try (Run run = new Run(context, context.environment(), true)) {
            long count = apply(plan, transaction, run).updateCount().orElseThrow();
            String total = Explanation.total("changed=" + count, planned - start, System.nanoTime() - planned, context);
            return Explanation.text(Lists.concat(plan.describe(run::profile), List.of(total)));
        }
    }

    private static ChangePlan planAfresh(Dml statement, StatementContext context) {
        return ChangePlan.of(
                statement, context.analyzer().analyze(statement), context, Constants.early(context.environment()));
    }

    /** @param transaction null for a temporary table */
    private static Output apply(ChangePlan plan, @Nullable ReadWriteTransaction transaction, Run run) {
        return transaction == null ? TemporaryChange.run(plan, run) : StoredChange.run(plan, transaction, run);
    }
}
