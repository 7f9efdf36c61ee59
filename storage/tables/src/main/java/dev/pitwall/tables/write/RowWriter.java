package dev.pitwall.tables.write;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.Condition;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Values;
import dev.pitwall.store.Access;
import dev.pitwall.store.Cursor;
import dev.pitwall.store.Transaction;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Columns;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Write;
import dev.pitwall.tables.format.CommitTimestamps;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.rules.Places;
import dev.pitwall.tables.rules.Probe;
import dev.pitwall.tables.rules.Reference;
import dev.pitwall.tables.rules.RowEvaluator;
import dev.pitwall.tables.rules.RowText;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes the rows of one table for one statement, which ends with {@link #finish}. If any call fails, the statement's
 * writes must be taken back. For one thread.
 *
 * <p>A row is an array of values by place, which this neither keeps nor changes. A set of places says which of them are
 * {@code given}, and another which the caller has {@code wanted} back. A row that is returned is right in its key and
 * in the wanted places, and may be wider than the visible table.
 */
public final class RowWriter {
    private final ReadWriteTransaction transaction;
    private final Transaction rows;
    private final TablePlan plan;
    private final TableLayout table;
    private final IndexLayout primary;
    private final RowEvaluator evaluator;
    private final Obligations obligations;
    private final Quota quota;

    /** What was read since the last write, so that a change right after a lock need not read again. */
    private @Nullable Held held;

    private record Held(Key key, Access access, @Nullable Cells cells) {
        boolean covers(Key other, Access asked) {
            return key.equals(other)
                    && (asked.reads() & ~access.reads()) == 0
                    && (asked.writes() & ~access.writes()) == 0;
        }
    }

    /**
     * @param now for defaults
     * @param strict whether to keep to Cloud Spanner's limits
     */
    public RowWriter(ReadWriteTransaction transaction, int tableId, Timestamp now, boolean strict) {
        this(new Writes(transaction, now, strict), tableId);
    }

    RowWriter(Writes writes, int tableId) {
        transaction = writes.transaction();
        obligations = writes.obligations();
        quota = writes.quota();
        plan = TablePlan.of(transaction.version(), tableId);
        table = plan.table();
        primary = table.primary();
        rows = transaction.viewOf(table);
        evaluator = plan.rules().evaluator(writes.now(), transaction.database().sequences());
    }

    /** The places to give with a row from {@link #withDefaults}. Nobody changes the set. */
    public BitSet allGiven() {
        return plan.everyPlace();
    }

    /** The row that an insert would write, with its defaults and its stored generated columns. */
    public @Nullable Object[] withDefaults(@Nullable Object[] values, BitSet given) {
        @Nullable Object[] row = new Object[plan.rules().width()];
        for (int place = 0; place < row.length; place++) {
            if (given.get(place)) {
                row[place] = values[place];
            } else if (!plan.rules().column(place).isGenerated()) {
                evaluator.fill(row, place);
            }
        }
        evaluator.generate(row, plan.upkeep().generatedAfter());
        return row;
    }

    /** Fails if the table has a row with the key. */
    public @Nullable Object[] insert(@Nullable Object[] values, BitSet given, BitSet wanted) {
        @Nullable Object[] row = withDefaults(values, given);
        validate(row, plan.everyPlace(), plan.upkeep());
        if (read(row, Columns.ALL, Columns.ALL) != null) {
            throw new SqlException(
                            ErrorCode.ALREADY_EXISTS,
                            "Duplicate key: " + RowText.row(table.definition(), row) + " already exists")
                    .as(Condition.DUPLICATE_KEY);
        }
        quota.checkKey(primary, row);
        quota.countMutations(plan.columnsWritten(row, given));
        write(primary, primary.put(row));
        keepUp(plan.upkeep(), null, row);
        return reveal(row, wanted);
    }

    /** The row with this one's key, held alone, or null if there is none. All its stored columns are right. */
    public @Nullable Object @Nullable [] lock(@Nullable Object[] key) {
        return lock(key, Places.NONE);
    }

    /** The same, which prepares for a delete or for any update. */
    public @Nullable Object @Nullable [] lock(@Nullable Object[] key, BitSet wanted) {
        @Nullable Object[] row = read(key, Columns.ALL, Columns.ALL);
        return row == null ? null : reveal(row, wanted);
    }

    /** The row with which this one would collide in a primary or unique index, held alone, or null if there is none. */
    public @Nullable Object @Nullable [] lock(IndexLayout unique, @Nullable Object[] row) {
        if (unique.definition().isEmpty()) {
            return lock(row);
        }
        if (!unique.includes(row)) {
            return null;
        }
        List<@Nullable Object[]> entries =
                Probe.ofUniqueKey(table, unique, row).read(transaction, Columns.NONE, Columns.EXISTENCE, 1);
        return entries.isEmpty() ? null : lock(entries.getFirst());
    }

    /** The row with this one's key, with just the locks that an update of the given columns takes. */
    public @Nullable Object @Nullable [] lockToUpdate(@Nullable Object[] key, BitSet given, BitSet wanted) {
        UpdatePlan update = plan.update(given, wanted);
        @Nullable Object[] row = read(key, update.reads(), update.writes());
        return row == null ? null : reveal(row, wanted);
    }

    /**
     * Changes the row with the key that the values have. Returns it as it now is, or null if there is none.
     *
     * @param defaulted the places that take their defaults. They need not be among the given
     */
    @Nullable
    Object @Nullable [] update(@Nullable Object[] values, BitSet given, BitSet defaulted, BitSet wanted) {
        UpdatePlan update = plan.update(Places.union(given, defaulted), wanted);
        @Nullable Object[] old = read(values, update.reads(), update.writes());
        return old == null ? null : reveal(change(update, old, values, defaulted), wanted);
    }

    /** Like {@link #update}, for a row that the statement has found and locked. It reads the row only if it must. */
    public @Nullable Object @Nullable [] updateFound(
            @Nullable Object[] values, BitSet given, BitSet defaulted, BitSet wanted) {
        UpdatePlan update = plan.update(Places.union(given, defaulted), wanted);
        return update.needsOldRow()
                ? update(values, given, defaulted, wanted)
                : reveal(change(update, Arrays.copyOf(values, plan.rules().width()), values, defaulted), wanted);
    }

    /** Deletes any row with this one's key. */
    public void delete(@Nullable Object[] key) {
        @Nullable Object[] old = lock(key);
        if (old != null) {
            remove(old, true);
        }
        quota.countMutations(1);
    }

    /** Computes the virtual columns among the wanted, in a row that this has returned. Fails if one cannot be read yet. */
    public @Nullable Object[] reveal(@Nullable Object[] row, BitSet wanted) {
        for (int place = wanted.nextSetBit(0); place >= 0; place = wanted.nextSetBit(place + 1)) {
            if (plan.rules().isVirtual(place)) {
                evaluator.generateVirtual(row, place);
            } else if (CommitTimestamps.PENDING.equals(row[place])) {
                throw CommitTimestamps.unreadable(
                        table.definition().name(), plan.rules().column(place).name());
            }
        }
        return row;
    }

    /** Carries out the cascades, and checks the constraints between rows. */
    public void finish() {
        held = null;
        obligations.meetAll();
    }

    /**
     * Completes the key of a row in place. Returns the places that it then has.
     *
     * @param withDefaults whether the key may take defaults, as that of a new row does
     */
    BitSet deriveKey(@Nullable Object[] row, BitSet given, boolean withDefaults) {
        for (int place : plan.keyInputs()) {
            if (!given.get(place) && (withDefaults || plan.key().get(place))) {
                evaluator.fill(row, place);
            }
        }
        return Places.union(given, Places.of(plan.keyInputs()));
    }

    /** Deletes any row with this one's key, and its interleaved children. Foreign keys wait for the row that follows. */
    void makeWayFor(@Nullable Object[] key) {
        @Nullable Object[] old = lock(key);
        if (old != null) {
            remove(old, false);
            obligations.meetImmediate();
        }
    }

    /** Deletes the rows that have an entry in a range of an index, and counts them. */
    int deleteAll(IndexLayout index, KeyRange range, Access access) {
        int count = 0;
        Cursor entries = rows.scan(range, Direction.FORWARD, access);
        for (@Nullable Object[] row = index.nextRow(entries); row != null; row = index.nextRow(entries)) {
            remove(index == primary ? row : requireNonNull(lock(row)), true);
            count++;
        }
        return count;
    }

    /** @param isFinal false if a row with the same key will follow */
    private void remove(@Nullable Object[] old, boolean isFinal) {
        evaluator.generate(old, plan.upkeep().generatedBefore());
        write(primary, primary.delete(old));
        for (IndexLayout index : plan.upkeep().indexes()) {
            moveEntry(index, old, null);
        }
        for (Reference reference : plan.children()) {
            obligations.parentWent(reference, old, reference.cascades() && (isFinal || reference.isInterleaving()));
        }
    }

    private @Nullable Object[] change(
            UpdatePlan update, @Nullable Object[] old, @Nullable Object[] values, BitSet defaulted) {
        evaluator.generate(old, update.upkeep().generatedBefore());
        @Nullable Object[] row = old.clone();
        for (int place : update.assigned()) {
            if (defaulted.get(place)) {
                evaluator.fill(row, place);
            } else {
                row[place] = values[place];
            }
        }
        for (int place : update.onUpdate()) {
            evaluator.applyOnUpdate(row, place);
        }
        evaluator.generate(row, update.upkeep().generatedAfter());
        if (update.mayMoveRow() && !primary.keyOf(old).equals(primary.keyOf(row))) {
            throw new SqlException(
                            ErrorCode.FAILED_PRECONDITION,
                            "The update would change the key of " + RowText.row(table.definition(), old))
                    .because("A key column is generated from a column that it sets.")
                    .hint("Delete the row, and insert another.");
        }
        validate(row, update.written(), update.upkeep());
        quota.countMutations(primary.parts().size() + update.written().cardinality());
        if (!update.written().isEmpty()) {
            write(primary, primary.patch(row, update.written()::get));
        }
        keepUp(update.upkeep(), old, row);
        return row;
    }

    /** Checks what the row alone decides. */
    private void validate(@Nullable Object[] row, BitSet written, Upkeep upkeep) {
        for (int place = written.nextSetBit(0); place >= 0; place = written.nextSetBit(place + 1)) {
            evaluator.checkColumn(row, place, transaction.database().store().clock());
            quota.checkCell(table.definition(), place, row[place]);
            if (CommitTimestamps.PENDING.equals(row[place])) {
                transaction.notePending(table, place, quota.isStrict());
            }
        }
        for (int number : upkeep.checks()) {
            evaluator.check(row, number);
        }
    }

    /** @param old null for a new row */
    private void keepUp(Upkeep upkeep, @Nullable Object @Nullable [] old, @Nullable Object[] row) {
        for (IndexLayout index : upkeep.indexes()) {
            moveEntry(index, old, row);
        }
        for (Reference reference : upkeep.parents()) {
            if (old == null || differ(old, row, reference.child().places())) {
                obligations.childCame(reference, row);
            }
        }
        for (Reference reference : upkeep.children()) {
            if (old != null && differ(old, row, reference.parent().places())) {
                obligations.parentWent(reference, old, false);
            }
        }
    }

    private void moveEntry(IndexLayout index, @Nullable Object @Nullable [] old, @Nullable Object @Nullable [] row) {
        Write before = old != null && index.includes(old) ? index.delete(old) : null;
        Write after = row != null && index.includes(row) ? index.put(row) : null;
        boolean stays = before != null && after != null && before.key().equals(after.key());
        if (before != null && !stays) {
            quota.countMutations(1);
            write(index, before);
        }
        if (row != null && after != null && !(stays && index.cellPlaces().isEmpty())) {
            quota.checkKey(index, row);
            quota.countMutations(1);
            write(index, after);
            if (!stays && index.uniqueParts() < index.parts().size()) {
                obligations.uniqueKeyCame(Probe.ofUniqueKey(table, index, row));
            }
        }
    }

    private @Nullable Object @Nullable [] read(@Nullable Object[] key, long reads, long writes) {
        Probe probe = Probe.of(table, primary, primary.keyValues(key));
        Access access = probe.access(reads, writes);
        if (held == null || !held.covers(probe.prefix(), access)) {
            held = new Held(probe.prefix(), access, rows.read(probe.prefix(), access));
        }
        return held.cells == null ? null : primary.decode(held.key, held.cells);
    }

    private void write(IndexLayout index, Write write) {
        held = null;
        rows.write(index.id(), write);
        quota.checkCommitSize(rows);
    }

    private static boolean differ(@Nullable Object[] old, @Nullable Object[] row, List<Integer> places) {
        for (int place : places) {
            if (Values.compare(old[place], row[place]) != 0) {
                return true;
            }
        }
        return false;
    }
}
