package dev.pitwall.functions;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import org.jspecify.annotations.Nullable;

/** The sequences of a database, by id. They belong to no transaction, so a rollback gives no value back. */
public interface Sequences {
    /** Of a statement that has no database, and so can name none. */
    Sequences NONE = id -> {
        throw new SqlException(ErrorCode.NOT_FOUND, "There are no sequences outside a database");
    };

    Sequence get(int id);

    /** Safe for many threads. */
    interface Sequence {
        long nextValue();

        /** No counter above this has been used. It is null if none has. */
        @Nullable
        Long lastCounter();
    }

    /** A sequence as Cloud Spanner has it outside a read-write transaction. */
    record ReadOnly(Sequence sequence) implements Sequence {
        @Override
        public long nextValue() {
            throw SqlException.invalid("GET_NEXT_SEQUENCE_VALUE needs a read-write transaction");
        }

        @Override
        public @Nullable Long lastCounter() {
            return sequence.lastCounter();
        }
    }
}
