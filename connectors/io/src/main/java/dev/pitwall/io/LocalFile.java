package dev.pitwall.io;

import dev.pitwall.core.error.SqlException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** A file on this machine. */
public final class LocalFile implements InputFile {
    /** The JDK reads through a native buffer as large as the request, and keeps it for the thread's life. */
    private static final int MAX_BYTES_PER_CALL = 256 << 10;

    private final Path path;
    private final String name;
    private final Version version;

    private LocalFile(Path path, String name, Version version) {
        this.path = path;
        this.name = name;
        this.version = version;
    }

    public static LocalFile of(Path path, String name) {
        return new LocalFile(path, name, versionOf(path, name));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long size() {
        return version.size();
    }

    @Override
    public Version version() {
        return version;
    }

    @Override
    public OpenFile open() {
        return new Handle();
    }

    @Override
    public String toString() {
        return name;
    }

    private static Version versionOf(Path path, String name) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw SqlException.invalid(name + " is not a regular file")
                        .because("Files are read in parts and in any order, which a pipe or a device does not allow.")
                        .hint("Save the data to a file first.");
            }
            String stamp = attributes.lastModifiedTime() + " " + attributes.fileKey();
            return new Version(path.toAbsolutePath().toString(), attributes.size(), stamp);
        } catch (IOException e) {
            throw FileErrors.cannotRead(name, e);
        }
    }

    private FileChannel openChannel() {
        try {
            FileChannel channel = FileChannel.open(path);
            boolean unchanged = false;
            try {
                unchanged = versionOf(path, name).equals(version);
            } finally {
                if (!unchanged) {
                    channel.close();
                }
            }
            if (!unchanged) {
                throw FileErrors.changed(name);
            }
            return channel;
        } catch (IOException e) {
            throw FileErrors.cannotRead(name, e);
        }
    }

    /** An interrupt closes a channel for every thread that uses it, so a read that finds it closed opens it again. */
    private final class Handle implements OpenFile {
        private volatile FileChannel channel = openChannel();
        private boolean closed;

        @Override
        public void read(long position, byte[] target, int offset, int length) {
            boolean interrupted = Thread.interrupted();
            try {
                int done = 0;
                while (done < length) {
                    FileChannel current = channel;
                    try {
                        int wanted = Math.min(length - done, MAX_BYTES_PER_CALL);
                        int count = current.read(ByteBuffer.wrap(target, offset + done, wanted), position + done);
                        if (count < 0) {
                            throw FileErrors.changed(name);
                        }
                        done += count;
                    } catch (ClosedChannelException e) {
                        interrupted |= Thread.interrupted();
                        reopen(current, e);
                    }
                }
            } catch (IOException e) {
                throw FileErrors.cannotRead(name, e);
            } finally {
                if (interrupted) {
                    Thread.currentThread().interrupt();
                }
            }
        }

        private synchronized void reopen(FileChannel broken, ClosedChannelException failure) throws IOException {
            if (closed) {
                throw failure;
            }
            if (channel == broken) {
                channel = openChannel();
            }
        }

        @Override
        public synchronized void close() {
            closed = true;
            try {
                channel.close();
            } catch (IOException e) {
                throw FileErrors.cannotRead(name, e);
            }
        }
    }
}
