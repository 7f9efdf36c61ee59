package dev.pitwall.kernel.pipeline;

import dev.pitwall.core.vector.Batch;

/** Where a flow's rows end. They come in numbered parts, each written by one thread, whose order is the rows' order. */
public interface Sink {
    /** A writer for one thread. Threads may ask at the same time. */
    Writer newWriter();

    /** Says that a part will never be complete, and that those after it no longer matter. */
    default void fail(int part, Throwable failure) {}

    /** Says that nothing more will be written to any part before this one. */
    default void endPartsBefore(int part) {}

    interface Writer {
        /** Takes rows, never none, that are lent for this call. */
        void write(int part, Batch batch);

        default void endPart(int part) {}
    }
}
