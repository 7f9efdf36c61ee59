package dev.pitwall.kernel.runtime;

import dev.pitwall.core.error.Invariants;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** A temporary file that many threads append to and read from. */
public final class SpillFile implements AutoCloseable {
    private final SpillFolder folder;
    private final SpillAccount account;
    private final FileChannel channel;
    private long size;
    private boolean closed;

    SpillFile(SpillFolder folder, SpillAccount account) {
        this.folder = folder;
        this.account = account;
        this.channel = folder.open();
    }

    /** Writes the buffer from its start to its limit, and returns where in the file that begins. */
    public long append(ByteBuffer bytes) {
        long offset = allocate(bytes.limit());
        try {
            while (bytes.hasRemaining()) {
                channel.write(bytes, offset + bytes.position());
            }
        } catch (IOException e) {
            throw folder.failure(e);
        }
        account.countWritten(bytes.limit());
        return offset;
    }

    /** Fills the buffer from its start to its limit. */
    public void read(long offset, ByteBuffer bytes) {
        try {
            while (bytes.hasRemaining()) {
                if (channel.read(bytes, offset + bytes.position()) < 0) {
                    throw new EOFException("A spill file was cut short");
                }
            }
        } catch (IOException e) {
            throw folder.failure(e);
        }
    }

    private synchronized long allocate(int length) {
        Invariants.check(!closed, "a spill file is written only while it is open");
        folder.reserve(length);
        size += length;
        return size - length;
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            account.forget(this);
            folder.close(channel, size);
        }
    }
}
