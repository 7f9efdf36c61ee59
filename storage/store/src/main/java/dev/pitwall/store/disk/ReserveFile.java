package dev.pitwall.store.disk;

import java.io.IOException;
import java.nio.file.Path;

/** A reserve as a file of zeros. It is never synced, since a file system sets the space aside when it takes the write. */
final class ReserveFile implements Reserve, AutoCloseable {
    private static final int STEP_BYTES = 1 << 20;

    private final Path path;
    private final SyncedFile file;
    private volatile long bytes;

    ReserveFile(Path path) throws IOException {
        this.path = path;
        file = new SyncedFile(path);
        bytes = file.length();
    }

    @Override
    public long bytes() {
        return bytes;
    }

    @Override
    public long freeBytes() {
        return path.toFile().getUsableSpace();
    }

    @Override
    public void resize(long wanted) {
        long rounded = Math.ceilDiv(wanted, STEP_BYTES) * STEP_BYTES;
        try {
            if (rounded < file.length()) {
                bytes = Math.min(bytes, rounded);
                file.truncate(rounded);
            }
            for (long held = bytes; held < rounded; held += STEP_BYTES) {
                file.write(held, new byte[STEP_BYTES]);
                bytes = held + STEP_BYTES;
            }
        } catch (IOException e) {
            throw DataFolder.noRoom(path, e);
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
