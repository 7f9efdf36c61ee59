package dev.pitwall.planner.analyzer;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * An expression of one row of a table, such as a CHECK or a generated column's.
 *
 * @param columns what stands in it for each column of the row
 */
public record RowExpression(Expression expression, List<Column> columns) {
    /** The places of the columns that it reads, ascending. */
    public List<Integer> inputs() {
        Set<Column> read = Expressions.columnsOf(expression);
        return IntStream.range(0, columns.size())
                .filter(place -> read.contains(columns.get(place)))
                .boxed()
                .toList();
    }
}
