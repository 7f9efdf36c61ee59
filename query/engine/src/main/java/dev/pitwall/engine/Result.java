package dev.pitwall.engine;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.vector.Batch;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What a statement gives. Rows are computed as they are asked for, so a failure may come from any {@link #next}. */
public interface Result extends AutoCloseable {
    enum Kind {
        /** No rows and no columns, as from a definition or a change without THEN RETURN. */
        NOTHING,
        ROWS,
        /** One STRING column whose rows are lines to be read as they stand, as from EXPLAIN. */
        TEXT
    }

    Kind kind();

    List<Field> columns();

    /** The next rows, never none, or null at the end. The batch is lent until the next call. */
    @Nullable
    Batch next();

    /** How many rows an INSERT, UPDATE or DELETE changed. The change is made before any row is read. */
    default OptionalLong updateCount() {
        return OptionalLong.empty();
    }

    /** What the user should know although nothing failed. Complete once the rows have ended. */
    List<String> warnings();

    /** Stops whatever is still running and frees its memory. */
    @Override
    void close();
}
