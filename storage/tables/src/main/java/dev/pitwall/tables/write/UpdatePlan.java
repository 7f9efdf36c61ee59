package dev.pitwall.tables.write;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.store.data.Columns;
import dev.pitwall.tables.rules.Places;
import dev.pitwall.tables.rules.RowRules;
import java.util.BitSet;
import java.util.List;

/**
 * What an update of some columns reads, locks and writes.
 *
 * @param assigned the columns that take the caller's values or their defaults
 * @param onUpdate those that take the value of their ON UPDATE
 * @param written every column whose cell is written
 * @param reads the {@link Columns} that it relies on
 * @param writes the {@link Columns} that it holds alone
 * @param needsOldRow whether it cannot be done from the caller's values alone
 * @param mayMoveRow whether it changes an input of a generated key column
 */
record UpdatePlan(
        List<Integer> assigned,
        List<Integer> onUpdate,
        BitSet written,
        Upkeep upkeep,
        long reads,
        long writes,
        boolean needsOldRow,
        boolean mayMoveRow) {

    /** @param wanted the columns that the caller reads */
    record Shape(BitSet given, BitSet wanted) {}

    static UpdatePlan of(TablePlan plan, Shape shape) {
        RowRules rules = plan.rules();
        BitSet key = plan.key();
        List<Integer> assigned = Lists.filter(
                Places.toList(shape.given),
                place -> !key.get(place) && !rules.column(place).isGenerated());
        List<Integer> onUpdate = Lists.filter(
                Places.toList(plan.everyPlace()),
                place -> rules.column(place).onUpdate().isPresent() && !assigned.isEmpty() && !shape.given.get(place));
        BitSet changed = Places.of(Lists.concat(assigned, onUpdate));
        for (int place : rules.generated()) {
            changed.set(place, changed.intersects(Places.of(rules.inputsOf(place))));
        }
        Upkeep upkeep = Upkeep.ofColumns(plan, changed);
        List<Integer> written = Lists.filter(plan.table().primary().cellPlaces(), changed::get);
        BitSet read = rules.withVirtualInputs(shape.wanted);
        read.or(upkeep.inputs());
        List<Integer> readCells = Lists.filter(plan.table().primary().cellPlaces(), read::get);
        return new UpdatePlan(
                assigned,
                onUpdate,
                Places.of(written),
                upkeep,
                plan.table().lockColumns(readCells),
                plan.table().lockColumns(written),
                upkeep.comparesRows() || !written.containsAll(readCells),
                changed.intersects(key));
    }
}
