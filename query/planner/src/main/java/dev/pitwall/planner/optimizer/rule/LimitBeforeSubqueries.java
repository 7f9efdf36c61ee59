package dev.pitwall.planner.optimizer.rule;

import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.DependentJoin;
import dev.pitwall.plan.node.Plan.Limit;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plan.Sort;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.optimizer.query.RowBounds;
import java.util.List;
import java.util.Optional;

/**
 * A subquery in a SELECT list gives each row one value, so a limit can go first, and with it a sort that reads no such value.
 * The subquery then runs for the rows that are kept alone. A join need not keep its rows in order, so they are sorted again.
 */
final class LimitBeforeSubqueries implements Rule {
    @Override
    public Optional<Plan> rewrite(Plan plan) {
        if (!(plan instanceof Limit limit && limit.partition().isEmpty() && limit.input() instanceof Sort sort)) {
            return Optional.empty();
        }
        return lowered(sort.input(), sort.keys(), limit).map(rows -> new Sort(rows, sort.keys()));
    }

    /** The plan with the sort and the limit beneath its lowest subquery that allows it, if there is one. */
    private static Optional<Plan> lowered(Plan plan, List<SortKey> order, Limit limit) {
        if (plan instanceof Project project) {
            return project.orderBeneath(order)
                    .flatMap(keys -> lowered(project.input(), keys, limit))
                    .map(input -> new Project(input, project.assignments()));
        }
        if (!(plan instanceof DependentJoin join
                && keepsEachRowOnce(join)
                && join.left().outputs().containsAll(Lists.map(order, SortKey::column)))) {
            return Optional.empty();
        }
        Plan left = lowered(join.left(), order, limit)
                .orElseGet(() -> new Limit(new Sort(join.left(), order), limit.offset(), limit.count()));
        return Optional.of(Plans.withInputs(join, List.of(left, join.right())));
    }

    private static boolean keepsEachRowOnce(DependentJoin join) {
        return join.kind() == JoinKind.MARK
                || join.kind() == JoinKind.SINGLE
                || (join.kind() == JoinKind.LEFT && RowBounds.atMostOne(join.right()));
    }
}
