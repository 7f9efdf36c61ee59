package dev.pitwall.engine;

import java.nio.file.Path;

/**
 * How an engine is set up.
 *
 * @param memoryLimitBytes what all its queries together may hold
 * @param threads how many run one distributed query
 * @param directory what relative paths are relative to
 * @param tempDirectory where the folder for spill files is made
 * @param tempLimitBytes what all spill files together may hold; 0 if nothing may spill
 */
public record EngineOptions(
        long memoryLimitBytes, int threads, Path directory, Path tempDirectory, long tempLimitBytes) {
    /** The rest of the heap is for short-lived batches and the garbage collector. */
    private static final double HEAP_SHARE = 0.6;

    private static final long TEMP_LIMIT_BYTES = 100L << 30;

    /** Each thread has buffers that cannot spill, so a small budget has room for only a few. */
    private static final long BYTES_PER_THREAD = 64L << 20;

    private static final int ALWAYS_AFFORDABLE_THREADS = 4;

    public static EngineOptions defaults() {
        Runtime runtime = Runtime.getRuntime();
        return new EngineOptions(
                (long) (runtime.maxMemory() * HEAP_SHARE),
                runtime.availableProcessors(),
                Path.of("").toAbsolutePath(),
                Path.of(System.getProperty("java.io.tmpdir")),
                TEMP_LIMIT_BYTES);
    }

    int affordableThreads() {
        return (int) Math.min(threads, Math.max(ALWAYS_AFFORDABLE_THREADS, memoryLimitBytes / BYTES_PER_THREAD));
    }

    public EngineOptions withMemoryLimit(long bytes) {
        return new EngineOptions(bytes, threads, directory, tempDirectory, tempLimitBytes);
    }

    public EngineOptions withThreads(int count) {
        return new EngineOptions(memoryLimitBytes, count, directory, tempDirectory, tempLimitBytes);
    }

    public EngineOptions withDirectory(Path path) {
        return new EngineOptions(memoryLimitBytes, threads, path, tempDirectory, tempLimitBytes);
    }

    public EngineOptions withTempDirectory(Path path) {
        return new EngineOptions(memoryLimitBytes, threads, directory, path, tempLimitBytes);
    }

    public EngineOptions withTempLimit(long bytes) {
        return new EngineOptions(memoryLimitBytes, threads, directory, tempDirectory, bytes);
    }
}
