package dev.pitwall.planner.optimizer.cost;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.JoinHints;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Filter;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.optimizer.query.Conditions;
import dev.pitwall.planner.optimizer.query.Equality;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A cluster of joins taken apart: its relations and the conditions among them. A set of relations is a bit mask.
 *
 * <p>Inner joins may come in any order. The right side of a left, semi, anti or mark join is an <i>attachment</i>: it
 * keeps its own condition, and can be joined, alone, to any set that has the relations that this condition reads.
 */
final class JoinGraph {
    private static final int MAX_RELATIONS = Long.SIZE - 1;

    private record Attachment(Join join, long requires, double rowsPerLeftRow, boolean keyed) {}

    /** @param sides for an equality, the relations that each of its two sides reads */
    private record Condition(Expression expression, long relations, double selectivity, List<Long> sides) {}

    private final UnaryOperator<Plan> ordering;
    private final Estimator estimator;
    private final JoinHints hints;
    private final List<Plan> relations = new ArrayList<>();
    private final List<Optional<KeyedRelation>> keyedRelations = new ArrayList<>();
    private final Map<Column, Integer> owners = new HashMap<>();
    private final @Nullable Attachment[] attachments = new Attachment[MAX_RELATIONS];
    private final List<Expression> conjuncts = new ArrayList<>();
    private final List<Condition> conditions = new ArrayList<>();
    /** The conjuncts that may fail, which are tested for good only on the rows of the whole cluster. */
    private final List<Expression> lastTests = new ArrayList<>();

    private final EqualColumns equalColumns;
    private final double[] rows;
    private long attached;
    private int joinCount;

    JoinGraph(Plan cluster, UnaryOperator<Plan> ordering, Estimator estimator) {
        this.ordering = ordering;
        this.estimator = estimator;
        this.hints = hintsOf(cluster);
        add(cluster);
        List<List<Column>> equalities = new ArrayList<>();
        Set<Expression> distinct = new LinkedHashSet<>(conjuncts);
        for (Expression conjunct : distinct) {
            if (conjunct instanceof Compare(Relation relation, Column a, Column b)
                    && relation == Relation.EQUAL
                    && (relationsOf(conjunct) & attached) == 0
                    && Long.bitCount(relationsOf(conjunct)) == 2) {
                equalities.add(List.of(a, b));
            } else if (Conditions.mayPrecedeJoin(conjunct)) {
                addCondition(conjunct);
            } else {
                lastTests.add(conjunct);
                // A lenient copy of a test on one relation is in that relation already.
                if (Long.bitCount(relationsOf(conjunct)) > 1
                        && Long.bitCount(relationsOf(conjunct)) < size()
                        && !distinct.contains(Conditions.lenient(conjunct))) {
                    addCondition(Conditions.lenient(conjunct));
                }
            }
        }
        equalColumns = new EqualColumns(equalities, owners, estimator.selectivity());
        rows = relations.stream().mapToDouble(estimator::rows).toArray();
    }

    static boolean canReorder(Plan plan) {
        return switch (plan) {
            case Filter filter -> !Expressions.isVolatile(filter.condition()) && canReorder(filter.input());
            case Join join ->
                join.hints().allowsReordering()
                        && join.kind() != JoinKind.FULL
                        && join.kind() != JoinKind.SINGLE
                        && !Expressions.isVolatile(join.condition());
            default -> false;
        };
    }

    private static JoinHints hintsOf(Plan cluster) {
        return cluster instanceof Filter filter ? hintsOf(filter.input()) : ((Join) cluster).hints();
    }

    /** Takes the plan apart, and returns the relations that it became. */
    private long add(Plan plan) {
        if (!canReorder(plan) || !hintsOf(plan).equals(hints) || joinCount == MAX_RELATIONS - 1) {
            return addRelation(plan);
        }
        if (plan instanceof Filter filter) {
            conjuncts.addAll(Expressions.conjuncts(filter.condition()));
            return add(filter.input());
        }
        Join join = ((Join) plan).kind() == JoinKind.RIGHT ? JoinOrdering.mirrored((Join) plan) : (Join) plan;
        joinCount++;
        long left = add(join.left());
        if (join.kind() == JoinKind.INNER) {
            conjuncts.addAll(Expressions.conjuncts(join.condition()));
            return left | add(join.right());
        }
        long right = addRelation(join.right());
        attach(join, left, right);
        return left | right;
    }

    private long addRelation(Plan plan) {
        Plan ordered = ordering.apply(plan);
        estimator.rows(ordered);
        ordered.outputs().forEach(column -> owners.put(column, relations.size()));
        relations.add(ordered);
        keyedRelations.add(KeyedScan.of(ordered).map(scan -> new KeyedRelation(scan, estimator)));
        return 1L << (relations.size() - 1);
    }

    private void attach(Join join, long left, long right) {
        int index = relations.size() - 1;
        if (join.mark() != null) {
            owners.put(join.mark(), index);
        }
        long requires = Expressions.isFallible(join.condition()) ? left : relationsOf(join.condition()) & ~right;
        double matches =
                estimator.rows(relations.get(index)) * estimator.selectivity().of(join.condition());
        boolean keyed =
                Expressions.conjuncts(join.condition()).stream().anyMatch(each -> isKey(sidesOf(each), left, right));
        attachments[index] = new Attachment(join, requires, Estimator.rowsPerLeftRow(join.kind(), matches), keyed);
        attached |= right;
    }

