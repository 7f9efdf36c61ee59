package dev.pitwall.store.version;

import dev.pitwall.store.data.ByteWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.rocksdb.RocksDBException;
import org.rocksdb.WriteBatch;

/**
 * A batch in RocksDB's serialized form, which is also that of its log files and so does not change. It is handed over in
 * one call, since a call through JNI for each key costs half as much as the write itself.
 */
final class EncodedBatch {
    /** A sequence number, which RocksDB fills in, and then the count of records. */
    private static final int HEADER_BYTES = Long.BYTES + Integer.BYTES;

    private static final int DELETE = 0x4;
    private static final int PUT = 0x5;

    /** A tag, a family and two lengths. */
    private static final int MOST_OVERHEAD_BYTES = 12;

    private EncodedBatch() {}

    /** Within a call of {@code rocks}. */
    static void write(List<Edit> edits, Rocks rocks) throws RocksDBException {
        int bytes = edits.stream()
                .mapToInt(edit -> MOST_OVERHEAD_BYTES + edit.length())
                .sum();
        ByteWriter out = new ByteWriter(HEADER_BYTES + bytes);
        out.write(ByteBuffer.allocate(HEADER_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(Long.BYTES, edits.size())
                .array());
        for (Edit edit : edits) {
            byte[] value = edit.value();
            out.writeByte(value == null ? DELETE : PUT).writeVarint(rocks.id(edit.family()));
            out.writeCounted(edit.key().bytes());
            if (value != null) {
                out.writeCounted(value);
            }
        }
        try (WriteBatch batch = new WriteBatch(out.toArray())) {
            rocks.db.write(rocks.unlogged, batch);
        }
    }
}
