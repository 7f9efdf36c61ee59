package dev.pitwall.planner.optimizer.subquery;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.JoinHints;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Aggregate;
import dev.pitwall.plan.node.Plan.DependentJoin;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plan.Limit;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plan.RowId;
import dev.pitwall.plan.node.Plan.SharedScan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.optimizer.query.Conditions;
import dev.pitwall.planner.optimizer.query.Query;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Makes any dependent join an ordinary one. The <i>domain</i> is the set of distinct outer values that the right side
 * reads. The right side is rewritten to compute its rows for the whole domain at once, each labelled with the values
 * that it is for, and is then joined back on those. Outer joins go first, so a left side never reads anything outside.
 */
public final class DomainDecorrelation {
    private final Query query;

    public DomainDecorrelation(Query query) {
        this.query = query;
    }

    public Plan apply(Plan plan) {
        if (!(plan instanceof DependentJoin join)) {
            return Plans.mapInputs(plan, this::apply);
        }
        Set<Column> free = Plans.freeColumns(join.right());
        List<Column> outer = Lists.filter(join.left().outputs(), free::contains);
        Plan left = apply(join.left());

        // Where equal values need not give equal results, each left row is a member of the domain by its number.
        boolean byRow = (!outer.isEmpty() && Plans.isVolatile(join.right()))
                || !outer.stream().allMatch(column -> Conditions.equalMeansSame(column.type()));
        if (byRow) {
            Column rowId = query.columns().create("row", ScalarType.INT64);
            left = new RowId(left, rowId);
            outer = Lists.concat(List.of(rowId), outer);
        }
        SharedScan leftRows = query.share(left);
        Domain domain = domainOf(leftRows, outer, join.guard(), byRow);
        Domain.Labelled right = domain.label(join.right(), outer);
        Expression condition =
                Expressions.and(List.of(domain.same(outer, right.labels()), join.condition(), join.guard()));
        return new Join(join.kind(), leftRows, apply(right.plan()), condition, join.mark(), JoinHints.NONE);
    }

    private Domain domainOf(SharedScan leftRows, List<Column> outer, Expression guard, boolean byRow) {
        SharedScan again = query.scanAgain(leftRows);
        Map<Column, Column> copies = Lists.zip(leftRows.outputs(), again.outputs());
        List<Column> values = Lists.map(outer, column -> requireNonNull(copies.get(column)));
        Plan admitted = Project.keeping(Plans.filtered(again, List.of(Expressions.substitute(guard, copies))), values);
        Plan distinct = byRow
                ? admitted
                : values.isEmpty() ? new Limit(admitted, 0, 1) : new Aggregate(admitted, values, List.of());
        return new Domain(query, query.share(distinct), byRow ? 1 : values.size());
    }
}
