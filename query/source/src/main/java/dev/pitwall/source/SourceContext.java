package dev.pitwall.source;

import dev.pitwall.core.memory.MemoryBudget;
import java.nio.file.Path;
import java.util.function.IntConsumer;

/** What the statement that opens a table lends to it. Opening may be long work, as when types are inferred. */
public interface SourceContext {
    /** What relative paths are relative to. */
    Path directory();

    MemoryBudget memory();

    /** The most tasks that {@link #runInParallel} runs at once. */
    int threads();

    /**
     * Runs tasks 0 to {@code count - 1}, starting them in order, on the engine's threads and the caller's, and reports
     * them as the statement's progress. After a cancellation or a failure no further task starts. Of several failures,
     * the lowest task's is thrown.
     */
    void runInParallel(int count, IntConsumer task);

    /** Tells the user something that is no error, such as how many rows were rejected. Any thread may call it. */
    void warn(String message);
}
