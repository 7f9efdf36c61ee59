package dev.pitwall.tables.write;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.store.Access;
import dev.pitwall.store.data.Columns;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.rules.Places;
import dev.pitwall.tables.rules.RowRules;
import dev.pitwall.tables.rules.RowText;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies the mutations of one commit. */
public final class Mutations {
    private final ReadWriteTransaction transaction;
    private final Writes writes;

    private Mutations(ReadWriteTransaction transaction, Writes writes) {
        this.transaction = transaction;
        this.writes = writes;
    }

    /**
     * Applies them in order, as the last thing before the commit. An interleaved row needs its parent at once. Unique
     * indexes and foreign keys need hold only after the last. If it fails, the transaction must be rolled back.
     *
     * @param now for defaults
     * @param strict whether to keep to Cloud Spanner's limits
     */
    public static void apply(
            ReadWriteTransaction transaction, List<Mutation> mutations, Timestamp now, boolean strict) {
        Mutations applying = new Mutations(transaction, new Writes(transaction, now, strict));
        for (Mutation mutation : mutations) {
            MutationTarget target = MutationTarget.of(transaction.version().visible(), mutation.table());
            switch (mutation) {
                case Mutation.Write write -> applying.write(target, write);
                case Mutation.Delete delete -> applying.delete(target, delete.keys());
            }
        }
        applying.writes.obligations().meetAll();
    }

    private void write(MutationTarget target, Mutation.Write mutation) {
        TablePlan plan = TablePlan.of(transaction.version(), target.id());
        List<Integer> places = target.placesOf(mutation.columns());
        BitSet given = Places.of(places);
        checkColumns(plan, mutation.kind(), given);
        for (List<@Nullable Object> values : mutation.rows()) {
            Checkpoint.check();
            RowWriter writer = writes.to(target.id());
            @Nullable Object[] row = target.row(plan.rules().width(), places, values);
            switch (mutation.kind()) {
                case INSERT -> writer.insert(row, given, Places.NONE);
                case UPDATE -> {
                    writer.deriveKey(row, given, false);
                    if (writer.update(row, given, Places.NONE, Places.NONE) == null) {
                        throw new SqlException(
                                ErrorCode.NOT_FOUND,
                                "Cannot update " + RowText.row(plan.rules().table(), row) + ", which is not there");
                    }
                }
                case INSERT_OR_UPDATE -> {
                    BitSet known = writer.deriveKey(row, given, true);
                    if (writer.update(row, given, Places.NONE, Places.NONE) == null) {
                        writer.insert(row, known, Places.NONE);
                    }
                }
                case REPLACE -> {
                    BitSet known = writer.deriveKey(row, given, true);
                    writer.makeWayFor(row);
                    writer.insert(row, known, Places.NONE);
                }
            }
            writes.obligations().meetImmediate();
        }
    }

    private void delete(MutationTarget target, KeySet keys) {
        for (List<@Nullable Object> key : keys.keys()) {
            Checkpoint.check();
            writes.to(target.id()).delete(target.rowWithKey(key));
        }
        for (KeySet.Range range : keys.ranges()) {
            target.checkBound(range.start());
            target.checkBound(range.end());
            IndexLayout primary =
                    TablePlan.of(transaction.version(), target.id()).table().primary();
            writes.quota().countMutations(1);
            writes.to(target.id())
                    .deleteAll(
                            primary,
                            range.in(primary),
                            Access.reading(primary.id(), Columns.ALL).toWrite(Columns.ALL));
        }
        writes.obligations().meetImmediate();
    }

    /** Checks what does not depend on the values, or on whether the rows are there. */
    private static void checkColumns(TablePlan plan, Mutation.Kind kind, BitSet given) {
        RowRules rules = plan.rules();
        boolean updates = kind == Mutation.Kind.UPDATE;
        for (int place = 0; place < rules.width(); place++) {
            ColumnSchema column = rules.column(place);
            boolean namesRow = updates && plan.key().get(place);
            if (given.get(place)) {
                if (column.isGenerated() && !namesRow) {
                    throw refusal("A mutation cannot write the generated column ", rules, place);
                }
            } else if (namesRow
                    && !(column.isGenerated() && rules.inputsOf(place).stream().allMatch(given::get))) {
                throw refusal("An update mutation must give the key column ", rules, place);
            } else if (!updates && column.notNull() && column.filling() == ColumnSchema.Filling.NULL) {
                throw refusal("The mutation must give the NOT NULL column ", rules, place);
            }
        }
    }

    private static SqlException refusal(String message, RowRules rules, int place) {
        return new SqlException(ErrorCode.FAILED_PRECONDITION, message + RowText.column(rules.table(), place));
    }
}
