package dev.pitwall.cli.format;

import dev.pitwall.core.value.Decimals;
import java.math.BigDecimal;
import java.time.LocalDate;

/** Numbers, dates and times, written without the strings and objects that their {@code toString} would make. */
final class Digits {
    private static final int SECONDS_PER_DAY = 86_400;
    private static final int NANO_DIGITS = 9;

    /** Floats of at most 15 digits, 4 of them after the point, are common, and no shorter text reads back as them. */
    private static final int QUICK_FLOAT_SCALE = 4;

    private static final double QUICK_FLOAT_FACTOR = 1e4;
    private static final double QUICK_FLOAT_LIMIT = 1e11;

    /** Outside these powers of ten a float is written with an exponent. */
    private static final int LEAST_PLAIN_EXPONENT = -5;

    private static final int GREATEST_PLAIN_EXPONENT = 15;

    private Digits() {}

    static void integer(long value, TextBuffer out) {
        if (value == Long.MIN_VALUE) {
            out.append(Long.toString(value));
            return;
        }
        if (value < 0) {
            out.append('-');
        }
        long size = Math.abs(value);
        padded(size, digitCount(size), out);
    }

    /** Writes {@code unscaled / 10^scale} with no trailing zeros. */
    static void decimal(long unscaled, int scale, TextBuffer out) {
        long unit = Decimals.powerOfTen(scale);
        long whole = unscaled / unit;
        if (unscaled < 0 && whole == 0) {
            out.append('-');
        }
        integer(whole, out);
        fraction(Math.abs(unscaled - whole * unit), scale, out);
    }

    /** The fewest digits that read back as the same value, and always a point or an exponent. */
    static void float64(double value, TextBuffer out) {
        double scaled = Math.rint(value * QUICK_FLOAT_FACTOR);
        if (value != 0 && Math.abs(value) < QUICK_FLOAT_LIMIT && scaled / QUICK_FLOAT_FACTOR == value) {
            decimal((long) scaled, QUICK_FLOAT_SCALE, out);
            if (value == Math.rint(value)) {
                out.append(".0");
            }
        } else {
            respell(Double.toString(value), out);
        }
    }

    static void float32(float value, TextBuffer out) {
        respell(Float.toString(value), out);
    }

    /** Java turns to an exponent from ten million on, which is too soon for sums of money. */
    private static void respell(String javaText, TextBuffer out) {
        int mark = javaText.indexOf('E');
        if (mark < 0) {
            out.append(javaText);
            return;
        }
        int exponent = Integer.parseInt(javaText, mark + 1, javaText.length(), 10);
        if (exponent >= LEAST_PLAIN_EXPONENT && exponent <= GREATEST_PLAIN_EXPONENT) {
            String plain = Decimals.toText(new BigDecimal(javaText));
            out.append(plain.indexOf('.') < 0 ? plain + ".0" : plain);
        } else {
            String mantissa = javaText.substring(0, javaText.startsWith(".0", mark - 2) ? mark - 2 : mark);
            out.append(mantissa + (exponent < 0 ? "e" : "e+") + exponent);
        }
    }

    static void date(long days, TextBuffer out) {
        LocalDate date = LocalDate.ofEpochDay(days);
        padded(date.getYear(), 4, out);
        out.append('-');
        padded(date.getMonthValue(), 2, out);
        out.append('-');
        padded(date.getDayOfMonth(), 2, out);
    }

    static void time(long secondOfDay, long nanos, TextBuffer out) {
        padded(secondOfDay / 3600, 2, out);
        out.append(':');
        padded(secondOfDay / 60 % 60, 2, out);
        out.append(':');
        padded(secondOfDay % 60, 2, out);
        fraction(nanos, NANO_DIGITS, out);
    }

    static void dateTime(long seconds, long nanos, TextBuffer out) {
        date(Math.floorDiv(seconds, SECONDS_PER_DAY), out);
        out.append('T');
        time(Math.floorMod(seconds, SECONDS_PER_DAY), nanos, out);
    }

    private static void fraction(long value, int digits, TextBuffer out) {
        if (value != 0) {
            out.append('.');
            padded(value, digits, out);
            int end = out.length();
            while (out.bytes()[end - 1] == '0') {
                end--;
            }
            out.truncate(end);
        }
    }

    private static int digitCount(long value) {
        int estimate = (Long.SIZE - Long.numberOfLeadingZeros(value | 1)) * 1233 / 4096; // Bits times log10(2).
        return (value | 1) >= Decimals.powerOfTen(estimate) ? estimate + 1 : estimate;
    }

    private static void padded(long value, int digits, TextBuffer out) {
        int start = out.extend(digits);
        byte[] bytes = out.bytes();
        long rest = value;
        for (int at = start + digits - 1; at >= start; at--) {
            long tens = rest / 10;
            bytes[at] = (byte) ('0' + rest - tens * 10);
            rest = tens;
        }
    }
}
