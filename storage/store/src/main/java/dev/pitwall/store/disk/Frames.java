package dev.pitwall.store.disk;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** An entry as a log file holds it: a CRC-32C of all that follows, its length, its index and its bytes. */
final class Frames {
    static final int HEADER_BYTES = Integer.BYTES + Integer.BYTES + Long.BYTES;

    private static final int LENGTH_AT = Integer.BYTES;
    private static final int INDEX_AT = 2 * Integer.BYTES;

    private Frames() {}

    static byte[] of(long index, byte[] entry) {
        ByteBuffer frame = ByteBuffer.allocate(HEADER_BYTES + entry.length);
        frame.putInt(0).putInt(entry.length).putLong(index).put(entry);
        return frame.putInt(0, checksum(frame, 0, entry.length)).array();
    }

    /** The entries of a segment, up to the first that is not whole. */
    static List<byte[]> entries(byte[] segment, long firstIndex) {
        ByteBuffer file = ByteBuffer.wrap(segment);
        List<byte[]> entries = new ArrayList<>();
        int position = 0;
        for (byte[] entry; (entry = entryAt(file, position, firstIndex + entries.size())) != null; ) {
            entries.add(entry);
            position += HEADER_BYTES + entry.length;
        }
        return entries;
    }

    /** The entry with this index, if the file has it whole at this position. */
    private static byte @Nullable [] entryAt(ByteBuffer file, int position, long index) {
        int room = file.capacity() - position - HEADER_BYTES;
        if (room < 0 || file.getLong(position + INDEX_AT) != index) {
            return null;
        }
        int length = file.getInt(position + LENGTH_AT);
        if (length < 0 || length > room || file.getInt(position) != checksum(file, position, length)) {
            return null;
        }
        byte[] entry = new byte[length];
        file.get(position + HEADER_BYTES, entry);
        return entry;
    }

    /** Whether an entry later than {@code index} stands whole anywhere from this position on. */
    static boolean hasEntryAfter(ByteBuffer file, int from, long index) {
        for (int position = from; position <= file.capacity() - HEADER_BYTES; position++) {
            long found = file.getLong(position + INDEX_AT);
            if (found > index && found - index <= position - from && entryAt(file, position, found) != null) {
                return true;
            }
        }
        return false;
    }

    private static int checksum(ByteBuffer bytes, int position, int entryLength) {
        CRC32C crc = new CRC32C();
        crc.update(bytes.slice(position + LENGTH_AT, HEADER_BYTES - LENGTH_AT + entryLength));
        return (int) crc.getValue();
    }
}
