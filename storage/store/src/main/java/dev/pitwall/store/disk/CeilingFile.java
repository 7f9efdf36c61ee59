package dev.pitwall.store.disk;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.store.data.ByteReader;
import dev.pitwall.store.data.ByteWriter;
import dev.pitwall.store.time.Ceiling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The clock's ceiling, as 8 bytes that are overwritten in place: within one sector, and needing no free space. */
final class CeilingFile implements Ceiling, AutoCloseable {
    private final SyncedFile file;
    private long micros;

    CeilingFile(Path path) throws IOException {
        if (Files.notExists(path)) {
            SyncedFile.replace(path, new byte[Long.BYTES]);
        }
        byte[] stored = Files.readAllBytes(path);
        if (stored.length != Long.BYTES) {
            throw new SqlException(ErrorCode.DATA_LOSS, "The file " + path + " is damaged");
        }
        micros = ByteReader.longAt(stored, 0);
        file = new SyncedFile(path);
    }

    @Override
    public long read() {
        return micros;
    }

    @Override
    public void write(long newMicros) {
        try {
            file.write(0, new ByteWriter(Long.BYTES).writeLong(newMicros).array());
            file.sync();
            micros = newMicros;
        } catch (IOException e) {
            throw new SqlException(ErrorCode.UNAVAILABLE, "Cannot record the time: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
