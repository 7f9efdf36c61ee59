package dev.pitwall.parquet.schema;

import static dev.pitwall.parquet.encoding.Problems.malformed;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.vector.BytesVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.parquet.encoding.RawValues;
import org.jspecify.annotations.Nullable;

/** Bytes as they lie in the page. Text is checked to be UTF-8, on which every string function relies. */
record BytesConversion(ScalarType type) implements Conversion {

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
        return first >= last || (last - first <= 128L * count && Utf8Check.isAscii(raw.data(), first, last));
    }

    private static void checkEach(RawValues raw, int count) {
        byte[] data = raw.data();
        for (int i = 0; i < count; i++) {
            int start = raw.starts()[i];
            int end = raw.ends()[i];
            if (!Utf8Check.isAscii(data, start, end) && !Utf8Check.isWellFormed(data, start, end)) {
                String shown = new String(data, start, Math.min(end - start, 40), UTF_8).replaceAll("\\p{Cc}", "?");
                throw malformed("a text is not UTF-8")
                        .because("The value starts with \"" + shown + "\".")
                        .hint("Write the file again, with the text in UTF-8 or the column as binary.");
            }
        }
    }
}
