package dev.pitwall.engine.change;

import dev.pitwall.engine.change.RowSource.Found;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.planner.analyzer.AnalyzedChange;
import dev.pitwall.planner.analyzer.AnalyzedChange.Kind;
import dev.pitwall.tables.rules.Places;
import dev.pitwall.tables.write.RowWriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An UPDATE or DELETE for rows whose keys are known. It locks and reads each, and tests the whole WHERE clause on it.
 *
 * @param key where the parts of a key go in a row
 * @param read the places that the program reads
 * @param written those that an update sets
 */
record KeyLookup(Placement key, RowEffect effect, BitSet read, BitSet written, RowProgram program) {
    static KeyLookup of(AnalyzedChange change, Function<LogicalQuery, PhysicalPlan> optimizer) {
        int width = change.table().columns().size();
        AnalyzedChange.Effect effect = change.effects().getFirst();
        return new KeyLookup(
                new Placement(change.table().key(), width),
                RowEffect.of(effect),
                RowProgram.inputsOf(change.query().root()),
                Places.of(effect.written()),
                RowProgram.of(change.query(), new Placement(change.places(), width), optimizer));
    }

    List<Found> find(List<@Nullable Object[]> keys, RowWriter writer, Run run) {
        List<@Nullable Object[]> rows = new ArrayList<>(keys.size());
        for (@Nullable Object[] each : keys) {
            @Nullable
            Object[] row =
                    effect.kind() == Kind.DELETE ? writer.lock(each, read) : writer.lockToUpdate(each, written, read);
            if (row != null) {
                rows.add(row);
            }
        }
        List<Found> found = new ArrayList<>(rows.size());
        for (@Nullable Object[] row : program.apply(rows, run)) {
            found.add(new Found(effect, row));
        }
        return found;
    }
}
