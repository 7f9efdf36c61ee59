package dev.pitwall.tables.statistics;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.source.TableStatistics;
import dev.pitwall.store.Retention;
import dev.pitwall.store.Snapshot;
import dev.pitwall.store.Store;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.Write;
import dev.pitwall.tables.layout.CatalogJson;
import dev.pitwall.tables.layout.CatalogKeys;
import dev.pitwall.tables.layout.DatabaseLayout;
import dev.pitwall.tables.layout.Statistics;
import dev.pitwall.tables.layout.TableLayout;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;

/** Gathers, stores and serves the statistics of one database. Safe for many threads. */
public final class DatabaseStatistics implements Statistics {
    /** Scans that nobody asked for take at most one part in this many of a thread's time. */
    private static final int REST_FACTOR = 20;

    private final Store store;
    private final Key database;

    /** By the id of the table's primary index. */
    private final Map<Integer, Tally> tallies = new ConcurrentHashMap<>();

    private final AtomicLong generation = new AtomicLong();
    private volatile DatabaseLayout layout;

    private long restUntilNanos = System.nanoTime();

    /** Reads what is stored for the tables of a schema. */
    public DatabaseStatistics(Store store, Snapshot snapshot, DatabaseLayout layout) {
        this.store = store;
        this.database = layout.prefix();
        this.layout = layout;
        for (TableSchema table : tables()) {
            Cells stored = snapshot.read(keyOf(table));
            tallies.put(
                    table.primaryIndex(),
                    new Tally(stored == null ? Tally.State.NEW : CatalogJson.read(stored, Tally.State.class)));
        }
    }

    @Override
    public TableStatistics of(TableLayout table) {
        Tally tally = tallies.get(table.primary().id());
        return tally == null ? TableStatistics.UNKNOWN : tally.estimates(table.definition());
    }

    @Override
    public long generation() {
        return generation.get();
    }

    @Override
    public void count(Write write, int index) {
        Tally tally = tallies.get(index);
        if (tally != null && tally.count(write.kind())) {
            generation.incrementAndGet();
        }
    }

    /** Takes on the tables of a new schema, and forgets those that are gone. */
    public void follow(DatabaseLayout next) {
        layout = next;
        Set<Integer> indexes = new HashSet<>(Lists.map(tables(), TableSchema::primaryIndex));
        tallies.keySet().retainAll(indexes);
        indexes.forEach(index -> tallies.computeIfAbsent(index, _ -> new Tally(Tally.State.NEW)));
    }

    /** Takes the summary of a table that is about to appear. Returns the write that stores it. */
    public Write introduce(TableSchema table, Summary summary) {
        Tally tally = new Tally(new Tally.State(Optional.of(summary), Tally.Drift.NONE));
        tallies.put(table.primaryIndex(), tally);
        return CatalogJson.put(keyOf(table), tally.toSave());
    }

    /** Scans every table, without locks. */
    public void analyze() {
        forEachTable(this::gather);
    }

    /** Scans the tables that have changed much, and saves the counts of those that have changed somewhat. */
    public synchronized void refresh() {
        long start = System.nanoTime();
        if (start - restUntilNanos < 0) {
            return;
        }
        forEachTable((table, tally) -> {
            if (tally.isStale()) {
                gather(table, tally);
            } else if (tally.isWorthSaving()) {
                save(table, tally);
            }
        });
        restUntilNanos = start + REST_FACTOR * (System.nanoTime() - start);
    }

    /** Before closing, so that the changes of many short runs add up. */
    public void saveCounts() {
        forEachTable((table, tally) -> {
            if (tally.unsavedChanges() > 0) {
                save(table, tally);
            }
        });
    }

    private void forEachTable(BiConsumer<TableLayout, Tally> action) {
        DatabaseLayout known = layout;
        for (TableSchema table : known.schema().all(TableSchema.class)) {
            Tally tally = tallies.get(table.primaryIndex());
            if (tally != null) {
                action.accept(known.table(table.id()), tally);
            }
        }
    }

    private void gather(TableLayout table, Tally tally) {
        Tally.Mark start = tally.mark();
        Snapshot snapshot = store.strongSnapshot();
        try (Retention.Pin _ = store.retention().pin(snapshot.timestamp())) {
            tally.replace(Summarizer.scan(snapshot, table), start);
        }
        generation.incrementAndGet();
        save(table, tally);
    }

    private void save(TableLayout table, Tally tally) {
        Key definition = CatalogKeys.withId(CatalogKeys.schema(database), table.id());
        store.run(transaction -> {
            if (transaction.read(definition, CatalogKeys.READ) != null) { // Or else it was dropped meanwhile.
                transaction.write(CatalogKeys.SPACE, CatalogJson.put(keyOf(table.definition()), tally.toSave()));
            }
        });
    }

    private List<TableSchema> tables() {
        return layout.schema().all(TableSchema.class);
    }

    private Key keyOf(TableSchema table) {
        return CatalogKeys.withId(CatalogKeys.statistics(database), table.id());
    }
}
