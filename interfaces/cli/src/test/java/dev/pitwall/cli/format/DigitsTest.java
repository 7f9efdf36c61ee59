package dev.pitwall.cli.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Timestamp;
import java.math.BigDecimal;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The quick spellings must be those of the value classes. */
class DigitsTest {
    private static final int TRIES = 20_000;

    private final Random random = new Random(1);

    @Test
    void integersAndDecimals() {
        LongStream edges = LongStream.iterate(1, power -> power * 10)
                .limit(19)
                .flatMap(power -> LongStream.of(power, power - 1, -power, 1 - power, Long.MIN_VALUE, Long.MAX_VALUE));
        LongStream others = random.longs(TRIES).map(value -> value >> random.nextInt(Long.SIZE));
        LongStream.concat(edges, others).forEach(value -> {
            int scale = random.nextInt(Decimals.LONG_DIGITS + 1);
            assertThat(text(out -> Digits.integer(value, out))).isEqualTo(Long.toString(value));
            assertThat(text(out -> Digits.decimal(value, scale, out)))
                    .isEqualTo(Decimals.toText(BigDecimal.valueOf(value, scale)));
        });
    }

    @Test
    void floatsHaveTheDigitsThatJavaGivesThem() {
        for (int i = 0; i < TRIES; i++) {
            double value = i % 2 == 0
                    ? Double.longBitsToDouble(random.nextLong())
                    : (double) (random.nextLong() >> random.nextInt(Long.SIZE))
                            / Decimals.powerOfTen(random.nextInt(7));
            if (Double.isFinite(value)) {
                assertThat(new BigDecimal(text(out -> Digits.float64(value, out))))
                        .isEqualByComparingTo(BigDecimal.valueOf(value));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0.0", "-0.0, -0.0", "3, 3.0", "-0.5, -0.5", "123456789.25, 123456789.25", "1e15, 1000000000000000.0",
        "1e16, 1e+16", "-1.5e300, -1.5e+300", "0.00001, 0.00001", "1e-6, 1e-6", "NaN, NaN", "-Infinity, -Infinity"
    })
    void floatsAreSpelledForPeople(double value, String expected) {
        assertThat(text(out -> Digits.float64(value, out))).isEqualTo(expected);
    }

    @Test
    void datesAndTimes() {
        for (int i = 0; i < TRIES; i++) {
            long seconds = random.nextLong(Timestamp.MIN_SECONDS, Timestamp.MAX_SECONDS + 1);
            long unit = Decimals.powerOfTen(random.nextInt(10));
            long nanos = random.nextInt(1_000_000_000) / unit * unit;
            assertThat(text(out -> Digits.dateTime(seconds, nanos, out)))
                    .isEqualTo(new DateTime(seconds, nanos).toString());
        }
    }

    private static String text(Consumer<TextBuffer> writer) {
        TextBuffer out = new TextBuffer();
        writer.accept(out);
        return out.substring(0, out.length());
    }
}
