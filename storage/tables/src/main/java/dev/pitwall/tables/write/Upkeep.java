package dev.pitwall.tables.write;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.rules.Places;
import dev.pitwall.tables.rules.Reference;
import dev.pitwall.tables.rules.RowRules;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The work that follows from a change to some columns of a row.
 *
 * @param checks by number
 * @param parents the references that the columns make
 * @param children the references to the columns
 * @param inputs every column that all this and {@code generatedAfter} read, the virtual ones too
 * @param generatedBefore the virtual columns to compute in the row as it was, in order
 * @param generatedAfter the columns to compute in the row as it will be, in order
 */
record Upkeep(
        List<IndexLayout> indexes,
        List<Integer> checks,
        List<Reference> parents,
        List<Reference> children,
        BitSet inputs,
        List<Integer> generatedBefore,
        List<Integer> generatedAfter) {

    static Upkeep ofWholeRow(TablePlan plan) {
        return of(plan, _ -> true);
    }

    /** @param changed with the generated columns that change in turn */
    static Upkeep ofColumns(TablePlan plan, BitSet changed) {
        return of(plan, changed::intersects);
    }

    /** Whether it depends on what the changed columns held before. */
    boolean comparesRows() {
        return !indexes.isEmpty() || !parents.isEmpty() || !children.isEmpty();
    }

    private static Upkeep of(TablePlan plan, Predicate<BitSet> isTouched) {
        RowRules rules = plan.rules();
        BitSet inputs = new BitSet();
        Predicate<Collection<Integer>> needed = places -> {
            BitSet read = Places.of(places);
            boolean touched = isTouched.test(read);
            if (touched) {
                inputs.or(read);
            }
            return touched;
        };
        List<IndexLayout> indexes = Lists.filter(plan.table().secondaries(), index -> needed.test(index.inputs()));
        List<Reference> parents =
                Lists.filter(plan.parents(), it -> needed.test(it.child().places()));
        List<Reference> children =
                Lists.filter(plan.children(), it -> needed.test(it.parent().places()));
        List<Integer> generatedBefore = rules.virtualAmong(inputs);
        List<Integer> checks = Lists.filter(
                IntStream.range(0, rules.table().checks().size()).boxed().toList(),
                number -> needed.test(rules.inputsOfCheck(number)));
        // A virtual column that nothing here reads is not computed, so a write cannot fail on it.
        List<Integer> stored =
                Lists.filter(rules.generated(), place -> !rules.isVirtual(place) && needed.test(rules.inputsOf(place)));
        List<Integer> virtual = rules.virtualAmong(inputs);
        return new Upkeep(
                indexes,
                checks,
                parents,
                children,
                rules.withVirtualInputs(inputs),
                generatedBefore,
                Lists.filter(rules.generated(), place -> stored.contains(place) || virtual.contains(place)));
    }
}
