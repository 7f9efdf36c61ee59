package dev.pitwall.planner.optimizer.rewrite;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Filter;
import dev.pitwall.plan.node.Plan.SharedScan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.optimizer.query.Query;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Keeps a shared plan from computing the rows that all of its readers reject. If one wants {@code year = 2001} and the
 * other {@code year = 2002}, it is filtered by their OR. Each column gets a condition of its own, since a grouping key's
 * can go deeper than a sum's. The readers keep their filters.
 */
public final class SharedFilters {
    /** With more different wishes, testing them all costs more than it is likely to save. */
    private static final int MAX_ALTERNATIVES = 32;

    /** For each shared plan, the conjuncts of each reader, in the shared plan's own columns. */
    private final Map<Integer, List<List<Expression>>> wishes = new HashMap<>();

    private SharedFilters() {}

    /** The filters must have been pushed down to the scans. Returns whether any plan changed. */
    public static boolean apply(Query query) {
        SharedFilters filters = new SharedFilters();
        filters.collect(query.root());
        boolean changed = false;
        for (int id : query.sharedIds().reversed()) {
            Plan plan = query.shared(id);
            List<Expression> wanted = filters.wantedOf(id, plan.outputs());
            if (!wanted.isEmpty()) {
                query.setShared(id, Plans.restricted(PredicatePushdown.push(plan, wanted), plan.outputs()));
                changed = true;
            }
            filters.collect(query.shared(id));
        }
        return changed;
    }

    private void collect(Plan plan) {
        switch (plan) {
            case Filter(SharedScan scan, Expression condition) -> add(scan, Expressions.conjuncts(condition));
            case SharedScan scan -> add(scan, List.of());
            default -> Plans.inputs(plan).forEach(this::collect);
        }
    }

    private void add(SharedScan scan, List<Expression> conjuncts) {
        Map<Column, Column> sources = Lists.zip(scan.outputs(), scan.sources());
        wishes.computeIfAbsent(scan.id(), _ -> new ArrayList<>())
                .add(conjuncts.stream()
                        .filter(each -> !Expressions.isFallible(each) && !Expressions.isVolatile(each))
                        .filter(each -> sources.keySet().containsAll(Expressions.columnsOf(each)))
                        .map(each -> Expressions.substitute(each, sources))
                        .toList());
    }

    private List<Expression> wantedOf(int id, List<Column> columns) {
        List<Expression> wanted = new ArrayList<>();
        for (Column column : columns) {
            List<Expression> alternatives = wishes.getOrDefault(id, List.of()).stream()
                    .map(wish -> Expressions.and(Lists.filter(
                            wish, each -> Expressions.columnsOf(each).equals(Set.of(column)))))
                    .distinct()
                    .toList();
            if (alternatives.size() <= MAX_ALTERNATIVES && !alternatives.contains(Expression.Literal.TRUE)) {
                wanted.addAll(Expressions.conjuncts(Expressions.or(alternatives)));
            }
        }
        return wanted;
    }
}
