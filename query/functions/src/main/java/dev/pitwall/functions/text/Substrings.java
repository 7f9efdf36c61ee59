package dev.pitwall.functions.text;

import static dev.pitwall.core.type.ScalarType.BYTES;
import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.vector.BytesVector;
import dev.pitwall.functions.Default;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.SqlType;
import java.util.Arrays;

/** Functions that measure, search and cut values. None copies a byte. */
public final class Substrings {
    private Substrings() {}

    @SqlFunction(value = "LENGTH", fallible = false, doc = "The number of characters, or of bytes for BYTES.")
    public static long length(ByteSpan value) {
        return Spans.count(value, value.start(), value.end());
    }

    @SqlFunction(
            value = {"CHAR_LENGTH", "CHARACTER_LENGTH"},
            fallible = false,
            doc = "The number of characters.")
    public static long charLength(Utf8 value) {
        return length(value);
    }

    @SqlFunction(
            value = {"BYTE_LENGTH", "OCTET_LENGTH"},
            fallible = false,
            doc = "The number of bytes.")
    public static long byteLength(ByteSpan value) {
        return value.length();
    }

    @SqlFunction(
            value = {"SUBSTR", "SUBSTRING"},
            fallible = false,
            doc = "The characters from `position` on. It counts from 1, or back from the end if it is negative.")
    public static ByteSpan substr(ByteSpan value, long position) {
        return Spans.slice(value, indexAt(value, position), value.end());
    }

    @SqlFunction({"SUBSTR", "SUBSTRING"})
    public static ByteSpan substr(ByteSpan value, long position, long length) {
        int start = indexAt(value, position);
        return Spans.slice(value, start, Spans.forward(value, start, notNegative("SUBSTR", length)));
    }

    @SqlFunction(value = "LEFT", doc = "The first `length` characters.")
    public static ByteSpan left(ByteSpan value, long length) {
        return Spans.slice(value, value.start(), Spans.forward(value, value.start(), notNegative("LEFT", length)));
    }

    @SqlFunction(value = "RIGHT", doc = "The last `length` characters.")
    public static ByteSpan right(ByteSpan value, long length) {
        return Spans.slice(value, Spans.backward(value, value.end(), notNegative("RIGHT", length)), value.end());
    }

    @SqlFunction(value = "STARTS_WITH", fallible = false, doc = "Whether the value starts with the prefix.")
    public static boolean startsWith(ByteSpan value, ByteSpan prefix) {
        return prefix.length() <= value.length() && isAt(value, value.start(), prefix);
    }

    @SqlFunction(value = "ENDS_WITH", fallible = false, doc = "Whether the value ends with the suffix.")
    public static boolean endsWith(ByteSpan value, ByteSpan suffix) {
        return suffix.length() <= value.length() && isAt(value, value.end() - suffix.length(), suffix);
    }

    @SqlFunction(value = "STRPOS", fallible = false, doc = "The position of the first match, from 1, or 0 for none.")
    public static long strpos(ByteSpan value, ByteSpan subvalue) {
        return positionOf(value, ByteSearch.indexOf(value, value.start(), subvalue));
    }

    @SqlFunction(
            value = "INSTR",
            doc = "The position of a match, or 0. Matches may overlap, and a negative `position` searches backwards.")
    public static long instr(
            ByteSpan value, ByteSpan subvalue, @Default(1) long position, @Default(1) long occurrence) {
        if (position == 0 || occurrence <= 0) {
            throw SqlException.outOfRange("INSTR needs a position other than 0 and a positive occurrence, not "
                    + position + " and " + occurrence);
        }
        // An empty subvalue also matches after the last character, which gives one more place to start from.
        long places = length(value) + (subvalue.length() == 0 ? 1 : 0);
        if (position > places || position < -places) {
            return 0;
        }
        boolean forwards = position > 0;
        int index = indexAt(value, forwards ? position : places + position + 1);
        index = forwards ? index : Math.min(index, value.end() - subvalue.length());
        long remaining = occurrence;
        for (; index >= value.start() && index <= value.end() - subvalue.length(); index += forwards ? 1 : -1) {
            boolean atCharacter =
                    value instanceof Bytes || index == value.end() || !Spans.isContinuation(value.data()[index]);
            if (atCharacter && isAt(value, index, subvalue) && --remaining == 0) {
                return positionOf(value, index);
            }
        }
        return 0;
    }

    @SqlFunction(
            value = "SPLIT",
            fallible = false,
            doc = "The parts between delimiters, which are commas unless given.")
    @SqlType(STRING)
    public static ArrayValue split(Utf8 value) {
        return split(value, Utf8.of(","));
    }

    @SqlFunction(value = "SPLIT", fallible = false)
    public static ArrayValue split(ByteSpan value, ByteSpan delimiter) {
        int[] starts = new int[4];
        int[] ends = new int[4];
        int count = 0;
        int start = value.start();
        int end;
        do {
            end = delimiter.length() == 0
                    ? Spans.forward(value, start, 1)
                    : ByteSearch.indexOf(value, start, delimiter);
            end = end < 0 ? value.end() : end;
            if (count == starts.length) {
                starts = Arrays.copyOf(starts, 2 * count);
                ends = Arrays.copyOf(ends, 2 * count);
            }
            starts[count] = start;
            ends[count++] = end;
            start = end + delimiter.length();
        } while (end < value.end());
        Type type = value instanceof Utf8 ? STRING : BYTES;
        return new ArrayValue(new BytesVector(type, value.data(), starts, ends, null, count), 0, count);
    }

    static long notNegative(String function, long count) {
        if (count < 0) {
            throw negative(function, count);
        }
        return count;
    }

    private static SqlException negative(String function, long count) {
        return SqlException.outOfRange(function + " was given a negative length or count: " + count);
    }

    private static int indexAt(ByteSpan value, long position) {
        return position >= 0
                ? Spans.forward(value, value.start(), Math.max(position - 1, 0))
                : Spans.backward(value, value.end(), -Math.max(position, -Long.MAX_VALUE));
    }

    private static long positionOf(ByteSpan value, int index) {
        return index < 0 ? 0 : Spans.count(value, value.start(), index) + 1L;
    }

    private static boolean isAt(ByteSpan value, int index, ByteSpan part) {
        return ByteSearch.matchesAt(value.data(), index, part.data(), part.start(), part.length());
    }
}
