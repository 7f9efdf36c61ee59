package dev.pitwall.tables.catalog;

import dev.pitwall.core.error.Condition;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.store.Access;
import dev.pitwall.store.Cursor;
import dev.pitwall.store.Retention;
import dev.pitwall.store.Snapshot;
import dev.pitwall.store.Transaction;
import dev.pitwall.store.data.Columns;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.Write;
import dev.pitwall.tables.layout.DatabaseLayout;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.rules.RowEvaluator;
import dev.pitwall.tables.rules.RowRules;
import dev.pitwall.tables.rules.RowText;
import dev.pitwall.tables.statistics.Summarizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes the first rows of a table that nobody can see yet. They are listed as garbage until the commit that makes the
 * table visible, so a load that fails or crashes leaves nothing. For one thread.
 */
public final class TableLoader {
    /** How many keys that came out of order are remembered before they are looked for in the store instead. */
    private static final int MAX_RECENT_KEYS = 1 << 14;

    private final Database database;
    private final TableLayout table;
    private final RowRules rules;
    private final RowEvaluator evaluator;
    private final Filler filler;
    private final Snapshot filled;
    private final Summarizer summarizer;
    private final List<Consumer<Transaction>> conditions = new ArrayList<>();
    private Key greatestKey = Key.MIN;

    /** Null as long as keys have ascended. It then has every key that may not yet be stored. */
    private @Nullable Set<Key> recentKeys;

    private TableLoader(Database database, DatabaseLayout layout, int tableId, Filler filler, long timestamp) {
        this.database = database;
        this.filler = filler;
        table = layout.table(tableId);
        rules = RowRules.of(layout, tableId);
        evaluator = rules.evaluator();
        filled = database.store().snapshotAt(timestamp);
        summarizer = new Summarizer(table.definition());
    }

    static void load(Database database, Schema target, Consumer<TableLoader> source) {
        DatabaseLayout layout = new DatabaseLayout(database.prefix(), target);
        TableLayout table = layout.table(target.all(TableSchema.class).getLast().id());
        Key listing = Garbage.keyOf(database.prefix(), table.primary());
        database.catalog().loadsUnderWay().add(listing);
        try {
            long timestamp = database.commit(
                    SchemaState.settled(new Schema(database.state().visible().objects(), target.nextId())),
                    List.of(Garbage.listIndex(database.prefix(), table.primary(), false)));
            try (Retention.Pin _ = database.store().retention().pin(timestamp);
                    Filler filler = new Filler(database.store(), timestamp)) {
                TableLoader loader = new TableLoader(database, layout, table.id(), filler, timestamp);
                source.accept(loader);
                loader.publish(target, listing);
            }
        } finally {
            database.catalog().loadsUnderWay().remove(listing);
        }
    }

    public TableSchema table() {
        return table.definition();
    }

    /**
     * Takes a value for each column but the generated ones, which it sets. It keeps neither the array nor the values.
     * Rows may come in any order, but load several times faster in that of the key.
     */
    public void add(@Nullable Object[] row) {
        evaluator.generate(row, rules.generated());
        evaluator.checkRow(row, database.store().clock());
        Write put = table.primary().put(row);
        if (!claim(put.key())) {
            throw new SqlException(ErrorCode.ALREADY_EXISTS, "Two rows have one key")
                    .as(Condition.DUPLICATE_KEY)
                    .because("The query gives " + RowText.row(table(), row) + " more than once.");
        }
        filler.add(put);
        summarizer.add(row);
    }

    /**
     * Fails the load in the end if a table has changed since a timestamp. That is for the table that the new one is made
     * from and replaces, whose later changes would be lost.
     */
    public void requireUnchanged(TableLayout old, long since) {
        IndexLayout rows = old.primary();
        conditions.add(transaction -> {
            if (database.state()
                    .visible()
                    .find(old.id())
                    .filter(old.definition()::equals)
                    .isEmpty()) {
                throw changedMeanwhile(old);
            }
            // The lock keeps writers out until the commit, after which their schema is stale.
            Cursor _ = transaction.scan(rows.range(), Direction.FORWARD, Access.reading(rows.id(), Columns.ALL));
            int[] starts = new int[rows.parts().size()];
            database.store().strongSnapshot().forEachChangeSince(since, rows.range(), key -> {
                if (rows.locateParts(key, starts)) {
                    throw changedMeanwhile(old);
                }
            });
        });
    }

    /** Returns false if an earlier row had the key. */
    private boolean claim(Key key) {
        boolean greatest = greatestKey.isBefore(key);
        if (greatest) {
            greatestKey = key;
            if (recentKeys == null) {
                return true;
            }
        }
        if (recentKeys == null || recentKeys.size() == MAX_RECENT_KEYS) {
            filler.flush();
            recentKeys = new HashSet<>();
        }
        return recentKeys.add(key) && (greatest || filled.read(key) == null);
    }

    private void publish(Schema target, Key listing) {
        filler.flush();
        Write statistics = database.statistics().introduce(table(), summarizer.finish());
        database.commit(
                SchemaState.settled(target),
                List.of(Write.delete(listing), statistics),
                transaction -> conditions.forEach(condition -> condition.accept(transaction)));
    }

    private static SqlException changedMeanwhile(TableLayout old) {
        return new SqlException(
                        ErrorCode.FAILED_PRECONDITION,
                        "The table " + old.definition().name() + " was changed while its replacement was made from it")
                .because("That change would have been lost, so the table is left as it is.")
                .hint("Run the statement again while nothing writes to the table.");
    }
}
