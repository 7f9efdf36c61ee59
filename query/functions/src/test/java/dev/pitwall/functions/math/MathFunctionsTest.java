package dev.pitwall.functions.math;

import static dev.pitwall.core.type.ScalarType.BIGNUMERIC;
import static dev.pitwall.functions.Calls.assertFails;
import static dev.pitwall.functions.Calls.bytes;
import static dev.pitwall.functions.Calls.call;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.value.Decimals;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MathFunctionsTest {
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    @Test
    void overflowNamesItsOperands() {
        assertFails("INT64 overflow: 9223372036854775807 + 1", "$ADD", Long.MAX_VALUE, 1);
        assertFails("INT64 overflow: -9223372036854775808 * -1", "$MULTIPLY", Long.MIN_VALUE, -1);
        assertFails("INT64 overflow", "$NEGATE", Long.MIN_VALUE);
        assertFails("INT64 overflow", "DIV", Long.MIN_VALUE, -1);
        assertFails("FLOAT64 overflow: 1e+308 * 10", "$MULTIPLY", 1e308, 10.0);
        assertFails("Division by zero: inf / 0", "$DIVIDE", INFINITY, 0.0);
        assertThat(call("$SUBTRACT", INFINITY, INFINITY)).isEqualTo("nan");
        assertThat(call("SAFE_ADD", Long.MAX_VALUE, 1) + call("SAFE_DIVIDE", 1.0, 0.0))
                .isEqualTo("NULLNULL");
        assertThat(call("SAFE_MULTIPLY", decimal("1e20"), decimal("1e20"))).isEqualTo("NULL");
    }

    @Test
    void divisionRoundsOrTruncates() {
        assertThat(call("$DIVIDE", decimal("-2"), decimal("3"))).isEqualTo("-0.666666667");
        assertThat(call("MOD", -7, 2) + " " + call("DIV", -7, 2) + " " + call("MOD", Long.MIN_VALUE, -1))
                .isEqualTo("-1 -3 0");
        assertThat(call("MOD", decimal("-5.5"), decimal("2"))).isEqualTo("-1.5");
    }

    @Test
    void roundingAgreesWithExactArithmetic() {
        Random random = new Random(9);
        for (int i = 0; i < 50_000; i++) {
            double x = random.nextInt(-100_000, 100_000) / Math.pow(10, random.nextInt(5));
            int digits = random.nextInt(-2, 20);
            BigDecimal exact = new BigDecimal(x);
            assertThat(Rounding.round(x, digits))
                    .isEqualTo(exact.setScale(digits, RoundingMode.HALF_UP).doubleValue());
            assertThat(Rounding.trunc(x, digits))
                    .isEqualTo(exact.setScale(digits, RoundingMode.DOWN).doubleValue());
        }
        assertThat(call("ROUND", decimal("2.25"), 1, "ROUND_HALF_EVEN")).isEqualTo("2.2");
        assertThat(call("ROUND", decimal("-150"), -2) + " " + call("FLOOR", decimal("-0.1")))
                .isEqualTo("-200 -1");
    }

    @Test
    void onlyFiniteArgumentsFail() {
        assertFails("LN(0) has no finite result", "LN", 0.0);
        assertFails("POW(-8, 0.5)", "POW", -8.0, 0.5);
        assertFails("LOG(2, 0)", "LOG", 2.0, 0.0);
        assertFails("EXP(710)", "EXP", 710.0);
        assertFails("ATANH(1)", "ATANH", 1.0);
        assertThat(call("POW", 1.0, Double.NaN) + call("POW", -1.0, INFINITY) + call("EXP", -INFINITY))
                .isEqualTo("110");
        assertThat(call("LOG", INFINITY, 0.5) + " " + call("LOG", 2.0, INFINITY))
                .isEqualTo("-inf nan");
        assertThat(call("GREATEST", 1.0, Double.NaN, INFINITY) + call("LEAST", "b", "a"))
                .isEqualTo("nana");
    }

    @Test
    void decimalFunctionsAreRightToTheLastDigit() {
        assertThat(Decimals.fit(DecimalMath.exp(BigDecimal.ONE), BIGNUMERIC))
                .isEqualByComparingTo("2.71828182845904523536028747135266249776");
        assertThat(Decimals.fit(DecimalMath.ln(BigDecimal.TWO), BIGNUMERIC))
                .isEqualByComparingTo("0.69314718055994530941723212145817656808");
        assertThat(call("SQRT", decimal("2")) + " " + call("LOG10", decimal("1e28")))
                .isEqualTo("1.414213562 28");
        assertThat(call("POW", decimal("-2"), decimal("-3")) + " " + call("POW", decimal("6.25"), decimal("1.5")))
                .isEqualTo("-0.125 15.625");
        assertThat(call("POW", decimal("-1"), decimal("10000000000000000001"))).isEqualTo("-1");
        assertFails("POW(2, 1000000)", "POW", decimal("2"), decimal("1000000"));
    }

    @Test
    void bits() {
        assertThat(call("$SHIFT_RIGHT", -1, 63) + call("$SHIFT_LEFT", 1, 64)).isEqualTo("10");
        assertThat(call("$SHIFT_LEFT", bytes(0x12, 0x34, 0x56), 12) + call("$SHIFT_RIGHT", bytes(0x12, 0x34, 0x56), 12))
                .isEqualTo("0x4560000x000123");
        assertThat(call("$BIT_XOR", bytes(0xF0), bytes(0xFF)) + call("$BIT_NOT", bytes(1)))
                .isEqualTo("0x0f0xfe");
        assertFails("equal length", "$BIT_AND", bytes(1), bytes(1, 2));
        assertFails("negative count", "$SHIFT_LEFT", 1, -1);
    }

    private static BigDecimal decimal(String digits) {
        return new BigDecimal(digits);
    }
}
