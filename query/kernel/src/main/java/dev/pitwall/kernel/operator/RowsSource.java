package dev.pitwall.kernel.operator;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.functions.Environment;
import dev.pitwall.kernel.pipeline.SlicedSource;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows that a plan spells out. */
public final class RowsSource extends SlicedSource {
    private final Plan.Rows node;
    private final Environment environment;

    public RowsSource(Plan.Rows node, Environment environment) {
        this.environment = environment;
        this.node = node;
    }

    @Override
    protected int compute() {
        return node.rows().size();
    }

    @Override
    protected Batch slice(int start, int end) {
        BatchBuilder rows = new BatchBuilder(Lists.map(node.outputs(), Column::type));
        for (List<Expression.Constant> row : node.rows().subList(start, end)) {
            List<@Nullable Object> values = new ArrayList<>();
            row.forEach(constant -> values.add(constant.valueIn(environment)));
            rows.appendRow(values);
        }
        return rows.build();
    }
}
