package dev.pitwall.planner.optimizer.rewrite;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Aggregate;
import dev.pitwall.plan.node.Plan.DependentJoin;
import dev.pitwall.plan.node.Plan.Expand;
import dev.pitwall.plan.node.Plan.HashJoin;
import dev.pitwall.plan.node.Plan.Limit;
import dev.pitwall.plan.node.Plan.LookupJoin;
import dev.pitwall.plan.node.Plan.MergeJoin;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plan.Rows;
import dev.pitwall.plan.node.Plan.Scan;
import dev.pitwall.plan.node.Plan.SharedScan;
import dev.pitwall.plan.node.Plan.Sort;
import dev.pitwall.plan.node.Plan.TopN;
import dev.pitwall.plan.node.Plan.Union;
import dev.pitwall.plan.node.Plan.Unnest;
import dev.pitwall.plan.node.Plan.Window;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.plan.node.WindowCall;
import dev.pitwall.planner.optimizer.query.Query;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Drops the columns that nothing reads, and whatever computed them. */
public final class ColumnPruning {
    private final Map<Integer, Set<Column>> neededOfShared = new HashMap<>();

    private ColumnPruning() {}

    public static void apply(Query query) {
        ColumnPruning pruning = new ColumnPruning();
        List<Integer> sharedIds = query.sharedIds();
        query.setRoot(pruning.exactly(query.root(), query.root().outputs()));
        for (int id : sharedIds.reversed()) {
            Plan plan = query.shared(id);
            Set<Column> needed = pruning.neededOfShared.getOrDefault(id, Set.of());
            query.setShared(id, pruning.exactly(plan, Lists.filter(plan.outputs(), needed::contains)));
        }
    }

    private Plan exactly(Plan plan, List<Column> columns) {
        return Plans.restricted(prune(plan, new HashSet<>(columns)), columns);
    }

    /** For an input whose rows are kept in memory, where a column too many costs more than a projection. */
    private Plan only(Plan plan, Set<Column> needed) {
        Plan pruned = prune(plan, needed);
        return Plans.restricted(pruned, Lists.filter(pruned.outputs(), needed::contains));
    }

    /** A plan that has those of its columns that are needed, and perhaps others. */
    private Plan prune(Plan plan, Set<Column> needed) {
        Plan node = withOnlyNeeded(plan, needed);
        Set<Column> read = Plans.readColumns(node);
        if (!(node instanceof Project
                || node instanceof Aggregate
                || node instanceof Expand
                || node instanceof Union)) {
            read.addAll(needed);
        }
        return switch (node) {
            case Project project
            when project.assignments().stream().allMatch(Assignment::isIdentity) ->
                Plans.restricted(prune(project.input(), read), project.outputs());
            case Sort _, TopN _, Limit _, Window _ -> Plans.mapInputs(node, input -> only(input, read));
            case HashJoin _, MergeJoin _ -> {
                List<Plan> sides = Plans.inputs(node);
                yield Plans.withInputs(node, List.of(prune(sides.getFirst(), read), only(sides.getLast(), read)));
            }
            case DependentJoin join -> {
                Plan right = prune(join.right(), read);
                read.addAll(Plans.freeColumns(right));
                yield Plans.withInputs(join, List.of(prune(join.left(), read), right));
            }
            case Union union -> {
                Iterator<List<Column>> sources = union.sources().iterator();
                yield Plans.mapInputs(union, input -> prune(input, new HashSet<>(sources.next())));
            }
            default -> Plans.mapInputs(node, input -> prune(input, read));
        };
    }

    /** The node, over the same inputs, without what it alone would add and nobody needs. */
    private Plan withOnlyNeeded(Plan plan, Set<Column> needed) {
        Picker picker = new Picker(plan.outputs(), needed);
        return switch (plan) {
            case Scan s -> s.withColumns(picker.pick(s.outputs()), picker.pick(s.ordinals()));
            case Rows rows -> new Rows(picker.pick(rows.outputs()), Lists.map(rows.rows(), picker::pick));
            case SharedScan scan -> {
                List<Column> sources = picker.pick(scan.sources());
                neededOfShared.computeIfAbsent(scan.id(), _ -> new HashSet<>()).addAll(sources);
                yield new SharedScan(scan.id(), picker.pick(scan.outputs()), sources);
            }
            case Project project -> new Project(project.input(), picker.pick(project.assignments()));
            case Expand e -> new Expand(e.input(), picker.pick(e.outputs()), Lists.map(e.variants(), picker::pick));
            case Union u -> new Union(u.inputs(), picker.pick(u.outputs()), Lists.map(u.sources(), picker::pick));
            case Aggregate a ->
                new Aggregate(a.input(), a.keys(), Lists.filter(a.calls(), call -> needed.contains(call.output())));
            case Window w -> {
                List<WindowCall> calls = Lists.filter(w.calls(), call -> needed.contains(call.output()));
                yield calls.isEmpty()
                        ? withOnlyNeeded(w.input(), needed)
                        : new Window(w.input(), w.partition(), w.order(), calls);
            }
            case Unnest u
            when u.offset() != null && !needed.contains(u.offset()) ->
                new Unnest(u.input(), u.array(), u.element(), null, u.outer());
            case HashJoin j ->
                new HashJoin(j.kind(), j.left(), j.right(), j.keys(), j.residual(), j.mark(), picker.pick(j.outputs()));
            case MergeJoin join -> join.with(join.left(), join.right(), picker.pick(join.outputs()));
            case LookupJoin join -> {
                Set<Column> read = Plans.readColumns(join);
                read.addAll(needed);
                yield join.with(join.input(), (Scan) withOnlyNeeded(join.right(), read), picker.pick(join.outputs()));
            }
            default -> plan;
        };
    }

    /** Picks from a list that has an item for each of a node's outputs. */
    private record Picker(List<Column> outputs, Set<Column> needed) {
        <T> List<T> pick(List<T> items) {
            return IntStream.range(0, items.size())
                    .filter(i -> needed.contains(outputs.get(i)))
                    .mapToObj(items::get)
                    .toList();
        }
    }
}
