package dev.pitwall.tables.sequence;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.functions.Sequences;
import dev.pitwall.schema.model.SequenceSchema;
import dev.pitwall.store.Store;
import dev.pitwall.store.data.Key;
import dev.pitwall.tables.layout.CatalogKeys;
import dev.pitwall.tables.layout.DatabaseLayout;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The sequences of one database. Each follows its newest definition, whatever a transaction's. Safe for many threads. */
public final class StoredSequences implements Sequences {
    private final Store store;
    private final Supplier<DatabaseLayout> newest;
    private final Map<Run, Counter> counters = new ConcurrentHashMap<>();

    /** A sequence gets a new counter whenever it is restarted. */
    private record Run(int sequence, int restarts) {}

    private record Running(SequenceSchema definition, Counter counter) implements Sequence {
        @Override
        public long nextValue() {
            return counter.nextValue(definition);
        }

        @Override
        public @Nullable Long lastCounter() {
            return counter.last();
        }
    }

    public StoredSequences(Store store, Supplier<DatabaseLayout> newest) {
        this.store = store;
        this.newest = newest;
    }

    @Override
    public Sequence get(int id) {
        DatabaseLayout database = newest.get();
        if (!(database.schema().find(id).orElse(null) instanceof SequenceSchema definition)) {
            throw new SqlException(ErrorCode.NOT_FOUND, "A sequence that the statement uses has been dropped");
        }
        return new Running(definition, counters.computeIfAbsent(new Run(id, definition.restarts()), run -> {
            Key ofSequence = CatalogKeys.withId(CatalogKeys.counters(database.prefix()), id);
            return new Counter(store, CatalogKeys.withId(ofSequence, run.restarts));
        }));
    }
}
