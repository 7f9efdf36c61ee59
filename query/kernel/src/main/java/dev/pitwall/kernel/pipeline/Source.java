package dev.pitwall.kernel.pipeline;

import dev.pitwall.core.vector.Batch;
import org.jspecify.annotations.Nullable;

/** Where a pipeline's rows come from, in morsels that are in the rows' order. */
public interface Source {
    /** Does whatever must come before the first row, and returns the number of morsels. */
    int open();

    /** A reader for one thread. */
    Reader newReader();

    /** Frees what it holds. It may come without {@link #open}, and more than once. */
    default void close() {}

    interface Reader {
        void start(int morsel);

        /** The morsel's next rows, or null at its end. */
        @Nullable
        Batch next();

        default void close() {}
    }
}