    private void addCondition(Expression conjunct) {
        long read = relationsOf(conjunct);
        if (read == 0) {
            lastTests.add(conjunct);
        } else {
            conditions.add(new Condition(conjunct, read, estimator.selectivity().of(conjunct), sidesOf(conjunct)));
        }
    }

    private List<Long> sidesOf(Expression conjunct) {
        return Lists.map(Selectivity.equated(conjunct).orElse(List.of()), this::relationsOf);
    }

    private long relationsOf(Expression expression) {
        long read = 0;
        for (Column column : Expressions.columnsOf(expression)) {
            read |= 1L << requireNonNull(owners.get(column), column::toString);
        }
        return read;
    }

    int size() {
        return relations.size();
    }

    /** The estimated rows of a set, which do not depend on the order in which it was joined. */
    double rows(long set) {
        if (Long.bitCount(set) == 1) {
            return rows[Long.numberOfTrailingZeros(set)];
        }
        // In logarithms, since the product of many tables' rows is past the range of a double.
        double log = equalColumns.logSelectivity(set);
        for (long rest = set; rest != 0; rest &= rest - 1) {
            int index = Long.numberOfTrailingZeros(rest);
            Attachment attachment = attachments[index];
            log += Math.log(attachment == null ? rows[index] : attachment.rowsPerLeftRow());
        }
        for (Condition condition : conditions) {
            log += contains(set, condition.relations()) ? Math.log(condition.selectivity()) : 0;
        }
        return Math.clamp(Math.exp(log), 1, Estimator.MOST_ROWS);
    }

    /** Whether {@code right} can be joined to {@code left}, each of which can be formed. */
    boolean canJoin(long left, long right) {
        Attachment attachment = attachmentOf(right);
        return attachmentOf(left) == null && (attachment == null || contains(left, attachment.requires()));
    }

    /** Whether the join has an equality to hash on. */
    boolean hasKey(long left, long right) {
        Attachment attachment = attachmentOf(right);
        if (attachment != null) {
            return attachment.keyed();
        }
        for (Condition condition : conditions) {
            if (isKey(condition.sides(), left, right)) {
                return true;
            }
        }
        return equalColumns.connect(left, right);
    }

    /** In the units of {@link IndexSearch}. It is 0 for a relation that every plan reads alike. */
    double scanCost(long relation) {
        return keyedRelations
                .get(Long.numberOfTrailingZeros(relation))
                .map(KeyedRelation::scanCost)
                .orElse(0.0);
    }

    /** What it costs to look one row of {@code left} up in {@code right}, which is infinite if that cannot be done. */
    double lookupCost(long left, long right) {
        Optional<KeyedRelation> keyed = keyedRelations.get(Long.numberOfTrailingZeros(right));
        if (Long.bitCount(right) > 1 || keyed.isEmpty() || hints.method() != JoinHints.Method.CHEAPEST) {
            return Double.POSITIVE_INFINITY;
        }
        Attachment attachment = attachmentOf(right);
        List<Expression> tests = attachment != null
                ? Expressions.conjuncts(attachment.join().condition())
                : Lists.concat(equalColumns.between(left, right), completedBy(left | right, left, right));
        return keyed.get()
                .lookupCost(Equality.among(
                        tests,
                        column -> contains(left, relationsOf(column)),
                        column -> contains(right, relationsOf(column))));
    }

    /** Whether the join can hold its left side in memory instead of its right. */
    boolean canSwap(long right) {
        Attachment attachment = attachmentOf(right);
        return attachment == null
                || (attachment.keyed() && attachment.join().kind().mirrored().isPresent());
    }

    Plan plan(JoinSearch.Tree tree) {
        return Plans.filtered(build(tree), lastTests);
    }

    private Plan build(JoinSearch.Tree tree) {
        long set = tree.relations();
        if (tree.left() == null || tree.right() == null) {
            Plan relation = relations.get(Long.numberOfTrailingZeros(set));
            return attachmentOf(set) != null
                    ? relation
                    : Plans.filtered(relation, Lists.concat(equalColumns.within(set), completedBy(set, 0, 0)));
        }
        long left = tree.left().relations();
        long right = tree.right().relations();
        Attachment attachment = attachmentOf(right);
        if (attachment == null) {
            Expression condition =
                    Expressions.and(Lists.concat(equalColumns.between(left, right), completedBy(set, left, right)));
            return oriented(
                    new Join(JoinKind.INNER, build(tree.left()), build(tree.right()), condition, null, hints), tree);
        }
        Join join = attachment
                .join()
                .with(build(tree.left()), build(tree.right()), attachment.join().condition());
        return Plans.filtered(oriented(join, tree), completedBy(set, left, 0));
    }

    private static Join oriented(Join join, JoinSearch.Tree tree) {
        return tree.swapped() ? JoinOrdering.mirrored(join) : join;
    }

    /** The conditions that can be tested on {@code set}, and were not on either of its two parts. */
    private List<Expression> completedBy(long set, long left, long right) {
        return conditions.stream()
                .filter(each -> contains(set, each.relations())
                        && !contains(left, each.relations())
                        && !contains(right, each.relations()))
                .map(Condition::expression)
                .toList();
    }

    private @Nullable Attachment attachmentOf(long set) {
        return (set & (set - 1)) == 0 ? attachments[Long.numberOfTrailingZeros(set)] : null;
    }

    private static boolean isKey(List<Long> sides, long left, long right) {
        return !sides.isEmpty()
                && ((contains(left, sides.get(0)) && contains(right, sides.get(1)))
                        || (contains(left, sides.get(1)) && contains(right, sides.get(0))));
    }

    private static boolean contains(long set, long subset) {
        return (subset & ~set) == 0;
    }
}
