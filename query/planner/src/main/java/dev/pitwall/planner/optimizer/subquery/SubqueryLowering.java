package dev.pitwall.planner.optimizer.subquery;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Exists;
import dev.pitwall.plan.expression.Expression.InSubquery;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.expression.Expression.Subquery;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.DependentJoin;
import dev.pitwall.plan.node.Plan.Filter;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.optimizer.query.Conditions;
import dev.pitwall.planner.optimizer.query.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Takes the subqueries out of a plan's expressions, and puts a dependent join beneath the node for each. */
public final class SubqueryLowering {
    private final Query query;

    public SubqueryLowering(Query query) {
        this.query = query;
    }

    static boolean hasSubquery(Expression expression) {
        return Expressions.contains(expression, Subquery.class::isInstance);
    }

    public Plan lower(Plan original) {
        Plan plan = Plans.mapInputs(original, this::lower);
        if (Plans.expressions(plan).stream().noneMatch(SubqueryLowering::hasSubquery)) {
            return plan;
        }
        Plan lowered = switch (plan) {
            case Filter filter -> inOrderOf(filter.input(), filter(filter.input(), filter.condition()));
            case Project project -> project(project.input(), project.assignments());
            case Join join -> join(join);
            case DependentJoin j ->
                new DependentJoin(
                        j.kind(), j.left(), filter(j.right(), j.condition()), Literal.TRUE, j.mark(), j.guard());
            default -> throw new IllegalStateException("No subquery may stand in " + plan.getClass());
        };
        return Plans.restricted(lowered, plan.outputs());
    }

    private Plan project(Plan input, List<Assignment> assignments) {
        SubqueryExtractor extractor = new SubqueryExtractor(input, query, this::lower);
        List<Assignment> plain = Lists.map(assignments, a -> new Assignment(a.column(), extractor.extract(a.value())));
        return new Project(inOrderOf(input, extractor.plan()), plain);
    }

    /** Filters and projections keep the order of a sort beneath them, which the joins of their subqueries do not. */
    private static Plan inOrderOf(Plan input, Plan joined) {
        return switch (input) {
            case Plan.Sort sort
            when joined.outputs().containsAll(Lists.map(sort.keys(), SortKey::column)) ->
                new Plan.Sort(joined, sort.keys());
            case Project _, Filter _, Plan.Limit _ -> inOrderOf(((Plan.Unary) input).input(), joined);
            default -> joined;
        };
    }

    /** Plain conjuncts come first, then those that are joins themselves, so each subquery sees the fewest rows. */
    private Plan filter(Plan input, Expression condition) {
        List<Expression> conjuncts = Expressions.conjuncts(condition);
        List<Expression> early = new ArrayList<>();
        List<Expression> late = new ArrayList<>();
        for (Expression conjunct : Lists.filter(conjuncts, each -> !hasSubquery(each))) {
            if (Conditions.mayPrecedeJoin(conjunct) || Expressions.isVolatile(conjunct)) {
                early.add(conjunct);
            } else {
                early.add(Conditions.lenient(conjunct));
                late.add(conjunct);
            }
        }
        SubqueryExtractor extractor = new SubqueryExtractor(Plans.filtered(input, early), query, this::lower);
        List<Expression> others = new ArrayList<>();
        for (Expression conjunct : Lists.filter(conjuncts, SubqueryLowering::hasSubquery)) {
            switch (conjunct) {
                case Exists exists -> extractor.keepRows(JoinKind.SEMI, exists);
                case Not(Exists exists) -> extractor.keepRows(JoinKind.ANTI, exists);
                case InSubquery in -> extractor.keepRowsIn(in);
                case Not(InSubquery in) when in.value().type() instanceof ScalarType -> extractor.keepRowsNotIn(in);
                default -> others.add(conjunct);
            }
        }
        others.forEach(extractor::keepRowsWhere);
        return Plans.filtered(extractor.plan(), late);
    }

    private Plan join(Join join) {
        if (join.kind() == JoinKind.INNER) {
            return filter(join.with(join.left(), join.right(), Literal.TRUE), join.condition());
        }
        Set<Column> leftColumns = Set.copyOf(join.left().outputs());
        Set<Column> rightColumns = Set.copyOf(join.right().outputs());
        List<Expression> conjuncts = Expressions.conjuncts(join.condition());
        if (conjuncts.stream().anyMatch(each -> needsPairs(each, leftColumns, rightColumns))) {
            if (join.kind() == JoinKind.FULL) {
                return inHalves(join);
            }
            boolean swapped = join.kind() == JoinKind.RIGHT;
            Plan matches = filter(swapped ? join.left() : join.right(), join.condition());
            return new DependentJoin(
                    swapped ? JoinKind.LEFT : join.kind(),
                    swapped ? join.right() : join.left(),
                    matches,
                    Literal.TRUE,
                    join.mark(),
                    Literal.TRUE);
        }
        SubqueryExtractor left = new SubqueryExtractor(join.left(), query, this::lower);
        SubqueryExtractor right = new SubqueryExtractor(join.right(), query, this::lower);
        Expression condition = Expressions.and(
                Lists.map(conjuncts, each -> (Conditions.reads(each, leftColumns) ? left : right).extract(each)));
        return join.with(left.plan(), right.plan(), condition);
    }

    private static boolean needsPairs(Expression conjunct, Set<Column> leftColumns, Set<Column> rightColumns) {
        return hasSubquery(conjunct)
                && Conditions.reads(conjunct, leftColumns)
                && Conditions.reads(conjunct, rightColumns);
    }

    /** A FULL JOIN as its LEFT JOIN, and then the right rows that match nothing. */
    private Plan inHalves(Join join) {
        Plan left = sharedIfPossible(join.left());
        Plan right = sharedIfPossible(join.right());
        Plan matched = new Join(JoinKind.LEFT, left, right, join.condition());
        if (Plans.isVolatile(matched)) {
            throw SqlException.unsupported(
                    "A function such as RAND in a FULL JOIN whose ON has a subquery and reads both sides");
        }
        Plan unmatched = Project.adding(
                new Join(JoinKind.ANTI, right, left, join.condition()),
                Lists.map(left.outputs(), column -> new Assignment(column, Literal.nullOf(column.type()))));
        List<Plan> halves = Lists.map(
                List.of(matched, unmatched), half -> lower(query.copy(Plans.restricted(half, join.outputs()))));
        return new Plan.Union(halves, join.outputs(), Lists.map(halves, Plan::outputs));
    }

    private Plan sharedIfPossible(Plan plan) {
        return Plans.freeColumns(plan).isEmpty() ? query.share(plan) : plan;
    }
}
