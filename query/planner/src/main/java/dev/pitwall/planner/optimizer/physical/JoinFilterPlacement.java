package dev.pitwall.planner.optimizer.physical;

import static java.util.Objects.requireNonNull;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.JoinFilterTarget;
import dev.pitwall.plan.node.JoinKey;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Aggregate;
import dev.pitwall.plan.node.Plan.Filter;
import dev.pitwall.plan.node.Plan.HashJoin;
import dev.pitwall.plan.node.Plan.LookupJoin;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plan.Scan;
import dev.pitwall.plan.node.Plan.Sort;
import dev.pitwall.plan.node.Plan.Union;
import dev.pitwall.plan.node.Plan.Unnest;
import dev.pitwall.plan.node.Plans;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Sends the keys of each join's right side to the scans beneath its left. A scan may drop a row whose key is not among
 * them if all that the row could become on the way up is rows with the same key, which the join would drop anyway.
 */
public final class JoinFilterPlacement {
    /** Down a long chain of joins on one key, the nearest few filters do all the good that there is to do. */
    private static final int MAX_FILTERS_PER_COLUMN = 4;

    private final Set<Integer> placed = new HashSet<>();
    private int nextFilterId;

    public Plan apply(Plan plan) {
        return place(plan, List.of());
    }

    private Plan place(Plan plan, List<JoinFilterTarget> offered) {
        List<JoinFilterTarget> targets = applicable(offered, plan.outputs());
        return switch (plan) {
            case Scan scan -> {
                targets.forEach(target -> placed.add(target.filterId()));
                yield scan.withJoinFilters(targets);
            }
            case HashJoin join -> join(join, targets);
            case Union union -> {
                Iterator<List<Column>> sources = union.sources().iterator();
                yield Plans.mapInputs(
                        union, input -> place(input, moved(targets, Lists.zip(union.outputs(), sources.next()))));
            }
            // A column that these pass on is their input's own, and the others are not found beneath.
            case Filter _, Project _, Aggregate _, Sort _, Unnest _, LookupJoin _ ->
                Plans.mapInputs(plan, input -> place(input, targets));
            default -> Plans.mapInputs(plan, this::apply);
        };
    }

    private Plan join(HashJoin join, List<JoinFilterTarget> targets) {
        JoinKind kind = join.kind();
        List<Column> leftKeys = Lists.map(join.keys(), JoinKey::left);
        List<Column> rightKeys = Lists.map(join.keys(), JoinKey::right);
        // Dropping a side's rows must not leave the other side's rows unmatched, and so bring them out.
        List<JoinFilterTarget> toLeft = new ArrayList<>();
        List<JoinFilterTarget> toRight = new ArrayList<>();
        if (!kind.keepsUnmatchedRight()) {
            toLeft.addAll(Lists.concat(targets, moved(targets, Lists.zip(rightKeys, leftKeys))));
        }
        if (!kind.keepsUnmatchedLeft()) {
            toRight.addAll(Lists.concat(targets, moved(targets, Lists.zip(leftKeys, rightKeys))));
        }
        int firstId = nextFilterId;
        for (Column key : kind.keepsUnmatchedLeft() ? List.<Column>of() : leftKeys) {
            toLeft.add(new JoinFilterTarget(nextFilterId++, key));
        }
        int endId = nextFilterId;
        Plan left = place(join.left(), toLeft);
        List<JoinKey> keys = new ArrayList<>();
        for (JoinKey key : join.keys()) {
            int id = firstId + keys.size();
            keys.add(
                    id < endId && placed.contains(id)
                            ? new JoinKey(key.left(), key.right(), key.nullsMatch(), id)
                            : key);
        }
        return new HashJoin(
                kind, left, place(join.right(), toRight), keys, join.residual(), join.mark(), join.outputs());
    }

    private static List<JoinFilterTarget> applicable(List<JoinFilterTarget> offered, List<Column> columns) {
        Map<Column, Integer> counts = new HashMap<>();
        return Lists.filter(
                        new LinkedHashSet<>(offered).reversed(),
                        target -> columns.contains(target.column())
                                && counts.merge(target.column(), 1, Integer::sum) <= MAX_FILTERS_PER_COLUMN)
                .reversed();
    }

    /** The targets whose column has an equal, on that equal instead. */
    private static List<JoinFilterTarget> moved(List<JoinFilterTarget> targets, Map<Column, Column> equals) {
        return Lists.map(
                Lists.filter(targets, target -> equals.containsKey(target.column())),
                target -> new JoinFilterTarget(target.filterId(), requireNonNull(equals.get(target.column()))));
    }
}
