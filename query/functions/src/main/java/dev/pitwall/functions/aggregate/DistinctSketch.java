package dev.pitwall.functions.aggregate;

import static dev.pitwall.core.type.ScalarType.BIGNUMERIC;
import static dev.pitwall.core.type.ScalarType.BYTES;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.NUMERIC;
import static dev.pitwall.core.type.ScalarType.STRING;

import com.dynatrace.hash4j.distinctcount.HyperLogLog;
import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Values;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An estimate of how many distinct values there are. It keeps the values' hashes, and so is exact, until they would
 * fill the registers of a HyperLogLog. Neither form depends on the order of rows or merges.
 *
 * <p>As bytes it is a form, a kind of value and a precision, one byte each, and then the hashes or the registers.
 */
public final class DistinctSketch {
    static final int LEAST_PRECISION = 10;
    static final int DEFAULT_PRECISION = 15;
    static final int GREATEST_PRECISION = 24;

    /** The kind of a sketch that is never stored, and so never meets one of another type. */
    static final int ANY_KIND = 0;

    private static final byte HASHES = 'h';
    private static final byte REGISTERS = 'r';
    private static final int HEADER_BYTES = 3;
    private static final int REGISTER_BITS = 6;

    /** Stored sketches depend on it, so it must never change. */
    private static final Hasher64 HASHER = Hashing.komihash5_0();

    private final int kind;
    private int precision;
    private long[] hashes = new long[4];
    private int hashCount;
    private @Nullable HyperLogLog registers;

    DistinctSketch(int kind, int precision) {
        this.kind = kind;
        this.precision = precision;
    }

    /** The kind of a stored sketch of this type. */
    static int kindOf(Type type) {
        return List.<Type>of(INT64, NUMERIC, BIGNUMERIC, STRING, BYTES).indexOf(type) + 1;
    }

    public static DistinctSketch read(Bytes stored) {
        ByteBuffer bytes = ByteBuffer.wrap(stored.data(), stored.start(), stored.length());
        require(bytes.remaining() >= HEADER_BYTES);
        byte form = bytes.get();
        DistinctSketch sketch = new DistinctSketch(bytes.get(), bytes.get());
        require(sketch.precision >= LEAST_PRECISION && sketch.precision <= GREATEST_PRECISION);
        if (form == REGISTERS) {
            require(bytes.remaining() == sketch.registerBytes());
            sketch.registers = HyperLogLog.wrap(Arrays.copyOfRange(stored.data(), bytes.position(), stored.end()));
        } else {
            require(form == HASHES && bytes.remaining() % Long.BYTES == 0);
            while (bytes.hasRemaining()) {
                sketch.addHash(bytes.getLong());
            }
        }
        return sketch;
    }

    Bytes write() {
        settle();
        byte[] state = registers == null ? new byte[0] : registers.getState();
        ByteBuffer bytes = ByteBuffer.allocate(HEADER_BYTES + state.length + hashCount * Long.BYTES)
                .put(registers == null ? HASHES : REGISTERS)
                .put((byte) kind)
                .put((byte) precision)
                .put(state);
        bytes.asLongBuffer().put(hashes, 0, hashCount);
        return Bytes.of(bytes.array());
    }

    void add(Object value) {
        addHash(
                switch (value) {
                    case Long number -> HASHER.hashLongToLong(number);
                    case ByteSpan span -> HASHER.hashBytesToLong(span.data(), span.start(), span.length());
                    case BigDecimal decimal -> HASHER.hashCharsToLong(Decimals.toText(decimal));
                    default -> HASHER.hashLongToLong(Values.hash(value));
                });
    }

    /** The union has the lower of the two precisions. */
    void merge(DistinctSketch other) {
        if (other.kind != kind) {
            throw SqlException.outOfRange("Sketches of different types cannot be merged");
        }
        if (other.precision < precision) {
            precision = other.precision;
            registers = registers == null ? null : registers.downsize(precision);
        }
        if (other.registers != null) {
            spill().add(other.registers);
        }
        for (int i = 0; i < other.hashCount; i++) {
            addHash(other.hashes[i]);
        }
    }

    public long estimate() {
        settle();
        return registers == null ? hashCount : Math.round(registers.getDistinctCountEstimate());
    }

    long retainedBytes() {
        return 64 + (long) hashes.length * Long.BYTES + (registers == null ? 0 : registerBytes());
    }

    private void addHash(long hash) {
        if (registers == null && hashCount == hashes.length) {
            settle();
            if (2 * hashCount > hashes.length) {
                hashes = Arrays.copyOf(hashes, 2 * hashes.length);
            }
        }
        if (registers == null) {
            hashes[hashCount++] = hash;
        } else {
            registers.add(hash);
        }
    }

    /** Drops repeated hashes, and changes to registers once those are smaller. */
    private void settle() {
        Arrays.sort(hashes, 0, hashCount);
        int distinct = 0;
        for (int i = 0; i < hashCount; i++) {
            if (i == 0 || hashes[i] != hashes[i - 1]) {
                hashes[distinct++] = hashes[i];
            }
        }
        hashCount = distinct;
        if (hashCount > registerBytes() / Long.BYTES) {
            spill();
        }
    }

    private HyperLogLog spill() {
        if (registers == null) {
            registers = HyperLogLog.create(precision);
            for (int i = 0; i < hashCount; i++) {
                registers.add(hashes[i]);
            }
            hashes = new long[0];
            hashCount = 0;
        }
        return registers;
    }

    private int registerBytes() {
        return (1 << precision) * REGISTER_BITS / Byte.SIZE;
    }

    private static void require(boolean valid) {
        if (!valid) {
            throw SqlException.outOfRange("The value is not a sketch that Pitwall's HLL_COUNT.INIT made")
                    .because("Sketches from other databases have other formats.");
        }
    }
}
