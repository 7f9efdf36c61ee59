package dev.pitwall.planner.optimizer.rewrite;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Aggregate;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.plan.node.Renaming;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Gives a value one column all the way up, so that projections that only renamed it no longer stand between joins. */
public final class AliasElimination {
    private AliasElimination() {}

    /** The plan must have no dependent joins, in which a column can be in scope along two paths. */
    public static Plan apply(Plan plan) {
        Map<Column, Column> originals = new HashMap<>();
        collect(plan, originals);
        if (originals.isEmpty()) {
            return plan;
        }
        UnaryOperator<Column> original = column -> originals.getOrDefault(column, column);
        Plan renamed = withoutRepeats(Renaming.rename(plan, original));
        return new Project(
                renamed, Lists.map(plan.outputs(), column -> new Assignment(column, original.apply(column))));
    }

    /** The result's columns are known by their places, so the root need not give them new names. */
    public static Plan withoutFinalRenaming(Plan root) {
        if (!(root instanceof Project project)) {
            return root;
        }
        Set<Column> seen = new HashSet<>(project.outputs());
        List<Assignment> assignments = Lists.map(
                project.assignments(),
                each -> each.value() instanceof Column source
                                && source.type().equals(each.column().type())
                                && seen.add(source)
                        ? Assignment.identity(source)
                        : each);
        Project plain = new Project(project.input(), assignments);
        return plain.outputs().equals(project.input().outputs()) ? project.input() : plain;
    }

    private static void collect(Plan plan, Map<Column, Column> originals) {
        Plans.inputs(plan).forEach(input -> collect(input, originals));
        if (plan instanceof Project project) {
            for (Assignment assignment : project.assignments()) {
                // Struct types that differ in their fields' names count as one for SQL, but not for the result.
                if (assignment.value() instanceof Column source
                        && !assignment.isIdentity()
                        && source.type().equals(assignment.column().type())) {
                    originals.put(assignment.column(), originals.getOrDefault(source, source));
                }
            }
        }
    }

    private static Plan withoutRepeats(Plan original) {
        return switch (Plans.mapInputs(original, AliasElimination::withoutRepeats)) {
            case Project project -> new Project(project.input(), distinct(project.assignments(), Assignment::column));
            case Aggregate a -> new Aggregate(a.input(), distinct(a.keys(), key -> key), a.calls());
            case Plan other -> other;
        };
    }

    private static <T> List<T> distinct(List<T> items, Function<T, Column> column) {
        Set<Column> seen = new HashSet<>();
        return Lists.filter(items, item -> seen.add(column.apply(item)));
    }
}
