package dev.pitwall.kernel.spill;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.ArrayVector;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BytesVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.PairVector;
import dev.pitwall.core.vector.StructVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.WideDecimalVector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what {@link PageEncoder} wrote. */
final class PageDecoder {
    /** What must follow a page in its buffer, since numbers are read as whole words. */
    static final int PADDING_BYTES = Long.BYTES;

    private final ByteBuffer in;

    private PageDecoder(byte[] page) {
        in = ByteBuffer.wrap(page).order(ByteOrder.LITTLE_ENDIAN);
    }

    static Batch decode(byte[] page, List<Type> types, int rowCount) {
        PageDecoder decoder = new PageDecoder(page);
        List<Vector> columns = new ArrayList<>(types.size());
        types.forEach(type -> columns.add(decoder.column(type, rowCount)));
        return new Batch(columns, rowCount);
    }

    private FlatVector column(Type type, int count) {
        boolean[] nulls = nulls(count);
        return switch (type.layout()) {
            case LONG, DECIMAL -> {
                int scale = in.get();
                yield scale == PageEncoder.WIDE
                        ? wideDecimals(type, nulls, count)
                        : new LongVector(type, longs(count), scale, nulls, count);
            }
            case PAIR -> new PairVector(type, longs(count), longs(count), nulls, count);
            case BYTES, ARRAY -> ranges(type, nulls, count);
            case STRUCT -> {
                List<FlatVector> fields = new ArrayList<>();
                ((StructType) type).fields().forEach(field -> fields.add(column(field.type(), count)));
                yield new StructVector(type, fields, nulls, count);
            }
        };
    }

    private FlatVector ranges(Type type, boolean @Nullable [] nulls, int count) {
        long[] lengths = longs(count);
        int[] starts = new int[count];
        int[] ends = new int[count];
        int total = 0;
        for (int row = 0; row < count; row++) {
            starts[row] = total;
            total += (int) lengths[row];
            ends[row] = total;
        }
        return type instanceof ArrayType array
                ? new ArrayVector(type, column(array.element(), total), starts, ends, nulls, count)
                : new BytesVector(type, bytes(total), starts, ends, nulls, count);
    }

    private FlatVector wideDecimals(Type type, boolean @Nullable [] nulls, int count) {
        @Nullable BigDecimal[] values = new BigDecimal[count];
        for (int row = 0; row < count; row++) {
            if (nulls == null || !nulls[row]) {
                int scale = in.getShort();
                values[row] = new BigDecimal(new BigInteger(bytes(in.getShort())), scale);
            }
        }
        return new WideDecimalVector(type, values, nulls, count);
    }

    private boolean @Nullable [] nulls(int count) {
        int length = in.getInt();
        if (length == 0) {
            return null;
        }
        boolean[] nulls = new boolean[count];
        BitSet.valueOf(bytes(length)).stream().forEach(row -> nulls[row] = true);
        return nulls;
    }

    private long[] longs(int count) {
        long min = in.getLong();
        int width = in.get();
        long mask = width == Long.BYTES ? -1 : (1L << (Byte.SIZE * width)) - 1;
        int start = in.position();
        long[] values = new long[count];
        for (int row = 0; row < count; row++) {
            values[row] = min + (in.getLong(start + row * width) & mask);
        }
        in.position(start + count * width);
        return values;
    }

    private byte[] bytes(int length) {
        byte[] bytes = new byte[length];
        in.get(bytes);
        return bytes;
    }
}
