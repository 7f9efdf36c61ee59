package dev.pitwall.engine.change;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.plan.node.Plan;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A row query that is ready to be fed rows in the place of its leaf. Safe for many threads. */
sealed interface RowProgram permits InterpretedProgram, PlannedProgram {
    static RowProgram of(LogicalQuery query, Placement outputs, Function<LogicalQuery, PhysicalPlan> optimizer) {
        return RowQueries.hasSubquery(query.root())
                ? new PlannedProgram(query, outputs, optimizer)
                : new InterpretedProgram(query.root(), outputs);
    }

    /** The places among the leaf's columns of those that the query reads. The others may hold anything. */
    static BitSet inputsOf(Plan root) {
        return inputsOf(root, _ -> true);
    }

    /** Those that it does more with than copy. */
    static BitSet operandsOf(Plan root) {
        return inputsOf(root, assignment -> !(assignment.value() instanceof Column));
    }

    private static BitSet inputsOf(Plan root, Predicate<Assignment> counts) {
        List<Plan> chain = RowQueries.chain(root);
        Set<Column> read = new HashSet<>();
        for (Plan step : chain) {
            if (step instanceof Plan.Filter filter) {
                Expressions.addColumns(filter.condition(), read);
            } else if (step instanceof Plan.Project project) {
                Lists.filter(project.assignments(), each -> !each.isIdentity() && counts.test(each))
                        .forEach(each -> Expressions.addColumns(each.value(), read));
            }
        }
        List<Column> leaf = chain.getFirst().outputs();
        BitSet places = new BitSet();
        for (int place = 0; place < leaf.size(); place++) {
            places.set(place, read.contains(leaf.get(place)));
        }
        return places;
    }

    /** A new row for each that passes the filters, in no certain order. */
    List<@Nullable Object[]> apply(List<@Nullable Object[]> rows, Run run);
}
