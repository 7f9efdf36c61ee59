package dev.pitwall.tables.write;

import dev.pitwall.core.value.Timestamp;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A change to rows that is given as data, not as SQL, and is applied when its transaction commits. A value is an object
 * of its column type's value class, or {@link Timestamp#PENDING_COMMIT}.
 */
public sealed interface Mutation {
    String table();

    enum Kind {
        /** The row must not be there. */
        INSERT,
        /** The row must be there, and keeps its other columns. */
        UPDATE,
        /** Whichever of the two applies. It must give the columns that an insert would need. */
        INSERT_OR_UPDATE,
        /** A delete and then an insert, so the other columns take their defaults. */
        REPLACE
    }

    /** @param rows each with a value for each of the columns */
    record Write(Kind kind, String table, List<String> columns, List<List<@Nullable Object>> rows)
            implements Mutation {}

    /** It does not matter whether the rows are there. */
    record Delete(String table, KeySet keys) implements Mutation {}
}
