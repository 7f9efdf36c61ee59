package dev.pitwall.kernel.spill;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.vector.ArrayVector;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BytesVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.PairVector;
import dev.pitwall.core.vector.RangeVector;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.StructVector;
import dev.pitwall.core.vector.WideDecimalVector;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Writes a batch a column at a time. Every sequence of numbers is stored as its least member, and then each one's
 * distance from that in as few whole bytes as the largest needs. Types and the row count are the reader's to know.
 */
final class PageEncoder {
    /** Stands where a decimal column's scale would, if each value has its own. */
    static final byte WIDE = -1;

    private ByteBuffer out;

    private PageEncoder(int capacity) {
        out = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** @param expectedBytes about the batch's size in memory */
    static ByteBuffer encode(Batch batch, long expectedBytes) {
        PageEncoder encoder = new PageEncoder((int) Math.min(expectedBytes / 2 + 64, 1 << 24));
        batch.columns().forEach(column -> encoder.putColumn(column.base(), column.ids(), batch.rowCount()));
        return encoder.out.flip();
    }

    private void putColumn(FlatVector base, int[] ids, int count) {
        putNulls(base.nulls(), ids, count);
        switch (base) {
            case LongVector longs -> {
                room(1).put((byte) longs.scale());
                putLongs(longs.values(), ids, count);
            }
            case WideDecimalVector decimals -> {
                room(1).put(WIDE);
                for (int i = 0; i < count; i++) {
                    if (decimals.get(ids[i]) instanceof BigDecimal value) {
                        byte[] digits = value.unscaledValue().toByteArray();
                        room(2L * Short.BYTES + digits.length)
                                .putShort((short) value.scale())
                                .putShort((short) digits.length)
                                .put(digits);
                    }
                }
            }
            case PairVector pairs -> {
                putLongs(pairs.highs(), ids, count);
                putLongs(pairs.lows(), ids, count);
            }
            case BytesVector bytes -> {
                long[] lengths = putLengths(bytes, ids, count);
                room(Arrays.stream(lengths).sum());
                for (int i = 0; i < count; i++) {
                    if (lengths[i] > 0) {
                        out.put(bytes.data(), bytes.starts()[ids[i]], (int) lengths[i]);
                    }
                }
            }
            case ArrayVector arrays -> {
                long[] lengths = putLengths(arrays, ids, count);
                int[] elements = new int[Math.toIntExact(Arrays.stream(lengths).sum())];
                for (int i = 0, next = 0; i < count; i++) {
                    for (int offset = 0; offset < lengths[i]; offset++) {
                        elements[next++] = arrays.starts()[ids[i]] + offset;
                    }
                }
                putColumn(arrays.elements(), elements, elements.length);
            }
            case StructVector structs -> structs.fields().forEach(field -> putColumn(field, ids, count));
        }
    }

    private void putNulls(boolean @Nullable [] nulls, int[] ids, int count) {
        BitSet bits = new BitSet();
        for (int i = 0; nulls != null && i < count; i++) {
            if (nulls[ids[i]]) {
                bits.set(i);
            }
        }
        byte[] bytes = bits.toByteArray();
        room((long) Integer.BYTES + bytes.length).putInt(bytes.length).put(bytes);
    }

    private long[] putLengths(RangeVector ranges, int[] ids, int count) {
        long[] lengths = new long[count];
        for (int i = 0; i < count; i++) {
            int row = ids[i];
            lengths[i] = ranges.isNull(row) ? 0 : ranges.ends()[row] - ranges.starts()[row];
        }
        putLongs(lengths, Rows.identity(count), count);
        return lengths;
    }

    private void putLongs(long[] values, int[] ids, int count) {
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            min = Math.min(min, values[ids[i]]);
            max = Math.max(max, values[ids[i]]);
        }
        int width = Long.BYTES - Long.numberOfLeadingZeros(max - min) / Byte.SIZE;
        ByteBuffer buffer = room(1 + 2L * Long.BYTES + (long) width * count);
        int start = buffer.putLong(min).put((byte) width).position();
        // Each write is a whole word, whose spare bytes the next one overwrites.
        for (int i = 0; i < count; i++) {
            buffer.putLong(start + i * width, values[ids[i]] - min);
        }
        buffer.position(start + count * width);
    }

    private ByteBuffer room(long bytes) {
        if (bytes > out.remaining()) {
            long capacity = out.position() + bytes + out.capacity() / 2;
            if (capacity > Integer.MAX_VALUE - 64) {
                throw new SqlException(ErrorCode.RESOURCE_EXHAUSTED, "A batch of rows is too large to spill");
            }
            out = ByteBuffer.allocate((int) capacity)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(out.flip());
        }
        return out;
    }
}
