package dev.pitwall.csv.value;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.value.Date;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The parsers that work on words, against the JDK's. */
class ValueParserTest {
    private final ValueParser parser = new ValueParser(Conventions.NONE.withDecimalSeparator('.'));

    @Test
    void agreesWithBigDecimalOnNumbersOfEveryLength() {
        Random random = new Random(1);
        for (int i = 0; i < 50_000; i++) {
            StringBuilder text = new StringBuilder();
            random.ints(1 + random.nextInt(24), 0, 13).forEach(digit -> text.append(digit % 10));
            if (random.nextBoolean()) {
                text.insert(random.nextInt(text.length()), '.');
            }
            String number = (random.nextBoolean() ? "-" : "")
                    + text
                    + (random.nextInt(8) == 0 ? "e" + random.nextInt(-30, 30) : "");
            int traits = parser.classify(number);
            BigDecimal expected = new BigDecimal(number);
            assertThat(parser.numbers().toDecimal()).as(number).isEqualByComparingTo(expected);
            assertThat(parser.numbers().toDouble(traits)).as(number).isEqualTo(Double.valueOf(number));
            assertThat(Traits.has(traits, Traits.BEYOND_INT64))
                    .as(number)
                    .isEqualTo(expected.toBigInteger().bitLength() > 63);
        }
    }

    @Test
    void takesNoOtherByteForADigit() {
        for (String value : List.of("1234", "12.25", "123456789012", "2024-01-31")) {
            for (int at = 0; at < value.length(); at++) {
                for (String other : List.of("/", ":", "*", "\0", "é", "°", "x")) {
                    String damaged = value.substring(0, at) + other + value.substring(at + 1);
                    assertThat(parser.classify(damaged) & (Traits.NUMBER | Traits.DATE))
                            .as(damaged)
                            .isZero();
                }
            }
        }
    }

    @Test
    void agreesWithLocalDateThroughTheCalendar() {
        for (long day = Date.MIN_DAYS; day <= Date.MAX_DAYS; day += 37) {
            assertThat(parser.classify(LocalDate.ofEpochDay(day).toString())).isEqualTo(Traits.DATE);
            assertThat(parser.temporals().days()).isEqualTo(day);
        }
        for (String impossible :
                List.of("1900-02-29", "2024-04-31", "2024-13-01", "2024-00-10", "2024-12-32", "0000-01-01")) {
            assertThat(parser.classify(impossible)).as(impossible).isEqualTo(Traits.TEXT);
        }
    }
}
