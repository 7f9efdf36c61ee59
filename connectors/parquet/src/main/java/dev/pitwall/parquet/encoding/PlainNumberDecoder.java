package dev.pitwall.parquet.encoding;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** PLAIN numbers of four or eight bytes. */
record PlainNumberDecoder(ByteCursor input, int width) implements ValueDecoder {
    @Override
    public void skip(int count) {
        input.take((long) count * width);
    }

    @Override
    public void read(Picks picks, RawValues target) {
        int count = picks.count();
        int offset = target.reserve(count);
        long[] values = target.longs();
        byte[] data = input.data();
        int start = input.take((long) picks.span() * width);
        if (width == Integer.BYTES) {
            for (int i = 0; i < count; i++) {
                values[offset + i] = Bits.intAt(data, start + picks.place(i) * Integer.BYTES);
            }
        } else if (picks.isDense()) {
            ByteBuffer.wrap(data, start, count * Long.BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asLongBuffer()
                    .get(values, offset, count);
        } else {
            for (int i = 0; i < count; i++) {
                values[offset + i] = Bits.longAt(data, start + picks.place(i) * Long.BYTES);
            }
        }
        target.commitLongs(count);
    }
}
