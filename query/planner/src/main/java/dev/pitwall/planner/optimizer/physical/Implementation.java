package dev.pitwall.planner.optimizer.physical;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.NotDistinct;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.JoinKey;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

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
            case Filter(Scan scan, Expression condition) -> SourcePushdown.apply(scan, condition);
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

    private Plan hashJoin(Join join) {
        Side left = new Side(join.left());
        Side right = new Side(join.right());
        List<JoinKey> keys = new ArrayList<>();
        List<Expression> residual = new ArrayList<>();
        for (Expression conjunct : Expressions.conjuncts(join.condition())) {
            boolean nullsMatch = conjunct instanceof NotDistinct;
            boolean equality =
                    nullsMatch || (conjunct instanceof Compare compare && compare.relation() == Relation.EQUAL);
            List<Expression> operands = Expressions.children(conjunct);
            if (equality && right.computes(operands.getFirst())) {
                operands = operands.reversed();
            }
            boolean isKey = equality && left.computes(operands.getFirst()) && right.computes(operands.getLast());
            if (isKey) {
                keys.add(new JoinKey(
                        left.key(operands.getFirst()), right.key(operands.getLast()), nullsMatch, JoinKey.NO_FILTER));
            }
            // A table takes NULLs within two structs or arrays for equal, which = does not.
            if (!isKey || !(nullsMatch || operands.getFirst().type() instanceof ScalarType)) {
                residual.add(conjunct);
            }
        }
        return new HashJoin(
                join.kind(), left.plan(), right.plan(), keys, Expressions.and(residual), join.mark(), join.outputs());
    }

    /** One input of a join, and the keys that must be computed on it. */
    private final class Side {
        private final Plan input;
        private final Set<Column> available;
        private final List<Assignment> computed = new ArrayList<>();

        Side(Plan input) {
            this.input = input;
            this.available = Set.copyOf(input.outputs());
        }

        boolean computes(Expression operand) {
            Set<Column> read = Expressions.columnsOf(operand);
            return !read.isEmpty() && available.containsAll(read) && !Expressions.isVolatile(operand);
        }

        Column key(Expression operand) {
            if (operand instanceof Column column) {
                return column;
            }
            computed.add(new Assignment(columns.create("key", operand.type()), operand));
            return computed.getLast().column();
        }

        Plan plan() {
            return computed.isEmpty() ? input : Project.adding(input, computed);
        }
    }
}
