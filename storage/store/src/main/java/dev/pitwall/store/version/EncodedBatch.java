package dev.pitwall.store.version;

import dev.pitwall.store.data.ByteWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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
    private static final int EXPECTED_BYTES = 1024;

    private final ByteWriter bytes = new ByteWriter(EXPECTED_BYTES).write(new byte[HEADER_BYTES]);
    private int count;

    /** @param family its id */
    void put(int family, byte[] key, byte[] value) {
        begin(PUT, family, key).writeCounted(value);
    }

    void delete(int family, byte[] key) {
        begin(DELETE, family, key);
    }

    void deleteRange(int family, byte[] start, byte[] end) {
        begin(DELETE_RANGE, family, start).writeCounted(end);
    }

    int length() {
        return bytes.length();
    }

    /** Within a call of {@code rocks}. */
    void writeTo(Rocks rocks) throws RocksDBException {
        byte[] whole = bytes.toArray();
        ByteBuffer.wrap(whole).order(ByteOrder.LITTLE_ENDIAN).putInt(Long.BYTES, count);
        try (WriteBatch batch = new WriteBatch(whole)) {
            rocks.db.write(rocks.unlogged, batch);
        }
    }

    private ByteWriter begin(int tag, int family, byte[] key) {
        count++;
        return bytes.writeByte(tag).writeVarint(family).writeCounted(key);
    }
}
