package dev.pitwall.functions.text;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.Default;
import dev.pitwall.functions.SqlFunction;

/** Runs of the parts between delimiters. */
public final class Splits {
    private Splits() {}

    @SqlFunction(
            value = "SPLIT_SUBSTR",
            doc = "Up to `count` of the parts between delimiters, from `start_split` on."
                    + " A negative start counts from the end.")
    public static Utf8 splitSubstr(Utf8 value, Utf8 delimiter, long startSplit, @Default(Long.MAX_VALUE) long count) {
        if (count < 0) {
            throw SqlException.outOfRange("The count of SPLIT_SUBSTR is negative: " + count);
        }
        if (delimiter.length() == 0) {
            throw SqlException.outOfRange("The delimiter of SPLIT_SUBSTR is empty");
        }
        long skipped = startSplit < 0 ? countParts(value, delimiter) + startSplit : startSplit - 1;
        int start = after(value, delimiter, value.start(), skipped);
        if (start < 0 || count == 0) {
            return Utf8.of("");
        }
        int next = after(value, delimiter, start, count);
        return new Utf8(value.data(), start, next < 0 ? value.end() : next - delimiter.length());
    }

    private static long countParts(Utf8 value, Utf8 delimiter) {
        long count = 0;
        for (int position = value.start(); position >= 0; position = after(value, delimiter, position, 1)) {
            count++;
        }
        return count;
    }

    /** The index just past the next {@code count} delimiters, or -1 if there are fewer. */
    private static int after(Utf8 value, Utf8 delimiter, int from, long count) {
        int position = from;
        for (long i = 0; i < count; i++) {
            int match = ByteSearch.indexOf(value, position, delimiter);
            if (match < 0) {
                return -1;
            }
            position = match + delimiter.length();
        }
        return position;
    }
}
