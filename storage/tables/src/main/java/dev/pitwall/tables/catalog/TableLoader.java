package dev.pitwall.tables.catalog;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.Invariants;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.Write;
import dev.pitwall.tables.layout.DatabaseLayout;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.statistics.Summarizer;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes the first rows of a table that nobody can see yet. They are listed as garbage until the commit that makes the
 * table visible, so a load that fails or crashes leaves nothing.
 */
public final class TableLoader {
    private final TableLayout table;
    private final Filler filler;
    private final Summarizer summarizer;
    private Key lastKey = Key.MIN;

    private TableLoader(TableLayout table, Filler filler) {
        this.table = table;
        this.filler = filler;
        summarizer = new Summarizer(table.definition());
    }

    static void load(Database database, Schema target, Consumer<TableLoader> source) {
        Schema visible = database.state().visible();
        TableLayout table = new DatabaseLayout(database.prefix(), target)
                .table(target.all(TableSchema.class).getLast().id());
        Key listing = Garbage.keyOf(database.prefix(), table.primary());
        database.catalog().loadsUnderWay().add(listing);
        try {
            long timestamp = database.commit(
                    SchemaState.settled(new Schema(visible.objects(), target.nextId())),
                    List.of(Garbage.listIndex(database.prefix(), table.primary(), false)));
            Filler filler = new Filler(database.store(), timestamp);
            TableLoader loader = new TableLoader(table, filler);
            source.accept(loader);
            filler.flush();
            database.commit(
                    SchemaState.settled(target),
                    List.of(
                            Write.delete(listing),
                            database.statistics().introduce(table.definition(), loader.summarizer.finish())));
        } finally {
            database.catalog().loadsUnderWay().remove(listing);
        }
    }

    public TableSchema table() {
        return table.definition();
    }

    /** Takes a value for each column. It keeps neither the array nor the values. */
    public void add(@Nullable Object[] row) {
        Write put = table.primary().put(row);
        if (put.key().equals(lastKey)) {
            throw new SqlException(
                    ErrorCode.ALREADY_EXISTS,
                    "Two rows of " + table().name() + " have the key "
                            + table.primary().keyValues(row));
        }
        Invariants.check(lastKey.isBefore(put.key()), "a table is loaded in the order of its key");
        lastKey = put.key();
        filler.add(put);
        summarizer.add(row);
    }
}
