package dev.pitwall.store.disk;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/**
 * A log as a folder of segments, each named for its first entry. A segment is filled with zeros before it is used. So a
 * sync has no metadata to write, and a full disk shows before any of an entry is written.
 *
 * <p>Each entry is synced before the next is written, so a crash can tear only the last. A gap anywhere else is damage.
 */
final class FileLog implements Log {
    private static final String SUFFIX = ".log";

    /** Segments start small, so that a small database is small on disk and quick to open. */
    private static final int FIRST_SEGMENT_BYTES = 64 << 10;

    private static final int LARGEST_SEGMENT_BYTES = 8 << 20;

    private final Path folder;

    /** By the index of their first entry. */
    private final NavigableMap<Long, Path> segments = new ConcurrentSkipListMap<>();

    private @Nullable SyncedFile current;
    private int nextSegmentBytes = FIRST_SEGMENT_BYTES;
    private long room;
    private long nextIndex;

    FileLog(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
        try (var paths = Files.newDirectoryStream(folder, "[0-9]*" + SUFFIX)) {
            for (Path path : paths) {
                segments.put(Long.parseLong(String.valueOf(path.getFileName()).replace(SUFFIX, "")), path);
            }
        }
    }

    @Override
    public void recover(long applied, Replayer replayer) {
        nextIndex = applied + 1;
        Long first = segments.floorKey(nextIndex);
        for (Map.Entry<Long, Path> segment :
                segments.tailMap(first == null ? 0 : first, true).entrySet()) {
            if (segment.getKey() > nextIndex) {
                throw damaged(segment.getValue(), nextIndex);
            }
            try {
                replay(segment.getValue(), segment.getKey(), replayer);
            } catch (IOException e) {
                throw new SqlException(ErrorCode.UNAVAILABLE, "Cannot read the log: " + e.getMessage(), e);
            }
        }
    }

    private void replay(Path segment, long firstIndex, Replayer replayer) throws IOException {
        // The process may have died before it synced the last entry, which must not be lost once it has been read.
        try (SyncedFile unsynced = new SyncedFile(segment)) {
            unsynced.sync();
        }
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(segment));
        int position = 0;
        for (long index = firstIndex; ; index++) {
            byte[] entry = Frames.entryAt(file, position, index);
            if (entry == null) {
                if (Frames.hasEntryAfter(file, position, Math.max(index, nextIndex - 1))) {
                    throw damaged(segment, index);
                }
                return;
            }
            if (index == nextIndex) {
                replayer.replay(nextIndex++, entry);
            }
            position += Frames.HEADER_BYTES + entry.length;
        }
    }

    @Override
    public long append(byte[] entry) throws IOException {
        byte[] frame = Frames.of(nextIndex, entry);
        SyncedFile file = current == null || frame.length > room ? startSegment(frame.length) : current;
        file.write(frame, frame.length);
        file.sync();
        room -= frame.length;
        return nextIndex++;
    }

    @Override
    public void discardThrough(long index) throws IOException {
        Long firstNeeded = segments.floorKey(index + 1);
        if (firstNeeded != null) {
            for (Map.Entry<Long, Path> segment : segments.headMap(firstNeeded).entrySet()) {
                Files.deleteIfExists(segment.getValue());
                segments.remove(segment.getKey());
            }
        }
    }

    @Override
    public void close() throws IOException {
        SyncedFile file = current;
        current = null;
        if (file != null) {
            file.close();
        }
    }

    private SyncedFile startSegment(int leastBytes) throws IOException {
        close();
        int bytes = Math.max(nextSegmentBytes, leastBytes);
        Path path = folder.resolve(String.format(Locale.ROOT, "%019d%s", nextIndex, SUFFIX));
        try {
            SyncedFile.replace(path, new byte[bytes]);
        } catch (IOException e) {
            Files.deleteIfExists(SyncedFile.draftOf(path));
            throw new SqlException(ErrorCode.RESOURCE_EXHAUSTED, "Cannot write to " + folder + ": " + e.getMessage(), e)
                    .because("Nothing was committed.");
        }
        segments.put(nextIndex, path);
        room = bytes;
        nextSegmentBytes = Math.min(2 * nextSegmentBytes, LARGEST_SEGMENT_BYTES);
        current = new SyncedFile(path);
        return current;
    }

    private static SqlException damaged(Path segment, long index) {
        return new SqlException(ErrorCode.DATA_LOSS, "The log is damaged at " + segment)
                .because("Entry " + index + " is missing or altered, although later entries are there.")
                .hint("Restore the data folder from a copy.");
    }
}
