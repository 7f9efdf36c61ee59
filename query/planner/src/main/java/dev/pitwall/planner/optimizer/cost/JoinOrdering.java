package dev.pitwall.planner.optimizer.cost;

import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plans;

/** Orders each cluster of joins by cost, and puts the side to be held in memory on the right of every join. */
public final class JoinOrdering {
    private final Estimator estimator;

    public JoinOrdering(Estimator estimator) {
        this.estimator = estimator;
    }

    public Plan apply(Plan plan) {
        if (JoinGraph.canReorder(plan)) {
            JoinGraph graph = new JoinGraph(plan, this::apply, estimator);
            return graph.plan(new JoinSearch(graph).best());
        }
        Plan ordered = Plans.mapInputs(plan, this::apply);
        return ordered instanceof Join join && buildsLeft(join) ? mirrored(join) : ordered;
    }

    private boolean buildsLeft(Join join) {
        return switch (join.hints().buildSide()) {
            case LEFT -> true;
            case RIGHT -> false;
            case CHEAPER -> !join.hints().fixedOrder() && estimator.rows(join.left()) < estimator.rows(join.right());
        };
    }

    /** The same join with its sides swapped, if its kind allows that. */
    public static Join mirrored(Join join) {
        return join.kind()
                .mirrored()
                .map(kind -> new Join(
                        kind, /* left= */ join.right(), /* right= */ join.left(), join.condition(), null, join.hints()))
                .orElse(join);
    }
}
