package dev.pitwall.core.vector;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ByteSpan;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Builds a {@link BytesVector}. */
public final class BytesBuilder extends VectorBuilder {
    private byte[] data = {};
    private int used;
    private int[] starts = {};
    private int[] ends = {};

    public BytesBuilder(Type type) {
        super(type);
    }

    public void appendBytes(byte[] source, int start, int end) {
        reserve(1);
        reserveBytes(end - start);
        put(size++, source, start, end);
    }

    /** Makes room for {@code count} more bytes of content. */
    public void reserveBytes(long count) {
        if (count > data.length - used) {
            data = Arrays.copyOf(data, grownLength(data.length, used + count));
        }
    }

    @Override
    public void clear() {
        super.clear();
        used = 0;
    }

    @Override
    public long variableBytes() {
        return used;
    }

    @Override
    void resize() {
        starts = Arrays.copyOf(starts, capacity);
        ends = Arrays.copyOf(ends, capacity);
    }

    @Override
    void store(Object value) {
        ByteSpan span = (ByteSpan) value;
        reserveBytes(span.length());
        put(size, span.data(), span.start(), span.end());
    }

    @Override
    void storeNull() {
        put(size, data, 0, 0);
    }

    @Override
    void storeRows(FlatVector source, int[] rows, int count) {
        BytesVector bytes = (BytesVector) source;
        int[] sourceStarts = bytes.starts();
        int[] sourceEnds = bytes.ends();
        long total = 0;
        for (int i = 0; i < count; i++) {
            total += bytes.isNull(rows[i]) ? 0 : sourceEnds[rows[i]] - sourceStarts[rows[i]];
        }
        reserveBytes(total);
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            if (bytes.isNull(row)) {
                put(size + i, data, 0, 0);
            } else {
                put(size + i, bytes.data(), sourceStarts[row], sourceEnds[row]);
            }
        }
    }

    @Override
    FlatVector view(boolean @Nullable [] nullRows) {
        return new BytesVector(type, data, starts, ends, nullRows, size);
    }

    private void put(int row, byte[] source, int start, int end) {
        System.arraycopy(source, start, data, used, end - start);
        starts[row] = used;
        used += end - start;
        ends[row] = used;
    }
}
