package dev.pitwall.planner.analyzer.scope;

import dev.pitwall.core.error.Span;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Identifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An analyzed query.
 *
 * @param plan it has the outputs' columns and the order's, and perhaps others
 * @param valueTable whether each row is one value with no name, as after SELECT AS STRUCT
 * @param order what ORDER BY says or, without one, the order of the arrays that the rows came from; often empty
 */
public record Rowset(Plan plan, List<Output> outputs, boolean valueTable, List<SortKey> order) {
    /**
     * @param name empty if it has none
     * @param operand the column as a set operation coerces it, for which {@code SELECT NULL} has no type yet
     */
    public record Output(String name, Column column, Operand operand) {
        public Output(String name, Column column, Span span) {
            this(name, column, new Operand.Computed(column, span));
        }
    }

    public List<Column> columns() {
        return Lists.map(outputs, Output::column);
    }

    /** The plan with the outputs' columns and no others. */
    public Plan exactPlan() {
        return Plans.restricted(plan, columns());
    }

    /** The names that it offers as an item of a FROM clause. */
    public Namespace names(@Nullable Identifier alias) {
        return valueTable
                ? Namespace.ofValues(alias, outputs.getFirst().column())
                : Namespace.ofTable(alias, Lists.map(outputs, output -> new Member(output.name(), output.column())));
    }
}
