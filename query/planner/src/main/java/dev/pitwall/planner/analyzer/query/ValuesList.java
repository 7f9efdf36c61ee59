package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.expression.Analysis;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The rows after VALUES as a plan. Each run of constant rows is one node, so a long list costs the optimizer nothing. */
final class ValuesList {
    private final QueryAnalyzer queries;
    private final List<Column> columns;
    private final List<Plan> parts = new ArrayList<>();
    private final List<List<Expression.Constant>> run = new ArrayList<>();

    ValuesList(QueryAnalyzer queries, List<Column> columns) {
        this.queries = queries;
        this.columns = columns;
    }

    void add(List<Expression> values, Span span) {
        if (queries.analysis().parameters().describing() || !values.stream().allMatch(Analysis::isSelfContained)) {
            endRun();
            Iterator<Expression> each = values.iterator();
            parts.add(new Plan.Project(
                    Plan.Rows.ONE,
                    Lists.map(queries.columns().copiesOf(columns), column -> new Assignment(column, each.next()))));
        } else {
            run.add(Lists.map(values, value -> queries.analysis().fold(value, "A value", span)));
        }
    }

    Plan plan() {
        endRun();
        return parts.size() == 1
                ? parts.getFirst()
                : new Plan.Union(parts, queries.columns().copiesOf(columns), Lists.map(parts, Plan::outputs));
    }

    private void endRun() {
        if (!run.isEmpty()) {
            parts.add(new Plan.Rows(queries.columns().copiesOf(columns), List.copyOf(run)));
            run.clear();
        }
    }
}
