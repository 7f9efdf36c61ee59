package dev.pitwall.planner.optimizer.physical;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Filter;
import dev.pitwall.plan.node.Plan.HashJoin;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plan.Limit;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plan.Scan;
import dev.pitwall.plan.node.Plan.Sort;
import dev.pitwall.plan.node.Plan.TopN;
import dev.pitwall.plan.node.Plan.Window;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.optimizer.query.Equality;
import java.util.List;

/** Chooses the physical operators: hash joins with their keys, top-N, and scans that take filters. */
public final class Implementation {
    /** Beyond this, keeping the best rows costs about as much as sorting them all. */
    private static final long MAX_TOP_N = 100_000;

    private final ColumnFactory columns;

    public Implementation(ColumnFactory columns) {
        this.columns = columns;
    }

    public Plan apply(Plan original) {
        return switch (Plans.mapInputs(original, this::apply)) {
            case Join join -> hashJoin(join);
            case Filter(Filter lower, Expression upper) ->
                new Filter(lower.input(), Expressions.and(lower.condition(), upper));
            case Filter(Scan scan, Expression condition)
            when scan.search() == null -> SourcePushdown.apply(scan, condition);
            case Window window
            when !isSorted(window.input(), window.sortKeys()) ->
                Plans.mapInputs(window, input -> new Sort(input, window.sortKeys()));
            case Limit limit
            when limit.input() instanceof Sort sort && isSmall(limit) -> {
                Plan top = new TopN(sort.input(), sort.keys(), (int) (limit.offset() + limit.count()));
                yield limit.offset() == 0 ? top : new Limit(top, limit.offset(), limit.count());
            }
            case Plan other -> other;
        };
    }

    /** Windows keep the order of their rows, so one sort may serve several. */
    private static boolean isSorted(Plan plan, List<SortKey> keys) {
        return keys.isEmpty()
                || switch (plan) {
                    case Sort sort ->
                        sort.keys().size() >= keys.size()
                                && sort.keys().subList(0, keys.size()).equals(keys);
                    case Window window -> isSorted(window.input(), keys);
                    case Project project -> isSorted(project.input(), keys);
                    default -> false;
                };
    }

    private static boolean isSmall(Limit limit) {
        return limit.partition().isEmpty() && limit.count() > 0 && limit.count() <= MAX_TOP_N - limit.offset();
    }

    /** A key of NULLs matches nothing, so a join ON FALSE need not try every pair. */
    private static Equality neverEqual(Literal condition) {
        Literal none = Literal.nullOf(ScalarType.INT64);
        return new Equality(condition, none, none, false);
    }

    private Plan hashJoin(Join join) {
        List<Equality> equalities = join.condition() instanceof Literal constant && !constant.equals(Literal.TRUE)
                ? List.of(neverEqual(constant))
                : Equality.of(join);
        JoinKeys keys = new JoinKeys(equalities, columns);
        return new HashJoin(
                join.kind(),
                keys.left(join.left()),
                keys.right(join.right()),
                keys.keys(),
                Expressions.and(Equality.residual(join, equalities)),
                join.mark(),
                join.outputs());
    }
}
