package dev.pitwall.csv.value;

import dev.pitwall.core.value.Decimals;
import dev.pitwall.csv.text.Words;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Reads numbers exactly, with either decimal separator, thousands separators, exponents, inf and NaN. */
public final class NumberParser {
    /** Every decimal of this many digits survives a trip through a double. */
    private static final int DOUBLE_DIGITS = 15;

    private static final int DOUBLE_EXPONENT = 300;
    private static final int MAX_LENGTH = 512;
    private static final int MAX_EXPONENT_DIGITS = 4;
    private static final int NUMERIC_WHOLE_DIGITS = 29;
    private static final int BIGNUMERIC_WHOLE_DIGITS = 38;
    private static final int MINUS_SIGN = 0x2212;
    private static final int NONE = 0;
    private static final long ZEROS = '0' * Words.ONES;

    private final char decimalSeparator;
    private long unscaled;
    private int scale;
    private boolean negative;

    /** The value in place of {@link #unscaled} and {@link #scale}, if {@link #isWide}. */
    private BigDecimal wide = BigDecimal.ZERO;

    private boolean isWide;
    private double notFinite;

    NumberParser(char decimalSeparator) {
        this.decimalSeparator = decimalSeparator;
    }

    /** Returns the number's traits, or {@link Traits#TEXT}. An unsure separator is read as a decimal one. */
    public int parse(byte[] data, int start, int end) {
        int sign = data[start] == '-' ? 1 : 0;
        int length = end - start - sign;
        int traits = Traits.NUMBER | (sign * Traits.NEGATIVE);
        negative = sign != 0;
        isWide = false;
        if (length < 1 || length > Long.BYTES) {
            return parseLonger(traits, data, start, end);
        }
        // Most numbers fit one word. No branch here depends on their length, which a processor cannot predict.
        long word = Words.at(data, start + sign) ^ ZEROS;
        long digits = word << (Long.SIZE - Byte.SIZE * length);
        long others = nonDigits(digits);
        boolean zeroFirst = (byte) word == 0;
        if (others == 0) {
            unscaled = valueOf(digits);
            scale = 0;
            return zeroFirst && length > 1 ? traits | Traits.CODE : traits;
        }
        int marked = (others & (others - 1)) == 0
                ? parseShortDecimal(traits, digits, others, length, zeroFirst)
                : Traits.TEXT;
        return marked != Traits.TEXT ? marked : parseAnySpelling(data, start, end);
    }

    /** Whether {@link #unscaled} and {@link #scale} hold the value, with a scale that a decimal vector allows. */
    public boolean isNarrow() {
        return !isWide && scale >= 0 && scale <= Decimals.LONG_DIGITS;
    }

    public long unscaled() {
        return negative ? -unscaled : unscaled;
    }

    public int scale() {
        return scale;
    }

    public BigDecimal toDecimal() {
        return isWide ? wide : BigDecimal.valueOf(unscaled(), scale);
    }

    boolean isWhole() {
        if (isNarrow()) {
            return scale == 0 || unscaled % Decimals.powerOfTen(scale) == 0;
        }
        return toDecimal().stripTrailingZeros().scale() <= 0;
    }

    long toLong() {
        return scale == 0 && !isWide ? unscaled() : toDecimal().longValue();
    }

    /** The nearest double to the last number, which had these traits. */
    double toDouble(int traits) {
        if (Traits.has(traits, Traits.NOT_FINITE)) {
            return notFinite;
        }
        if (isNarrow() && unscaled < 1L << 53) {
            // Both operands are exact, so the one rounding is the right one.
            double magnitude = (double) unscaled / (double) Decimals.powerOfTen(scale);
            return negative ? -magnitude : magnitude;
        }
        return Math.copySign(toDecimal().doubleValue(), negative ? -1 : 1);
    }

    /** Whether the nearest double, printed to as many digits, gives the last number again. */
    public boolean survivesAsDouble() {
        BigDecimal exact = toDecimal().stripTrailingZeros();
        double nearest = exact.doubleValue();
        if (Double.isInfinite(nearest)) {
            return false;
        }
        BigDecimal error = new BigDecimal(nearest).subtract(exact).abs();
        return error.add(error).compareTo(exact.ulp()) <= 0
                || BigDecimal.valueOf(nearest).compareTo(exact) == 0;
    }

    /** {@code digits} ends at the word's top, and {@code other} flags the one byte of it that is no digit. */
    private int parseShortDecimal(int traits, long digits, long other, int length, boolean zeroFirst) {
        int markShift = Long.numberOfTrailingZeros(other) - 7;
        int mark = ((int) (digits >>> markShift) & 0xFF) ^ '0';
        int decimals = 7 - (markShift >>> 3);
        int wholeDigits = length - 1 - decimals;
        if ((mark != '.' && mark != ',') || decimals == 0 || (zeroFirst && wholeDigits > 1)) {
            return Traits.TEXT;
        }
        long whole = digits & ((1L << markShift) - 1);
        unscaled = valueOf((whole << Byte.SIZE) | (digits & (-256L << markShift)));
        scale = decimals;
        return readMark(traits, mark, decimals == 3 && wholeDigits >= 1 && wholeDigits <= 3 && !zeroFirst);
    }

