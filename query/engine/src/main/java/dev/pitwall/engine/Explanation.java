package dev.pitwall.engine;

import dev.pitwall.core.memory.ByteSizes;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.functions.Environment;
import dev.pitwall.kernel.Execution;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.plan.node.PlanPrinter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The output of EXPLAIN and EXPLAIN ANALYZE. */
final class Explanation {
    private Explanation() {}

    static Output of(PhysicalPlan plan) {
        return text(PlanPrinter.print(plan, _ -> ""));
    }

    /** Runs the query to its end, drops its rows, and shows what each operator did. */
    static Output measured(PhysicalPlan plan, Environment environment, Request request, long planningNanos) {
        long start = System.nanoTime();
        Execution execution = request.start(plan, environment, true);
        long rows = 0;
        for (Batch batch = execution.next(); batch != null; batch = execution.next()) {
            rows += batch.rowCount();
        }
        long runningNanos = System.nanoTime() - start;
        List<String> lines = new ArrayList<>(PlanPrinter.print(plan, execution::profile));
        lines.add(String.format(
                Locale.ROOT,
                "Total: rows=%d planning=%.1f ms execution=%.1f ms peak memory=%s%s",
                rows,
                planningNanos / 1e6,
                runningNanos / 1e6,
                ByteSizes.format(request.memory().peakBytes()),
                execution.spilledBytes() > 0 ? " spilled=" + ByteSizes.format(execution.spilledBytes()) : ""));
        return text(lines);
    }

    static Output text(List<String> lines) {
        List<List<@Nullable String>> rows = new ArrayList<>();
        lines.forEach(line -> rows.add(Collections.<@Nullable String>singletonList(line)));
        return Output.ofStrings(Result.Kind.TEXT, List.of("plan"), rows);
    }
}
