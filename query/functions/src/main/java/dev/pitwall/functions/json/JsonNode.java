package dev.pitwall.functions.json;

import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.cast.NumberText;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;

/** A JSON value as a tree. Objects and arrays are changed in place. */
sealed interface JsonNode {
    record Members(SortedMap<Utf8, JsonNode> members) implements JsonNode {
        Members() {
            this(new TreeMap<>(ByteSpan::compare));
        }
    }

    record Elements(List<JsonNode> elements) implements JsonNode {
        Elements() {
            this(new ArrayList<>());
        }
    }

    record Text(String text) implements JsonNode {}

    /** A 64-bit integer, signed or not, or a finite FLOAT64, which is spelled with a point or an exponent. */
    record Numeral(String spelling) implements JsonNode {
        private static final double LEAST_WITH_EXPONENT = 1e15;

        static Numeral of(double value) {
            if (value == 0) {
                return new Numeral(Double.toString(value));
            }
            if (Math.abs(value) >= LEAST_WITH_EXPONENT) {
                BigDecimal digits = BigDecimal.valueOf(value).stripTrailingZeros();
                int exponent = digits.precision() - digits.scale() - 1;
                return new Numeral(digits.scaleByPowerOfTen(-exponent).toPlainString() + "e+" + exponent);
            }
            if (Math.abs(value) < Double.MIN_NORMAL) {
                // Java writes two digits where one would do, as in 4.9E-324.
                String single = String.format(Locale.ROOT, "%.0e", value);
                if (Double.parseDouble(single) == value) {
                    return new Numeral(single);
                }
            }
            String digits = NumberText.shortest(value);
            return new Numeral(digits.contains(".") || digits.contains("e") ? digits : digits + ".0");
        }

        static boolean holds(BigInteger integer) {
            return integer.bitLength() <= (integer.signum() < 0 ? Long.SIZE - 1 : Long.SIZE);
        }

        boolean isInteger() {
            return spelling.indexOf('.') < 0 && spelling.indexOf('e') < 0;
        }

        double toDouble() {
            return Double.parseDouble(spelling);
        }

        /** The integer, or the very value of the FLOAT64. */
        BigDecimal exact() {
            return isInteger() ? new BigDecimal(spelling) : new BigDecimal(toDouble());
        }

        /** Whether its digits are those of this number, so that nothing was rounded away. */
        boolean spells(BigDecimal number) {
            return new BigDecimal(spelling).compareTo(number) == 0;
        }
    }

    enum Word implements JsonNode {
        NULL,
        FALSE,
        TRUE
    }
}