    /** Plain numbers of up to 15 digits need none of the checks of {@link #parseAnySpelling}. */
    private int parseLonger(int traits, byte[] data, int start, int end) {
        int first = negative ? start + 1 : start;
        if (end > first && end - first <= DOUBLE_DIGITS) {
            unscaled = 0;
            int wholeEnd = readDigits(data, first);
            scale = Math.max(end - wholeEnd - 1, 0);
            boolean plain = wholeEnd > first && (data[first] != '0' || wholeEnd == first + 1);
            if (plain && wholeEnd == end) {
                return traits;
            }
            byte mark = data[wholeEnd];
            plain &= (mark == '.' || mark == ',') && scale > 0 && scale <= Decimals.NUMERIC_SCALE;
            if (plain && readDigits(data, wholeEnd + 1) == end) {
                return readMark(traits, mark, false);
            }
        }
        return parseAnySpelling(data, start, end);
    }

    /** The high bit of each byte above 9, exactly up to the first that is not ASCII. */
    private static long nonDigits(long digits) {
        return ((digits + (0x7F - 9) * Words.ONES) | digits) & Words.HIGH_BITS;
    }

    /** Appends a run of digits to {@link #unscaled}, eight at a time, and returns its end. Overflow wraps. */
    private int readDigits(byte[] data, int start) {
        int at = start;
        while (true) {
            long digits = Words.at(data, at) ^ ZEROS;
            int count = Long.numberOfTrailingZeros(nonDigits(digits)) >>> 3;
            if (count > 0) {
                unscaled = unscaled * Decimals.powerOfTen(count) + valueOf(digits << (Long.SIZE - Byte.SIZE * count));
            }
            at += count;
            if (count < Long.BYTES) {
                return at;
            }
        }
    }

    /** Folds eight digits into pairs, the pairs into fours, and those into one number. */
    private static long valueOf(long digits) {
        long pairs = (digits * 10 + (digits >>> 8)) & 0x00FF00FF00FF00FFL;
        long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000FFFF0000FFFFL;
        return (fours * 10_000 + (fours >>> 32)) & 0xFFFFFFFFL;
    }

    /** Decides what the only point or comma of a number means. */
    private int readMark(int traits, int mark, boolean mayGroup) {
        if (mayGroup && decimalSeparator == Conventions.UNKNOWN) {
            return traits | (mark == '.' ? Traits.UNSURE_POINT : Traits.UNSURE_COMMA);
        }
        if (mayGroup && decimalSeparator != mark) {
            scale = 0;
            return withSeparator(traits, decimalSeparator);
        }
        return withSeparator(traits | Traits.FRACTION, mark);
    }

    private int withSeparator(int traits, int separator) {
        if (decimalSeparator != Conventions.UNKNOWN && decimalSeparator != separator) {
            return Traits.TEXT;
        }
        return traits | (separator == '.' ? Traits.DECIMAL_POINT : Traits.DECIMAL_COMMA);
    }

    private int parseAnySpelling(byte[] data, int start, int end) {
        if (start == end || end - start > MAX_LENGTH) {
            return Traits.TEXT;
        }
        int sign = characterAt(data, start);
        negative = sign == '-' || sign == MINUS_SIGN;
        int first = negative || sign == '+' ? start + lengthOf(sign) : start;
        if (first < end && Ascii.isLetter(data[first])) {
            return parseNotFinite(data, first, end);
        }
        int mantissaEnd = first;
        while (mantissaEnd < end && (data[mantissaEnd] | 0x20) != 'e') {
            mantissaEnd++;
        }
        int traits = first < mantissaEnd ? parseMantissa(data, first, mantissaEnd, mantissaEnd < end) : Traits.TEXT;
        if (traits != Traits.TEXT && mantissaEnd < end) {
            traits = parseExponent(traits, data, mantissaEnd + 1, end);
            boolean bare = !Traits.has(traits, Traits.FRACTION) && Ascii.isDigit(data[mantissaEnd + 1]);
            traits |= bare && mantissaEnd - start > 1 && first == start ? Traits.CODE : 0;
        }
        if (Traits.has(traits, Traits.TEXT)) {
            return Traits.TEXT;
        }
        if (sign == '+'
                && !Traits.has(traits, Traits.FRACTION | Traits.EXPONENT | Traits.UNSURE_POINT | Traits.UNSURE_COMMA)) {
            traits |= Traits.PLUS;
        }
        return traits | (negative ? Traits.NEGATIVE : 0) | measure(data, first, mantissaEnd);
    }

