package dev.pitwall.engine.statement;

import dev.pitwall.core.memory.ByteSizes;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.Execution;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.plan.node.PlanPrinter;
import dev.pitwall.planner.analyzer.AnalyzedQuery;
import dev.pitwall.sql.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The output of EXPLAIN and EXPLAIN ANALYZE. */
public final class Explanation {
    private Explanation() {}

    public static Output run(Statement.Explain explain, StatementContext context) {
        long start = System.nanoTime();
        AnalyzedQuery query = context.analyzer().analyze(explain.statement());
        if (context.isDescribing()) {
            return text(List.of());
        }
        PhysicalPlan plan = context.optimize(query.query());
        return explain.analyze() ? measured(plan, context, System.nanoTime() - start) : of(plan);
    }

    public static Output of(PhysicalPlan plan) {
        return text(PlanPrinter.print(plan, _ -> ""));
    }

    /** Runs the query to its end, drops its rows, and shows what each operator did. */
    public static Output measured(PhysicalPlan plan, StatementContext context, long planningNanos) {
        long start = System.nanoTime();
        Execution execution = context.start(plan, context.environment(), true);
        long rows = 0;
        for (Batch batch = execution.next(); batch != null; batch = execution.next()) {
            rows += batch.rowCount();
        }
        long runningNanos = System.nanoTime() - start;
        List<String> lines = new ArrayList<>(PlanPrinter.print(plan, execution::profile));
        lines.add(total("rows=" + rows, planningNanos, runningNanos, context)
                + (execution.spilledBytes() > 0 ? " spilled=" + ByteSizes.format(execution.spilledBytes()) : ""));
        return text(lines);
    }

    /** The last line of EXPLAIN ANALYZE. */
    public static String total(String count, long planningNanos, long runningNanos, StatementContext context) {
        return String.format(
                Locale.ROOT,
                "Total: %s planning=%.1f ms execution=%.1f ms peak memory=%s",
                count,
                planningNanos / 1e6,
                runningNanos / 1e6,
                ByteSizes.format(context.memory().peakBytes()));
    }

    public static Output text(List<String> lines) {
        return Output.text("plan", lines);
    }
}
