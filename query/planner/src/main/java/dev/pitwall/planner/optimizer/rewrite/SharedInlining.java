package dev.pitwall.planner.optimizer.rewrite;

import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plan.SharedScan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.optimizer.query.Query;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts each shared plan that is read only once in the place of its scan, where filters and joins can reach it. */
public final class SharedInlining {
    private SharedInlining() {}

    public static void apply(Query query) {
        Map<Integer, Integer> readers = new HashMap<>();
        for (Plan plan : Lists.concat(Lists.map(query.sharedIds(), query::shared), List.of(query.root()))) {
            Query.idsReadBy(plan).forEach(id -> readers.merge(id, 1, Integer::sum));
        }
        if (readers.containsValue(1)) {
            query.rewrite(plan -> inline(plan, query, readers));
        }
    }

    private static Plan inline(Plan plan, Query query, Map<Integer, Integer> readers) {
        if (!(plan instanceof SharedScan scan) || readers.getOrDefault(scan.id(), 0) != 1) {
            return Plans.mapInputs(plan, input -> inline(input, query, readers));
        }
        List<Assignment> assignments = new ArrayList<>();
        for (int i = 0; i < scan.outputs().size(); i++) {
            assignments.add(new Assignment(scan.outputs().get(i), scan.sources().get(i)));
        }
        return new Project(query.shared(scan.id()), assignments);
    }
}