    private int parseMantissa(byte[] data, int start, int end, boolean hasExponent) {
        unscaled = 0;
        scale = 0;
        int at = readDigits(data, start);
        int leadingDigits = at - start;
        int traits = leadingDigits > 1 && data[start] == '0' ? Traits.NUMBER | Traits.CODE : Traits.NUMBER;
        boolean mayGroup = leadingDigits >= 1 && leadingDigits <= 3 && data[start] != '0' && !hasExponent;
        int grouping = NONE;
        while (at < end) {
            int mark = characterAt(data, at);
            int runStart = at + lengthOf(mark);
            if (runStart >= end || !Ascii.isDigit(data[runStart])) {
                return Traits.TEXT;
            }
            at = readDigits(data, runStart);
            mayGroup &= at - runStart == 3;
            if (at == end && mark != grouping && (mark == '.' || mark == ',')) {
                scale = at - runStart;
                return readMark(traits, mark, mayGroup && grouping == NONE);
            }
            if (!mayGroup || !separatesThousands(mark) || (grouping != NONE && mark != grouping)) {
                return Traits.TEXT;
            }
            grouping = mark;
            traits |= mark == ' ' ? Traits.SPACED : 0;
        }
        return grouping == '.' || grouping == ',' ? withSeparator(traits, grouping == '.' ? ',' : '.') : traits;
    }

    private int parseExponent(int traits, byte[] data, int start, int end) {
        int first = start < end && (data[start] == '-' || data[start] == '+') ? start + 1 : start;
        if (first == end || end - first > MAX_EXPONENT_DIGITS) {
            return Traits.TEXT;
        }
        int exponent = 0;
        for (int at = first; at < end; at++) {
            if (!Ascii.isDigit(data[at])) {
                return Traits.TEXT;
            }
            exponent = exponent * 10 + data[at] - '0';
        }
        scale += data[start] == '-' ? exponent : -exponent;
        return traits | Traits.EXPONENT;
    }

    private int parseNotFinite(byte[] data, int start, int end) {
        if (Ascii.is(data, start, end, "nan")) {
            notFinite = Double.NaN;
        } else if (Ascii.is(data, start, end, "inf") || Ascii.is(data, start, end, "infinity")) {
            notFinite = negative ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        } else {
            return Traits.TEXT;
        }
        return Traits.NOT_FINITE;
    }

    /** Widens the value if its digits overflowed, drops needless zeros, and returns the traits of its size. */
    private int measure(byte[] data, int start, int end) {
        int precision = 0;
        for (int at = start; at < end; at++) {
            precision += Ascii.isDigit(data[at]) && (precision > 0 || data[at] != '0') ? 1 : 0;
        }
        // Nineteen digits fit 64 bits, so they overflow only into the sign.
        if (precision > Decimals.LONG_DIGITS + 1 || unscaled < 0) {
            widen(data, start, end);
            precision = wide.precision();
        } else if (unscaled == 0) {
            scale = Math.clamp(scale, 0, Decimals.NUMERIC_SCALE);
        } else {
            for (; scale > Decimals.NUMERIC_SCALE && unscaled % 10 == 0; precision--) {
                unscaled /= 10;
                scale--;
            }
        }
        int wholeDigits = precision - scale;
        int traits = precision > DOUBLE_DIGITS || Math.abs(wholeDigits) > DOUBLE_EXPONENT ? Traits.MAY_ROUND : 0;
        if (wholeDigits > BIGNUMERIC_WHOLE_DIGITS || scale > Decimals.BIGNUMERIC_SCALE) {
            traits |= Traits.BEYOND_BIGNUMERIC;
        }
        if (wholeDigits > NUMERIC_WHOLE_DIGITS || scale > Decimals.NUMERIC_SCALE) {
            traits |= Traits.BEYOND_NUMERIC;
        }
        boolean fitsLong = wholeDigits <= Decimals.LONG_DIGITS
                || isNarrow()
                || (wholeDigits == Decimals.LONG_DIGITS + 1
                        && toDecimal().toBigInteger().bitLength() < Long.SIZE);
        return fitsLong ? traits : traits | Traits.BEYOND_INT64;
    }

    private void widen(byte[] data, int start, int end) {
        StringBuilder digits = new StringBuilder(negative ? "-" : "");
        for (int at = start; at < end; at++) {
            if (Ascii.isDigit(data[at])) {
                digits.append((char) data[at]);
            }
        }
        wide = new BigDecimal(new BigInteger(digits.toString()), scale).stripTrailingZeros();
        scale = wide.scale();
        isWide = true;
    }

    /** Also the apostrophes of Switzerland, and the no-break and thin spaces of French and of SI. */
    private static boolean separatesThousands(int character) {
        return switch (character) {
            case '.', ',', ' ', '\'', 0x2019, 0xA0, 0x202F, 0x2009 -> true;
            default -> false;
        };
    }

    /** Decodes a character of up to three bytes. A longer one comes out as one that no number holds. */
    private static int characterAt(byte[] data, int at) {
        int lead = data[at];
        if (lead >= 0) {
            return lead;
        }
        if ((lead & 0xE0) == 0xC0) {
            return ((lead & 0x1F) << 6) | (data[at + 1] & 0x3F);
        }
        return (lead & 0xF0) == 0xE0
                ? ((lead & 0x0F) << 12) | ((data[at + 1] & 0x3F) << 6) | (data[at + 2] & 0x3F)
                : '?';
    }

    private static int lengthOf(int character) {
        return character < 0x80 ? 1 : character < 0x800 ? 2 : 3;
    }
}
