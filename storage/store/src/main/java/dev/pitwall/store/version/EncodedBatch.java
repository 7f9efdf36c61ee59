package dev.pitwall.store.version;

import dev.pitwall.store.data.ByteWriter;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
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
    private static final int DELETE_RANGE = 0xE;

    /** A tag, a family and two lengths. */
    private static final int MOST_OVERHEAD_BYTES = 12;

    private EncodedBatch() {}

    /** Within a call of {@code rocks}. */
    static void write(List<Edit> edits, Rocks rocks) throws RocksDBException {
        ByteWriter out = new ByteWriter(
                Math.toIntExact(HEADER_BYTES + Edit.lengthOf(edits) + (long) MOST_OVERHEAD_BYTES * edits.size()));
        out.write(ByteBuffer.allocate(HEADER_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(Long.BYTES, edits.size())
                .array());
        for (Edit edit : edits) {
            switch (edit) {
                case Edit.OfKey(Family family, Key key, byte[] value) -> {
                    out.writeByte(value == null ? DELETE : PUT).writeVarint(rocks.id(family));
                    out.writeCounted(key.bytes());
                    if (value != null) {
                        out.writeCounted(value);
                    }
                }
                case Edit.Erasure(Family family, KeyRange(Key start, Key end)) -> {
                    out.writeByte(DELETE_RANGE).writeVarint(rocks.id(family));
                    out.writeCounted(start.bytes()).writeCounted(end.bytes());
                }
            }
        }
        try (WriteBatch batch = new WriteBatch(out.toArray())) {
            rocks.db.write(rocks.unlogged, batch);
        }
    }
}
