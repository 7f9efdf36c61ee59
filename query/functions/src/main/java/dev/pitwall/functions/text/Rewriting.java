package dev.pitwall.functions.text;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.SqlFunction;
import java.util.Locale;

/** Functions that build a new STRING or BYTES value. */
public final class Rewriting {
    /** The longest result of REPEAT, LPAD and RPAD, which a small argument can make huge. */
    public static final int MAX_REPEATED_BYTES = 1 << 20;

    private static final Utf8 SPACE = Utf8.of(" ");

    private Rewriting() {}

    @SqlFunction(value = "$CONCAT", doc = "`a || b`.")
    public static ByteSpan concat(ByteSpan a, ByteSpan b) {
        byte[] result = new byte[Spans.checkedLength((long) a.length() + b.length())];
        copy(b, result, copy(a, result, 0));
        return Spans.like(a, result);
    }

    @SqlFunction(value = "CONCAT", doc = "The values one after another.")
    public static ByteSpan concatAll(ByteSpan... values) {
        long length = 0;
        for (ByteSpan value : values) {
            length += value.length();
        }
        byte[] result = new byte[Spans.checkedLength(length)];
        int position = 0;
        for (ByteSpan value : values) {
            position = copy(value, result, position);
        }
        return Spans.like(values[0], result);
    }

    @SqlFunction(
            value = {"UPPER", "UCASE"},
            fallible = false,
            doc = "In upper case. In BYTES, only ASCII letters change.")
    public static ByteSpan upper(ByteSpan value) {
        return onlyAsciiChanges(value)
                ? flipCase(value, 'a', 'z')
                : Utf8.of(value.toString().toUpperCase(Locale.ROOT));
    }

    @SqlFunction(
            value = {"LOWER", "LCASE"},
            fallible = false,
            doc = "In lower case. In BYTES, only ASCII letters change.")
    public static ByteSpan lower(ByteSpan value) {
        return onlyAsciiChanges(value)
                ? flipCase(value, 'A', 'Z')
                : Utf8.of(value.toString().toLowerCase(Locale.ROOT));
    }

    @SqlFunction(
            value = "REPLACE",
            doc = "Replaces each match of `from`, from left to right. An empty `from` matches nothing.")
    public static ByteSpan replace(ByteSpan value, ByteSpan from, ByteSpan to) {
        long matches = 0;
        int match = from.length() == 0 ? -1 : ByteSearch.indexOf(value, value.start(), from);
        for (int next = match; next >= 0; next = ByteSearch.indexOf(value, next + from.length(), from)) {
            matches++;
        }
        if (matches == 0) {
            return value;
        }
        byte[] result = new byte[Spans.checkedLength(value.length() + matches * (to.length() - from.length()))];
        int read = value.start();
        int written = 0;
        for (; match >= 0; match = ByteSearch.indexOf(value, read, from)) {
            written = copy(to, result, copy(Spans.slice(value, read, match), result, written));
            read = match + from.length();
        }
        copy(Spans.slice(value, read, value.end()), result, written);
        return Spans.like(value, result);
    }

    @SqlFunction(value = "REVERSE", fallible = false, doc = "The characters in reverse order.")
    public static ByteSpan reverse(ByteSpan value) {
        byte[] result = new byte[value.length()];
        for (int start = value.start(); start < value.end(); ) {
            int end = Spans.forward(value, start, 1);
            System.arraycopy(value.data(), start, result, value.end() - end, end - start);
            start = end;
        }
        return Spans.like(value, result);
    }

    @SqlFunction(value = "REPEAT", doc = "The value so many times over.")
    public static ByteSpan repeat(ByteSpan value, long repetitions) {
        byte[] result = new byte[repeatedLength("REPEAT", value, Substrings.notNegative("REPEAT", repetitions), 0)];
        fill(result, 0, result.length, value);
        return Spans.like(value, result);
    }

    @SqlFunction(value = "LPAD", doc = "Pads on the left, with spaces or a pattern, or cuts to `length` characters.")
    public static ByteSpan lpad(ByteSpan value, long length) {
        return lpad(value, length, SPACE);
    }

    @SqlFunction("LPAD")
    public static ByteSpan lpad(ByteSpan value, long length, ByteSpan pattern) {
        return pad("LPAD", value, length, pattern, true);
    }

    @SqlFunction(value = "RPAD", doc = "Pads on the right, with spaces or a pattern, or cuts to `length` characters.")
    public static ByteSpan rpad(ByteSpan value, long length) {
        return rpad(value, length, SPACE);
    }

    @SqlFunction("RPAD")
    public static ByteSpan rpad(ByteSpan value, long length, ByteSpan pattern) {
        return pad("RPAD", value, length, pattern, false);
    }

    private static ByteSpan pad(String function, ByteSpan value, long length, ByteSpan pattern, boolean onLeft) {
        if (pattern.length() == 0) {
            throw SqlException.outOfRange("The pattern of " + function + " is empty");
        }
        long missing = Substrings.notNegative(function, length) - Substrings.length(value);
        if (missing <= 0) {
            return Substrings.left(value, length);
        }
        long patternLength = Substrings.length(pattern);
        long rest = (long) value.length()
                + Substrings.left(pattern, missing % patternLength).length();
        byte[] result = new byte[repeatedLength(function, pattern, missing / patternLength, rest)];
        int padding = result.length - value.length();
        copy(value, result, onLeft ? padding : 0);
        fill(result, onLeft ? 0 : value.length(), padding, pattern);
        return Spans.like(value, result);
    }

    private static int repeatedLength(String function, ByteSpan value, long times, long extraBytes) {
        long length = Math.min(times, Integer.MAX_VALUE) * value.length() + extraBytes;
        if (length > MAX_REPEATED_BYTES) {
            throw SqlException.outOfRange("The result of " + function + " is longer than the limit of "
                    + (MAX_REPEATED_BYTES >> 20) + " MiB");
        }
        return (int) length;
    }

    private static void fill(byte[] target, int start, int length, ByteSpan pattern) {
        int filled = Math.min(length, pattern.length());
        System.arraycopy(pattern.data(), pattern.start(), target, start, filled);
        for (; filled < length; filled *= 2) {
            System.arraycopy(target, start, target, start + filled, Math.min(filled, length - filled));
        }
    }

    /** Returns the position after the copy. */
    private static int copy(ByteSpan value, byte[] target, int position) {
        System.arraycopy(value.data(), value.start(), target, position, value.length());
        return position + value.length();
    }

    private static boolean onlyAsciiChanges(ByteSpan value) {
        return value instanceof Bytes || Spans.isAscii(value.data(), value.start(), value.end());
    }

    private static ByteSpan flipCase(ByteSpan value, char first, char last) {
        byte[] result = value.toArray();
        for (int i = 0; i < result.length; i++) {
            int outside = ((result[i] - first) | (last - result[i])) >> 31;
            result[i] = (byte) (result[i] ^ (~outside & 0x20));
        }
        return Spans.like(value, result);
    }
}
