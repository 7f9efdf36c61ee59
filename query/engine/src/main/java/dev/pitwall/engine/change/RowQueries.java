package dev.pitwall.engine.change;

import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import java.util.ArrayList;
import java.util.List;

/** Takes apart a row query, which is filters and projections over one leaf. */
final class RowQueries {
    private RowQueries() {}

    private static boolean isStep(Plan plan) {
        return plan instanceof Plan.Filter || plan instanceof Plan.Project;
    }

    /** The leaf, and then each step above it. */
    static List<Plan> chain(Plan root) {
        List<Plan> nodes = new ArrayList<>(List.of(root));
        while (isStep(nodes.getLast())) {
            nodes.add(((Plan.Unary) nodes.getLast()).input());
        }
        return nodes.reversed();
    }

    static Plan withLeaf(Plan plan, Plan leaf) {
        return isStep(plan) ? Plans.mapInputs(plan, input -> withLeaf(input, leaf)) : leaf;
    }

    static boolean hasSubquery(Plan root) {
        return !Plans.subqueries(root).isEmpty();
    }
}
