package dev.pitwall.tables.read;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.Invariants;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.store.Access;
import dev.pitwall.store.View;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.Row;
import dev.pitwall.tables.layout.DatabaseLayout;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.rules.RowEvaluator;
import dev.pitwall.tables.rules.RowRules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How to get some columns of one table from the entries of one of its indexes. Each is in the entry, or in the table's own
 * row, which takes a back join, or is computed from that row. Safe for many threads.
 */
final class TableColumns {
    private final TableLayout table;
    private final IndexLayout index;
    private final RowRules rules;
    private final List<Whereabouts> columns = new ArrayList<>();
    private final EntryFormat entryFormat;
    private final EntryFormat rowFormat;
    private final Access entryAccess;
    private final Access rowAccess;

    /** Whether each entry's row is fetched, if only to lock it. */
    private final boolean fetchesAll;

    private final boolean beyondEntries;

    private enum Home {
        ENTRY,
        ROW,
        COMPUTED
    }

    /**
     * @param position among the columns of its home's format, or if it is computed, its place in the table
     * @param ofZeros where to find the sign of a float's zero, which a key does not keep
     */
    private record Whereabouts(
            Home home, int position, @Nullable Whereabouts ofZeros) {}

    TableColumns(DatabaseLayout database, TableLayout table, IndexLayout index, Locking locking, List<Integer> places) {
        this.table = table;
        this.index = index;
        this.rules = RowRules.of(database, table.id());
        List<Integer> inEntry = new ArrayList<>();
        List<Integer> inRow = new ArrayList<>();
        Set<Integer> inputs = new HashSet<>();
        IntFunction<Whereabouts> beyondEntry = place -> {
            if (!holds(table.primary(), place)) {
                inputs.addAll(rules.storedInputs(place));
                return new Whereabouts(Home.COMPUTED, place, null);
            }
            inRow.add(place);
            return new Whereabouts(Home.ROW, inRow.size() - 1, null);
        };
        for (int place : places) {
            if (holds(index, place)) {
                boolean losesSign = ScalarType.isFloat(
                                table.definition().columns().get(place).type())
                        && index.partOf(place) >= 0
                        && table.primary().partOf(place) < 0;
                columns.add(new Whereabouts(Home.ENTRY, inEntry.size(), losesSign ? beyondEntry.apply(place) : null));
                inEntry.add(place);
            } else {
                columns.add(beyondEntry.apply(place));
            }
        }
        entryFormat = new EntryFormat(table.definition(), index, inEntry);
        rowFormat = new EntryFormat(table.definition(), table.primary(), inRow);
        inputs.addAll(isPrimary() || locking.allRead() ? places : inRow);
        rowAccess = locking.onRows(table, inputs);
        entryAccess = isPrimary() ? rowAccess : locking.onEntries(table, index, inEntry);
        fetchesAll = !isPrimary() && !locking.equals(Locking.SHARED);
        beyondEntries = inEntry.size() < places.size();
    }

    static boolean holds(IndexLayout index, int place) {
        return index.partOf(place) >= 0 || index.cellPlaces().contains(place);
    }

    IndexLayout index() {
        return index;
    }

    Access entryAccess() {
        return entryAccess;
    }

    /** Whether reading a batch can take more memory than its entries do. */
    boolean goesBeyondEntries() {
        return beyondEntries;
    }

    /** @param taken is told the bytes of the rows that are fetched and the values that are computed */
    Reader newReader(View view, LongConsumer taken) {
        return new Reader(view, taken);
    }

    private boolean isPrimary() {
        return index.definition().isEmpty();
    }

    /** Holds a batch of entries, and reads their columns. For one thread. */
    final class Reader {
        private final View view;
        private final LongConsumer taken;
        private final List<Row> entries = new ArrayList<>();
        private final DecodedRows fromEntries = new DecodedRows(entryFormat, entries::get);
        private final @Nullable DecodedRows fromRows = isPrimary() ? null : new DecodedRows(rowFormat, this::rowAt);
        private final List<@Nullable Row> fetched = new ArrayList<>();

        private Reader(View view, LongConsumer taken) {
            this.view = view;
            this.taken = taken;
        }

        void clear() {
            entries.clear();
            fetched.clear();
        }

        void add(Row entry) {
            entries.add(entry);
            if (!isPrimary()) {
                fetched.add(fetchesAll ? fetch(entry) : null);
            }
        }

        /** Says that no more entries come in this batch. */
        void seal() {
            fromEntries.startBatch(entries.size());
            if (fromRows != null) {
                fromRows.startBatch(entries.size());
            }
        }

        /** @param column among the places that were asked for */
        Vector read(int column, int[] rows, int count) {
            Whereabouts where = columns.get(column);
            Vector values = read(where, rows, count);
            return where.ofZeros() == null ? values : withSignedZeros(values, where.ofZeros(), rows);
        }

        private Vector withSignedZeros(Vector values, Whereabouts exact, int[] rows) {
            IntPredicate isZero = i -> values.get(i) instanceof Number number && number.doubleValue() == 0;
            int[] zeros = IntStream.range(0, values.size()).filter(isZero).toArray();
            if (zeros.length == 0) {
                return values;
            }
            VectorBuilder both = VectorBuilder.of(values.type());
            both.append(values);
            both.append(read(exact, Rows.gather(rows, zeros, zeros.length), zeros.length));
            int[] picks = Rows.range(0, values.size());
            for (int i = 0; i < zeros.length; i++) {
                picks[zeros[i]] = values.size() + i;
            }
            return both.build().select(picks, picks.length);
        }

        private Vector read(Whereabouts where, int[] rows, int count) {
            return switch (where.home()) {
                case ENTRY -> fromEntries.read(where.position(), rows, count);
                case ROW -> requireNonNull(fromRows).read(where.position(), rows, count);
                case COMPUTED -> compute(where.position(), rows, count);
            };
        }

        private Vector compute(int place, int[] rows, int count) {
            VectorBuilder values =
                    VectorBuilder.of(table.definition().columns().get(place).type());
            RowEvaluator evaluator = rules.evaluator();
            for (int i = 0; i < count; i++) {
                Checkpoint.check();
                Row stored = rowAt(rows[i]);
                @Nullable Object[] row = requireNonNull(table.primary().decode(stored.key(), stored.cells()));
                evaluator.generateVirtual(row, place);
                long before = values.variableBytes();
                values.appendValue(row[place]);
                taken.accept(values.variableBytes() - before);
            }
            return values.build();
        }

        private Row rowAt(int row) {
            Row known = isPrimary() ? entries.get(row) : fetched.get(row);
            if (known == null) {
                known = fetch(entries.get(row));
                fetched.set(row, known);
            }
            return known;
        }

        private Row fetch(Row entry) {
            IndexLayout primary = table.primary();
            Key key = primary.keyOf(requireNonNull(index.decode(entry.key(), Cells.NONE)));
            Cells cells = view.read(key, rowAccess);
            Invariants.check(cells != null, "an index's entry has a row in its table");
            taken.accept(requireNonNull(cells).length());
            return new Row(key, cells);
        }
    }
}
