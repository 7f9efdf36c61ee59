package dev.pitwall.engine;

import java.nio.file.Path;
import java.util.Optional;

/**
 * How an engine is set up.
 *
 * @param memoryLimitBytes what all its queries together may hold
 * @param threads how many run one distributed query
 * @param directory what relative paths are relative to
 * @param tempDirectory where the folder for spill files is made
 * @param tempLimitBytes what all spill files together may hold; 0 if nothing may spill
 * @param dataFolder where stored tables are kept; empty to keep them in memory, as is the default
 * @param strict whether to refuse all that Cloud Spanner would refuse
 */
public record EngineOptions(
        long memoryLimitBytes,
        int threads,
        Path directory,
        Path tempDirectory,
        long tempLimitBytes,
        Optional<Path> dataFolder,
        boolean strict) {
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
                TEMP_LIMIT_BYTES,
                Optional.empty(),
                false);
    }

    int affordableThreads() {
        return (int) Math.min(threads, Math.max(ALWAYS_AFFORDABLE_THREADS, memoryLimitBytes / BYTES_PER_THREAD));
    }

    public EngineOptions withMemoryLimit(long bytes) {
        return new EngineOptions(bytes, threads, directory, tempDirectory, tempLimitBytes, dataFolder, strict);
    }

    public EngineOptions withThreads(int count) {
        return new EngineOptions(memoryLimitBytes, count, directory, tempDirectory, tempLimitBytes, dataFolder, strict);
    }

    public EngineOptions withDirectory(Path path) {
        return new EngineOptions(memoryLimitBytes, threads, path, tempDirectory, tempLimitBytes, dataFolder, strict);
    }

    public EngineOptions withTempDirectory(Path path) {
        return new EngineOptions(memoryLimitBytes, threads, directory, path, tempLimitBytes, dataFolder, strict);
    }

    public EngineOptions withTempLimit(long bytes) {
        return new EngineOptions(memoryLimitBytes, threads, directory, tempDirectory, bytes, dataFolder, strict);
    }

    public EngineOptions withDataFolder(Path path) {
        return new EngineOptions(
                memoryLimitBytes, threads, directory, tempDirectory, tempLimitBytes, Optional.of(path), strict);
    }

    public EngineOptions withStrict(boolean refusing) {
        return new EngineOptions(
                memoryLimitBytes, threads, directory, tempDirectory, tempLimitBytes, dataFolder, refusing);
    }
}
