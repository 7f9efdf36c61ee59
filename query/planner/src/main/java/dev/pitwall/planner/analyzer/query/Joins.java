package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Joining;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Analyzes joins. An array or a LATERAL subquery on the right may read the left; nothing else may. */
final class Joins {
    private final QueryAnalyzer queries;
    private final Joining syntax;
    private final Scope outer;
    private final Source left;
    private final JoinKind kind;

    private Joins(QueryAnalyzer queries, Joining syntax, Scope outer, Source left) {
        this.queries = queries;
        this.syntax = syntax;
        this.outer = outer;
        this.left = left;
        this.kind = switch (syntax.type()) {
            case COMMA, CROSS, INNER -> JoinKind.INNER;
            case LEFT -> JoinKind.LEFT;
            case RIGHT -> JoinKind.RIGHT;
            case FULL -> JoinKind.FULL;
        };
    }

    static Source analyze(QueryAnalyzer queries, FromItem.Join syntax, Scope outer) {
        return onto(queries, FromClause.analyze(queries, syntax.left(), outer), syntax, outer);
    }

    static Source onto(QueryAnalyzer queries, Source left, Joining syntax, Scope outer) {
        return new Joins(queries, syntax, outer, left).join();
    }

    private Source join() {
        Scope lateral = outer.with(left.names());
        Optional<ArraySource> array = ArraySource.of(queries, syntax.right(), lateral);
        if (array.isPresent()) {
            return withArray(array.get());
        }
        if (isLateral(syntax.right())) {
            Source right = FromClause.analyze(queries, syntax.right(), lateral);
            return with(right, readsLeft(Plans.freeColumns(right.plan())));
        }
        var neighbours = new Scope.OutOfReach(
                name -> left.names().all().stream().anyMatch(name::is),
                "An item of FROM cannot see the items before it.",
                "UNNEST can, and so can a subquery or table function with LATERAL before it.");
        Source right = FromClause.analyze(queries, syntax.right(), outer.without(neighbours));
        boolean crosses = syntax.type() == FromItem.JoinType.COMMA || syntax.type() == FromItem.JoinType.CROSS;
        if (!crosses && !hasCondition()) {
            throw SqlException.invalid(syntax.type() + " JOIN needs an ON or USING clause")
                    .at(syntax.right().span())
                    .hint("CROSS JOIN pairs every row with every row.");
        }
        return with(right, false);
    }

    private static boolean isLateral(FromItem item) {
        return switch (item) {
            case FromItem.Operated operated -> isLateral(operated.input());
            case FromItem.Subquery subquery -> subquery.lateral();
            case FromItem.TableFunction call -> call.lateral();
            default -> false;
        };
    }

    private Source withArray(ArraySource array) {
        boolean correlated = readsLeft(Expressions.columnsOf(array.array().value()));
        if (!correlated || (kind != JoinKind.INNER && hasCondition())) {
            return with(array.alone(), correlated);
        }
        checkCorrelated();
        JoinCondition condition = JoinCondition.of(queries, syntax, left.names(), array.names(), outer);
        Plan pairs = array.over(left.plan(), kind == JoinKind.LEFT);
        return condition.finish(Plans.filtered(pairs, List.of(condition.test())), orderWith(array.order()));
    }

    private Source with(Source right, boolean correlated) {
        if (correlated) {
            checkCorrelated();
        }
        JoinCondition condition = JoinCondition.of(queries, syntax, left.names(), right.names(), outer);
        Plan plan = correlated
                ? new Plan.DependentJoin(kind, left.plan(), right.plan(), condition.test())
                : new Plan.Join(
                        kind,
                        left.plan(),
                        right.plan(),
                        condition.test(),
                        null,
                        queries.hints().forJoin(syntax.hints(), kind, () -> hasKey(condition.test(), right)));
        return condition.finish(plan, orderWith(right.order()));
    }

    /** Whether the condition equates something of each side, and nothing of the other. */
    private boolean hasKey(Expression condition, Source right) {
        Set<Column> rightColumns = Set.copyOf(right.plan().outputs());
        return Expressions.conjuncts(condition).stream()
                .filter(test -> test instanceof Expression.NotDistinct
                        || (test instanceof Expression.Compare compare && compare.relation() == Relation.EQUAL))
                .map(test -> Lists.map(Expressions.children(test), Expressions::columnsOf))
                .anyMatch(sides -> Lists.filter(sides, this::readsLeft).size() == 1
                        && sides.stream()
                                .allMatch(side -> readsLeft(side) == Collections.disjoint(side, rightColumns)));
    }

    private void checkCorrelated() {
        if (kind.keepsUnmatchedRight()) {
            throw SqlException.invalid("The right side of a " + kind + " JOIN cannot read columns of its left side")
                    .at(syntax.right().span());
        }
        StatementHints.checkCorrelatedJoin(syntax.hints());
    }

    private boolean readsLeft(Set<Column> columns) {
        return !columns.isEmpty() && left.plan().outputs().stream().anyMatch(columns::contains);
    }

    private boolean hasCondition() {
        return syntax.on() != null || !syntax.using().isEmpty();
    }

    private List<SortKey> orderWith(List<SortKey> right) {
        return Lists.concat(left.order(), right);
    }
}
