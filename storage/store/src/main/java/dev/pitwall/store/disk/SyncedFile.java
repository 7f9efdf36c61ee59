package dev.pitwall.store.disk;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;

/**
 * A file that callers' own threads write. A {@code FileChannel} would close for good when one of them is interrupted,
 * so this writes through a {@code RandomAccessFile} and syncs through an asynchronous channel, which do not.
 */
final class SyncedFile implements AutoCloseable {
    static final String DRAFT_SUFFIX = ".new";

    private static final long UNKNOWN = -1;

    /** Linux caches a file in units as large as its first writes, and each later write and sync walks a whole unit. */
    private static final int PAGE_BYTES = 4096;

    private final RandomAccessFile file;
    private final AsynchronousFileChannel channel;

    /** Where the file stands, so that a write that follows another needs no seek. */
    private long pointer;

    /** Creates the file if it is missing. Its name is durable only after {@link #syncFolder}. */
    SyncedFile(Path path) throws IOException {
        file = new RandomAccessFile(path.toFile(), "rw");
        channel = AsynchronousFileChannel.open(path, StandardOpenOption.WRITE);
    }

    static void syncFolder(Path folder) throws IOException {
        try (AsynchronousFileChannel entries = AsynchronousFileChannel.open(folder, StandardOpenOption.READ)) {
            entries.force(true);
        }
    }

    /** Gives a file its content all at once, or not at all. */
    static void replace(Path path, byte[] content) throws IOException {
        Path draft = draftOf(path);
        Files.deleteIfExists(draft);
        try (SyncedFile file = new SyncedFile(draft)) {
            for (int start = 0; start < content.length; start += PAGE_BYTES) {
                file.write(start, Arrays.copyOfRange(content, start, Math.min(content.length, start + PAGE_BYTES)));
            }
            file.sync();
        }
        Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
        syncFolder(requireNonNull(path.getParent()));
    }

    static Path draftOf(Path path) {
        return path.resolveSibling(path.getFileName() + DRAFT_SUFFIX);
    }

    void write(long position, byte[] bytes) throws IOException {
        if (position != pointer) {
            file.seek(position);
        }
        pointer = UNKNOWN;
        file.write(bytes);
        pointer = position + bytes.length;
    }

    long length() throws IOException {
        return file.length();
    }

    void truncate(long length) throws IOException {
        pointer = UNKNOWN;
        file.setLength(length);
    }

    void sync() throws IOException {
        channel.force(false);
    }

    @Override
    public void close() throws IOException {
        try (file) {
            channel.close();
        }
    }
}
