package dev.pitwall.engine;

import java.nio.file.Path;

/**
 * How an engine is set up.
 *
 * @param memoryLimitBytes what all its queries together may hold
 * @param threads how many run one distributed query
 * @param directory what relative paths are relative to
 */
public record EngineOptions(long memoryLimitBytes, int threads, Path directory) {
    /** The rest of the heap is for short-lived batches and the garbage collector. */
    private static final double HEAP_SHARE = 0.6;

    public static EngineOptions defaults() {
        Runtime runtime = Runtime.getRuntime();
        return new EngineOptions(
                (long) (runtime.maxMemory() * HEAP_SHARE),
                runtime.availableProcessors(),
                Path.of("").toAbsolutePath());
    }

    public EngineOptions withMemoryLimit(long bytes) {
        return new EngineOptions(bytes, threads, directory);
    }

    public EngineOptions withThreads(int count) {
        return new EngineOptions(memoryLimitBytes, count, directory);
    }

    public EngineOptions withDirectory(Path path) {
        return new EngineOptions(memoryLimitBytes, threads, path);
    }
}
