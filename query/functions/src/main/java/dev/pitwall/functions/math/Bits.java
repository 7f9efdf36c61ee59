package dev.pitwall.functions.math;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.functions.SqlFunction;
import java.util.function.LongBinaryOperator;

/** The bitwise operators. BYTES are one long number, with the most significant byte first. */
public final class Bits {
    private Bits() {}

    @SqlFunction(value = "$BIT_AND", fallible = false, doc = "`a & b`. BYTES must have equal lengths.")
    public static long and(long a, long b) {
        return a & b;
    }

    @SqlFunction("$BIT_AND")
    public static Bytes and(Bytes a, Bytes b) {
        return combine(a, b, Bits::and);
    }

    @SqlFunction(value = "$BIT_OR", fallible = false, doc = "`a | b`.")
    public static long or(long a, long b) {
        return a | b;
    }

    @SqlFunction("$BIT_OR")
    public static Bytes or(Bytes a, Bytes b) {
        return combine(a, b, Bits::or);
    }

    @SqlFunction(value = "$BIT_XOR", fallible = false, doc = "`a ^ b`.")
    public static long xor(long a, long b) {
        return a ^ b;
    }

    @SqlFunction("$BIT_XOR")
    public static Bytes xor(Bytes a, Bytes b) {
        return combine(a, b, Bits::xor);
    }

    @SqlFunction(value = "$BIT_NOT", fallible = false, doc = "`~a`.")
    public static long not(long a) {
        return ~a;
    }

    @SqlFunction(value = "$BIT_NOT", fallible = false)
    public static Bytes not(Bytes a) {
        return combine(a, a, (unit, _) -> ~unit);
    }

    @SqlFunction(value = "$SHIFT_LEFT", doc = "`a << count`.")
    public static long shiftLeft(long a, long count) {
        return checked(count) >= Long.SIZE ? 0 : a << count;
    }

    @SqlFunction("$SHIFT_LEFT")
    public static Bytes shiftLeft(Bytes a, long count) {
        return shift(a, checked(count));
    }

    @SqlFunction(value = "$SHIFT_RIGHT", doc = "`a >> count`. It shifts in zeros, whatever the sign.")
    public static long shiftRight(long a, long count) {
        return checked(count) >= Long.SIZE ? 0 : a >>> count;
    }

    @SqlFunction("$SHIFT_RIGHT")
    public static Bytes shiftRight(Bytes a, long count) {
        return shift(a, -checked(count));
    }

    @SqlFunction(value = "BIT_COUNT", fallible = false, doc = "How many bits are set.")
    public static long count(long value) {
        return Long.bitCount(value);
    }

    @SqlFunction(value = "BIT_COUNT", fallible = false)
    public static long count(Bytes value) {
        long count = 0;
        for (int i = 0; i < value.length(); i++) {
            count += Integer.bitCount(byteAt(value, i));
        }
        return count;
    }

    @SqlFunction(
            value = "BIT_REVERSE",
            fallible = false,
            doc = "The bits in reverse order. With `preserve_sign`, the sign bit stays and the other 63 are reversed.")
    public static long reverse(long value, boolean preserveSign) {
        return preserveSign ? (value & Long.MIN_VALUE) | (Long.reverse(value) >>> 1) : Long.reverse(value);
    }

    private static Bytes combine(Bytes a, Bytes b, LongBinaryOperator operator) {
        if (a.length() != b.length()) {
            throw SqlException.outOfRange(
                    "A bitwise operator needs BYTES of equal length, not " + a.length() + " and " + b.length());
        }
        byte[] result = new byte[a.length()];
        for (int i = 0; i < result.length; i++) {
            result[i] = (byte) operator.applyAsLong(byteAt(a, i), byteAt(b, i));
        }
        return Bytes.of(result);
    }

    private static Bytes shift(Bytes value, long leftBits) {
        byte[] result = new byte[value.length()];
        for (int i = 0; i < result.length; i++) {
            long source = i + (leftBits >> 3);
            int pair = (byteAt(value, source) << Byte.SIZE) | byteAt(value, source + 1);
            result[i] = (byte) (pair >> (Byte.SIZE - (int) (leftBits & 7)));
        }
        return Bytes.of(result);
    }

    private static int byteAt(Bytes value, long index) {
        return index < 0 || index >= value.length() ? 0 : value.data()[value.start() + (int) index] & 0xFF;
    }

    private static long checked(long count) {
        if (count < 0) {
            throw SqlException.outOfRange("Cannot shift by a negative count: " + count);
        }
        return count;
    }
}
