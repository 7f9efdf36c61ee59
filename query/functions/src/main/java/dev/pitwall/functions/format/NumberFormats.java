package dev.pitwall.functions.format;

import dev.pitwall.functions.cast.NumberText;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** The numeric specifiers. Java's formatter will not do: it rounds a float's shortest digits, not its value. */
final class NumberFormats {
    private static final int DEFAULT_PRECISION = 6;

    /** No FLOAT64 has a digit other than zero after this many. */
    private static final int MAX_DIGITS = 1100;

    private NumberFormats() {}

    static String format(Number number, Specifier specifier) {
        String text = switch (number) {
            case Long integer -> integer(integer, specifier);
            case BigDecimal decimal -> fraction(decimal.signum() < 0, decimal.abs(), RoundingMode.HALF_UP, specifier);
            default -> floating(number.doubleValue(), specifier);
        };
        return specifier.padded(Character.isUpperCase(specifier.letter()) ? text.toUpperCase(Locale.ROOT) : text);
    }

    private static String integer(long value, Specifier specifier) {
        int radix = switch (specifier.letter()) {
            case 'o' -> 8;
            case 'x', 'X' -> 16;
            default -> 10;
        };
        String digits = value == 0 && specifier.precision() == 0
                ? ""
                : Long.toUnsignedString(value < 0 ? -value : value, radix);
        digits = zeros(specifier.precision() - digits.length()) + digits;
        String prefix = sign(value < 0, specifier);
        if (specifier.has('#') && value != 0 && radix != 10) {
            prefix += radix == 16 ? "0x" : digits.startsWith("0") ? "" : "0";
        }
        if (specifier.has('\'')) {
            digits = grouped(digits, radix == 10 ? 3 : 4, radix == 16 ? ':' : ',');
        }
        return specifier.precision() == Specifier.ABSENT ? zeroPadded(prefix, digits, specifier) : prefix + digits;
    }

    private static String floating(double value, Specifier specifier) {
        if (!Double.isFinite(value)) {
            return sign(value < 0, specifier) + NumberText.of(Math.abs(value));
        }
        return fraction(
                Math.copySign(1, value) < 0, new BigDecimal(Math.abs(value)), RoundingMode.HALF_EVEN, specifier);
    }

    private static String fraction(boolean negative, BigDecimal size, RoundingMode rounding, Specifier specifier) {
        char style = Character.toLowerCase(specifier.letter());
        int places = specifier.precision() == Specifier.ABSENT ? DEFAULT_PRECISION : specifier.precision();
        BigDecimal mantissa = size;
        String suffix = "";
        if (style != 'f') {
            int significant = style == 'e' ? places + 1 : Math.max(places, 1);
            mantissa = size.round(new MathContext(Math.min(significant, MAX_DIGITS), rounding));
            int exponent = mantissa.signum() == 0 ? 0 : mantissa.precision() - mantissa.scale() - 1;
            places = significant - 1;
            if (style == 'e' || exponent < -4 || exponent >= significant) {
                mantissa = mantissa.scaleByPowerOfTen(-exponent);
                suffix = (exponent < 0 ? "e-" : "e+") + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
            } else {
                places -= exponent;
            }
            if (style == 'g' && !specifier.has('#')) {
                places = Math.clamp(mantissa.stripTrailingZeros().scale(), 0, places);
            }
        }
        String plain = mantissa.setScale(Math.min(places, MAX_DIGITS), rounding).toPlainString();
        int point = places == 0 ? plain.length() : plain.indexOf('.');
        String whole = specifier.has('\'') ? grouped(plain.substring(0, point), 3, ',') : plain.substring(0, point);
        String rest = places == 0 && specifier.has('#') ? "." : plain.substring(point) + zeros(places - MAX_DIGITS);
        return zeroPadded(sign(negative, specifier), whole + rest + suffix, specifier);
    }

    private static String sign(boolean negative, Specifier specifier) {
        return negative ? "-" : specifier.has('+') ? "+" : specifier.has(' ') ? " " : "";
    }

    private static String zeroPadded(String prefix, String digits, Specifier specifier) {
        int width = specifier.has('0') && !specifier.has('-') ? specifier.width() : 0;
        return prefix + zeros(width - prefix.length() - digits.length()) + digits;
    }

    private static String zeros(int count) {
        return "0".repeat(Math.max(count, 0));
    }

    private static String grouped(String digits, int size, char separator) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < digits.length(); i++) {
            if (i > 0 && (digits.length() - i) % size == 0) {
                text.append(separator);
            }
            text.append(digits.charAt(i));
        }
        return text.toString();
    }
}
