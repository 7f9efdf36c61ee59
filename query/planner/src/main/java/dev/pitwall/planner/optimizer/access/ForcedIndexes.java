package dev.pitwall.planner.optimizer.access;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Filter;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plan.Scan;
import dev.pitwall.plan.node.Plan.Sort;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.optimizer.query.Conditions;
import dev.pitwall.source.Index;
import dev.pitwall.source.KeyedTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Refuses a query that is made to use a NULL_FILTERED index, unless it drops the rows that the index lacks. If a join does
 * that, the scan is given a filter that says so.
 */
public final class ForcedIndexes {
    private ForcedIndexes() {}

    public static Plan check(Plan plan) {
        return Plans.contains(
                        plan,
                        node -> node instanceof Scan scan
                                && !filteredPlaces(scan).isEmpty())
                ? check(plan, Expression.Literal.TRUE)
                : plan;
    }

    /** @param above what a row must satisfy to have any bearing on the result */
    private static Plan check(Plan plan, Expression above) {
        return switch (plan) {
            case Scan scan ->
                Plans.filtered(scan, Lists.map(filteredPlaces(scan), place -> notNull(scan, place, above)));
            case Filter filter ->
                Plans.mapInputs(filter, input -> check(input, Expressions.and(above, filter.condition())));
            case Sort sort -> Plans.mapInputs(sort, input -> check(input, above));
            case Project project -> {
                Map<Column, Expression> aliases = new HashMap<>();
                Lists.filter(project.assignments(), each -> each.value() instanceof Column)
                        .forEach(each -> aliases.put(each.column(), each.value()));
                yield Plans.mapInputs(project, input -> check(input, Expressions.substitute(above, aliases)));
            }
            case Join join -> {
                Expression matched = Expressions.and(above, join.condition());
                yield join.with(
                        check(join.left(), join.kind().keepsUnmatchedLeft() ? above : matched),
                        check(join.right(), join.kind().keepsUnmatchedRight() ? above : matched),
                        join.condition());
            }
            default -> Plans.mapInputs(plan, input -> check(input, Expression.Literal.TRUE));
        };
    }

    private static List<Integer> filteredPlaces(Scan scan) {
        List<Index> indexes = scan.table() instanceof KeyedTable table ? table.indexes() : List.of();
        return indexes.size() == 1
                ? indexes.getFirst().nullFiltered().stream().sorted().toList()
                : List.of();
    }

    private static Expression notNull(Scan scan, int place, Expression above) {
        int position = scan.ordinals().indexOf(place);
        if (position >= 0
                && Conditions.rejectsNulls(above, Set.of(scan.outputs().get(position)))) {
            return new Expression.Not(new Expression.IsNull(scan.outputs().get(position)));
        }
        String column = scan.table().columns().get(place).name();
        throw SqlException.invalid("The index "
                        + ((KeyedTable) scan.table()).indexes().getFirst().name() + " cannot answer this query")
                .because("It lacks the rows in which " + column + " is NULL, and the query may need them.")
                .hint("Add the condition " + column + " IS NOT NULL, or remove FORCE_INDEX.");
    }
}
