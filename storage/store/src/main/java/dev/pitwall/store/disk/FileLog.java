package dev.pitwall.store.disk;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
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
    private int capacity;
    private int position;
    private int lastFrameBytes;
    private long nextIndex;

    FileLog(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
        try (var drafts = Files.newDirectoryStream(folder, "*" + SyncedFile.DRAFT_SUFFIX)) {
            for (Path draft : drafts) {
                Files.delete(draft);
            }
        }
        try (var paths = Files.newDirectoryStream(folder, "[0-9]*" + SUFFIX)) {
            for (Path path : paths) {
                segments.put(Long.parseLong(String.valueOf(path.getFileName()).replace(SUFFIX, "")), path);
            }
        }
    }

    @Override
    public synchronized void recover(long applied, Replayer replayer) {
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
                throw unreadable(e);
            }
        }
    }

    private void replay(Path segment, long firstIndex, Replayer replayer) throws IOException {
        close();
        SyncedFile file = new SyncedFile(segment);
        current = file;
        file.sync(); // The process may have died before it synced the last entry, which must not be lost once it is
        // read.
        byte[] bytes = Files.readAllBytes(segment);
        long index = firstIndex;
        position = 0;
        for (byte[] entry : Frames.entries(bytes, firstIndex)) {
            if (index++ == nextIndex) {
                replayer.replay(nextIndex++, entry);
            }
            position += Frames.HEADER_BYTES + entry.length;
        }
        byte[] blank = new byte[bytes.length - position];
        if (!Arrays.equals(bytes, position, bytes.length, blank, 0, blank.length)) {
            if (Frames.hasEntryAfter(ByteBuffer.wrap(bytes), position, Math.max(index, nextIndex - 1))) {
                throw damaged(segment, index);
            }
            file.write(position, blank);
            file.sync();
        }
        // The log goes on in this segment, unless that stops short of what has been applied.
        capacity = index == nextIndex ? bytes.length : position;
    }

    @Override
    public void reread(long after, long through, Replayer replayer) {
        for (long next = after + 1; next <= through; ) {
            Map.Entry<Long, Path> segment = requireNonNull(segments.floorEntry(next));
            List<byte[]> entries;
            try {
                entries = Frames.entries(Files.readAllBytes(segment.getValue()), segment.getKey());
            } catch (IOException e) {
                throw unreadable(e);
            }
            long last = Math.min(through, segment.getKey() + entries.size() - 1);
            if (last < next) {
                throw damaged(segment.getValue(), next);
            }
            for (; next <= last; next++) {
                replayer.replay(next, entries.get(Math.toIntExact(next - segment.getKey())));
            }
        }
    }

    @Override
    public synchronized long append(byte[] entry) throws IOException {
        byte[] frame = Frames.of(nextIndex, entry);
        SyncedFile file = current == null || frame.length > capacity - position ? makeRoom(frame.length) : current;
        file.write(position, frame);
        file.sync();
        position += frame.length;
        lastFrameBytes = frame.length;
        return nextIndex++;
    }

    @Override
    public synchronized void retract() throws IOException {
        SyncedFile file = requireNonNull(current);
        position -= lastFrameBytes;
        file.write(position, new byte[lastFrameBytes]);
        file.sync();
        nextIndex--;
    }

    @Override
    public void discardThrough(long index) throws IOException {
        leaveSegmentIfItEndsAt(index);
        Long firstNeeded = segments.floorKey(index + 1);
        if (firstNeeded != null) {
            for (Map.Entry<Long, Path> segment : segments.headMap(firstNeeded).entrySet()) {
                Files.deleteIfExists(segment.getValue());
                segments.remove(segment.getKey());
            }
        }
    }

    @Override
    public synchronized void close() throws IOException {
        SyncedFile file = current;
        current = null;
        if (file != null) {
            file.close();
        }
    }

    /** An empty segment then says where the log stands, and the next start has nothing to read. */
    private synchronized void leaveSegmentIfItEndsAt(long index) throws IOException {
        if (index + 1 == nextIndex && position > 0) {
            startSegment(0);
            nextSegmentBytes = FIRST_SEGMENT_BYTES;
        }
    }

    private SyncedFile makeRoom(int frameBytes) {
        int bytes = Math.max(nextSegmentBytes, frameBytes);
        try {
            SyncedFile file = startSegment(bytes);
            nextSegmentBytes = Math.min(2 * nextSegmentBytes, LARGEST_SEGMENT_BYTES);
            return file;
        } catch (IOException e) {
            nextSegmentBytes = FIRST_SEGMENT_BYTES;
            if (bytes > Math.max(FIRST_SEGMENT_BYTES, frameBytes)) {
                return makeRoom(frameBytes); // A smaller one may still fit.
            }
            throw DataFolder.noRoom(folder, e);
        }
    }

    private SyncedFile startSegment(int bytes) throws IOException {
        close();
        Path path = folder.resolve(String.format(Locale.ROOT, "%019d%s", nextIndex, SUFFIX));
        try {
            SyncedFile.replace(path, new byte[bytes]);
        } finally {
            Files.deleteIfExists(SyncedFile.draftOf(path));
        }
        segments.put(nextIndex, path);
        capacity = bytes;
        position = 0;
        current = new SyncedFile(path);
        return current;
    }

    private static SqlException unreadable(IOException cause) {
        return new SqlException(ErrorCode.UNAVAILABLE, "Cannot read the log: " + cause.getMessage(), cause);
    }

    private static SqlException damaged(Path segment, long index) {
        return new SqlException(ErrorCode.DATA_LOSS, "The log is damaged at " + segment)
                .because("Entry " + index + " is missing or altered, although later entries are there.")
                .hint("Restore the data folder from a copy.");
    }
}
