package dev.pitwall.engine.change;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.change.RowSource.Found;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.planner.analyzer.AnalyzedChange;
import dev.pitwall.planner.analyzer.AnalyzedChange.Kind;
import dev.pitwall.store.data.Key;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.read.StoredTable;
import dev.pitwall.tables.write.RowWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Inserts rows whose keys may be taken: OR IGNORE, OR UPDATE and ON CONFLICT. Safe for many threads. */
final class Conflicts {
    private final TableLayout table;
    private final List<IndexLayout> arbiters;
    private final @Nullable Update update;

    /**
     * @param existing the places that the program reads of the row that is there
     * @param excluded those of the other row that need computing or checking first. A pending commit timestamp may be copied
     */
    private record Update(RowEffect effect, BitSet existing, BitSet excluded, RowProgram program) {}

    private Conflicts(TableLayout table, List<IndexLayout> arbiters, @Nullable Update update) {
        this.table = table;
        this.arbiters = arbiters;
        this.update = update;
    }

    static Conflicts of(
            AnalyzedChange change,
            AnalyzedChange.Conflict conflict,
            boolean strict,
            Function<LogicalQuery, PhysicalPlan> optimizer) {
        if (!(change.table() instanceof StoredTable table)) {
            throw SqlException.invalid(
                            "No row can conflict with one of " + change.table().name())
                    .at(conflict.span())
                    .because("A temporary table has no key.")
                    .hint("MERGE matches rows by any condition.");
        }
        List<IndexLayout> arbiters;
        try {
            arbiters = Arbiters.of(table.layout(), conflict.arbiter());
        } catch (SqlException failure) {
            throw failure.at(conflict.span());
        }
        if (strict && Arbiters.isNullFiltered(arbiters.getFirst())) {
            throw SqlException.notInSpanner("ON CONFLICT with a null-filtered index")
                    .at(conflict.span());
        }
        return new Conflicts(
                table.layout(),
                arbiters,
                conflict.update().map(each -> updateOf(table, each, optimizer)).orElse(null));
    }

    private static Update updateOf(
            StoredTable table, AnalyzedChange.Resolution resolution, Function<LogicalQuery, PhysicalPlan> optimizer) {
        int width = table.columns().size();
        BitSet read = RowProgram.inputsOf(resolution.query().root());
        BitSet excluded = RowProgram.operandsOf(resolution.query().root()).get(width, 2 * width);
        read.get(width, 2 * width).stream().filter(table::isGenerated).forEach(excluded::set);
        return new Update(
                RowEffect.of(resolution.effect()),
                read.get(0, width),
                excluded,
                RowProgram.of(resolution.query(), new Placement(resolution.places(), width), optimizer));
    }

    String keyNames() {
        return String.join(
                ", ", Lists.map(arbiters, key -> key.definition().isEmpty() ? "the primary key" : key.name()));
    }

    void insert(List<Found> rows, RowWriter writer, Outcome outcome, Run run) {
        if (update != null) {
            insertOrUpdate(update, rows, writer, outcome, run);
            return;
        }
        for (Found row : rows) {
            run.pace();
            @Nullable
            Object[] whole = writer.withDefaults(row.values(), row.effect().given());
            if (!isTaken(whole, writer)) {
                insert(whole, writer, outcome);
            }
        }
    }

    private boolean isTaken(@Nullable Object[] row, RowWriter writer) {
        for (IndexLayout arbiter : arbiters) {
            if (writer.lock(arbiter, row) != null) {
                return true;
            }
        }
        return false;
    }

    /** Every update is computed before anything is written, so that it reads the table as it was. */
    private void insertOrUpdate(Update how, List<Found> rows, RowWriter writer, Outcome outcome, Run run) {
        IndexLayout arbiter = arbiters.getFirst();
        Set<Key> seen = new HashSet<>();
        List<@Nullable Object[]> proposed = new ArrayList<>(rows.size());
        List<@Nullable Key> obstacles = new ArrayList<>(rows.size());
        List<@Nullable Object[]> pairs = new ArrayList<>();
        for (Found row : rows) {
            run.pace();
            @Nullable
            Object[] whole = writer.withDefaults(row.values(), row.effect().given());
            if (rows.size() > 1) {
                refuseRepeat(arbiter, whole, seen);
            }
            @Nullable Object[] existing = writer.lock(arbiter, whole);
            proposed.add(whole);
            obstacles.add(existing == null ? null : table.primary().keyOf(existing));
            if (existing != null) {
                pairs.add(pair(writer.reveal(existing, how.existing()), writer.reveal(whole, how.excluded())));
                run.hold(pairs.getLast());
            }
        }
        Map<Key, @Nullable Object[]> updates = new HashMap<>();
        for (@Nullable Object[] values : how.program().apply(pairs, run)) {
            updates.put(table.primary().keyOf(values), values);
        }
        for (int i = 0; i < rows.size(); i++) {
            run.pace();
            Key obstacle = obstacles.get(i);
            if (obstacle == null) {
                insert(proposed.get(i), writer, outcome);
            } else if (updates.containsKey(obstacle)) {
                update(how.effect(), updates.get(obstacle), writer, outcome);
            }
        }
    }

    private void refuseRepeat(IndexLayout arbiter, @Nullable Object[] row, Set<Key> seen) {
        List<@Nullable Object> key = arbiter.uniqueValues(row);
        if (arbiter.includes(row) && !seen.add(arbiter.prefix(key))) {
            throw SqlException.invalid("The statement would write a row of "
                            + table.definition().name() + " twice")
                    .because("Two of its rows have " + key + " in " + keyNames() + ".");
        }
    }

    private @Nullable Object[] pair(@Nullable Object[] existing, @Nullable Object[] excluded) {
        int width = table.definition().columns().size();
        @Nullable Object[] pair = Arrays.copyOf(existing, 2 * width);
        System.arraycopy(excluded, 0, pair, width, width);
        return pair;
    }

    private static void insert(@Nullable Object[] whole, RowWriter writer, Outcome outcome) {
        outcome.add(Kind.INSERT, writer.insert(whole, writer.allGiven(), outcome.wanted()));
    }

    /** An INSERT OR UPDATE of nothing but the key counts its row, and sets off no ON UPDATE. */
    private static void update(RowEffect effect, @Nullable Object[] values, RowWriter writer, Outcome outcome) {
        if (effect.given().isEmpty() && effect.defaulted().isEmpty()) {
            outcome.add(Kind.UPDATE, requireNonNull(writer.lock(values, outcome.wanted())));
        } else {
            StoredChange.write(effect, values, writer, outcome);
        }
    }
}
