package dev.pitwall.planner.analyzer.expression;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Plan;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Gathers the expressions that some plan node needs as columns. Each is computed once, however often it is asked for. */
public final class Projection {
    private final ColumnFactory columns;
    private final Set<Column> available;
    private final ExpressionMap known = new ExpressionMap();
    private final List<Assignment> assignments = new ArrayList<>();

    /** @param input a plan whose columns need no computing */
    public Projection(ColumnFactory columns, Plan input) {
        this.columns = columns;
        this.available = new HashSet<>(input.outputs());
    }

    public Column add(String name, Expression value) {
        if (value instanceof Column column && available.contains(column)) {
            return column;
        }
        if (known.get(value) instanceof Column column) {
            return column;
        }
        Column column = columns.create(name, value.type());
        assignments.add(new Assignment(column, value));
        known.putIfAbsent(value, column);
        return column;
    }

    /** The input with the new columns after its own. */
    public Plan over(Plan input) {
        return assignments.isEmpty() ? input : Plan.Project.adding(input, assignments);
    }
}
