package dev.pitwall.parquet.schema;

import static dev.pitwall.parquet.encoding.Problems.malformed;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.vector.BytesVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.parquet.encoding.Bits;
import dev.pitwall.parquet.encoding.RawValues;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import org.jspecify.annotations.Nullable;

/** Bytes as they lie in the page. Text is checked to be UTF-8, on which every string function relies. */
record BytesConversion(ScalarType type) implements Conversion {
    private static final long HIGH_BITS = 0x8080_8080_8080_8080L;

    @Override
    public FlatVector convert(RawValues raw, boolean @Nullable [] nulls, int count) {
        if (type != ScalarType.BYTES && !liesInAsciiStretch(raw, count)) {
            checkEach(raw, count);
        }
        return new BytesVector(type, raw.data(), raw.starts(), raw.ends(), nulls, count);
    }

    /** Values that lie close together are checked in one sweep, with whatever is between them. */
    private static boolean liesInAsciiStretch(RawValues raw, int count) {
        int[] starts = raw.starts();
        int[] ends = raw.ends();
        int first = Integer.MAX_VALUE;
        int last = 0;
        for (int i = 0; i < count; i++) {
            first = Math.min(first, starts[i] == ends[i] ? Integer.MAX_VALUE : starts[i]);
            last = Math.max(last, ends[i]);
        }
        return first >= last || (last - first <= 128L * count && isAscii(raw.data(), first, last));
    }

    private static void checkEach(RawValues raw, int count) {
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer bytes = ByteBuffer.wrap(raw.data());
        CharBuffer discarded = CharBuffer.allocate(256);
        for (int i = 0; i < count; i++) {
            if (!isAscii(raw.data(), raw.starts()[i], raw.ends()[i])) {
                bytes.limit(raw.ends()[i]).position(raw.starts()[i]);
                decoder.reset();
                while (bytes.hasRemaining()) {
                    if (decoder.decode(bytes, discarded.clear(), true).isError()) {
                        throw notUtf8(raw.data(), raw.starts()[i], bytes.position());
                    }
                }
            }
        }
    }

    private static boolean isAscii(byte[] data, int start, int end) {
        int words = (end - start) >>> 3;
        long bits = 0;
        for (int i = 0; i < words; i++) {
            bits |= Bits.longAt(data, start + 8 * i);
        }
        int tail = (end - start) & 7;
        if (tail > 0) {
            bits |= Bits.longAt(data, end - tail) << (Long.SIZE - 8 * tail);
        }
        return (bits & HIGH_BITS) == 0;
    }

    private static SqlException notUtf8(byte[] data, int start, int fault) {
        return malformed("a text is not UTF-8")
                .because("Byte %d of the value is 0x%02X.".formatted(fault - start + 1, data[fault]))
                .hint("Write the file again, with the text in UTF-8 or the column as binary.");
    }
}
