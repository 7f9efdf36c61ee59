package dev.pitwall.kernel.runtime;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.ByteSizes;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/**
 * Where an engine's queries spill, and how much they may. Its files lie in a private folder that exists only while one
 * of them is open. Safe for many threads.
 */
public final class SpillFolder {
    private final Path parent;
    private final long limitBytes;
    private long usedBytes;
    private @Nullable Path folder;
    private int openFiles;

    /** @param limitBytes what all files together may hold; 0 if nothing may spill */
    public SpillFolder(Path parent, long limitBytes) {
        this.parent = parent;
        this.limitBytes = limitBytes;
    }

    /** An account for one query. */
    public SpillAccount newAccount() {
        return new SpillAccount(this, null);
    }

    public synchronized long usedBytes() {
        return usedBytes;
    }

    boolean isEnabled() {
        return limitBytes > 0;
    }

    synchronized void reserve(long bytes) {
        if (bytes > limitBytes - usedBytes) {
            throw new SqlException(
                            ErrorCode.RESOURCE_EXHAUSTED,
                            "The query needs more spill space than the limit of " + ByteSizes.format(limitBytes))
                    .because("Rows that do not fit in memory are written under " + parent + ".")
                    .hint("Raise the limit with --temp-limit, or give the query more memory with --memory.");
        }
        usedBytes += bytes;
    }

    /** The file goes when it is closed, or when the process ends in any way. */
    synchronized FileChannel open() {
        try {
            if (folder == null) {
                // Temporary folders and files are open to their owner alone.
                folder = Files.createTempDirectory(Files.createDirectories(parent), "pitwall-spill-");
            }
            FileChannel file = FileChannel.open(
                    Files.createTempFile(folder, null, null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
            openFiles++;
            return file;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    synchronized void close(FileChannel file, long bytes) {
        usedBytes -= bytes;
        Path emptied = --openFiles == 0 ? folder : null;
        if (emptied != null) {
            folder = null;
        }
        try {
            file.close();
            if (emptied != null) {
                Files.deleteIfExists(emptied);
            }
        } catch (IOException e) {
            // The rows are no longer needed, so a query has no reason to fail over what is left behind.
            System.getLogger(SpillFolder.class.getName())
                    .log(System.Logger.Level.WARNING, "Cannot remove spill files under " + parent, e);
        }
    }

    SqlException failure(IOException cause) {
        return new SqlException(ErrorCode.RESOURCE_EXHAUSTED, "Cannot spill to " + parent, cause)
                .because(cause.toString())
                .hint("Name a writable folder that has room with --temp, or raise --memory.");
    }
}
