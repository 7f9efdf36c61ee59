package dev.pitwall.store.disk;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/**
 * A file that callers' own threads write. A {@code FileChannel} would close for good when one of them is interrupted,
 * so this writes through a {@code RandomAccessFile} and syncs through an asynchronous channel, which do not.
 */
final class SyncedFile implements AutoCloseable {
    private final RandomAccessFile file;
    private final AsynchronousFileChannel channel;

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
            file.write(content, content.length);
            file.sync();
        }
        Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
        syncFolder(requireNonNull(path.getParent()));
    }

    static Path draftOf(Path path) {
        return path.resolveSibling(path.getFileName() + ".new");
    }

    void rewind() throws IOException {
        file.seek(0);
    }

    void write(byte[] bytes, int length) throws IOException {
        file.write(bytes, 0, length);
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
