package dev.pitwall.bench.answer;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExpectationTest {
    private static final Answer STANDINGS = answer(row(25, "a"), row(18, "b"), row(18, "c"), row(15, "d"));

    @Test
    void onlyTiedRowsMayChangePlaces() {
        Expectation sorted = new Expectation(STANDINGS, List.of("points"), Expectation.NO_LIMIT);
        assertThat(sorted.difference(answer(row(25, "a"), row(18, "c"), row(18, "b"), row(15, "d"))))
                .isEmpty();
        assertThat(sorted.difference(answer(row(18, "b"), row(25, "a"), row(18, "c"), row(15, "d"))))
                .hasValue("row 1 is [18, b], not [25, a]");
        assertThat(sorted.difference(answer(row(25, "a"), row(18, "b"), row(18, "b"), row(15, "d"))))
                .hasValue("row 3 is [18, b], not [18, c]");
    }

    @Test
    void aLimitMayCutATieAnywhere() {
        Expectation topTwo = new Expectation(STANDINGS, List.of("points"), 2);
        assertThat(topTwo.difference(answer(row(25, "a"), row(18, "c")))).isEmpty();
        assertThat(topTwo.difference(answer(row(25, "a"), row(18, "x")))).isPresent();
        assertThat(topTwo.difference(answer(row(25, "a"), row(15, "d")))).isPresent();
        assertThat(topTwo.difference(answer(row(25, "a")))).hasValue("there are 1 rows, not 2");
    }

    @Test
    void columnsMustMatch() {
        assertThat(Expectation.inAnyOrder(Answer.of("a", 1)).difference(Answer.of("b", 1)))
                .isPresent();
    }

    @Test
    void exactValuesGetNoTolerance() {
        assertThat(agree(BigInteger.TEN, 10L)).isTrue();
        assertThat(agree(new BigDecimal("1.50"), new BigDecimal("1.5"))).isTrue();
        assertThat(agree(LocalDate.of(1995, 3, 15), java.sql.Date.valueOf("1995-03-15")))
                .isTrue();
        assertThat(agree(null, null)).isTrue();

        assertThat(agree(new BigDecimal("55909065222.827692"), new BigDecimal("55909065222.827693")))
                .isFalse();
        assertThat(agree(Long.MAX_VALUE, Long.MAX_VALUE - 1)).isFalse();
        assertThat(agree("a ", "a")).isFalse();
        assertThat(agree("1", 1L)).isFalse();
        assertThat(agree(null, 0L)).isFalse();
    }

    @Test
    void aFloatGetsNineDigits() {
        assertThat(agree(0.049985295838397614, new BigDecimal("0.049985296"))).isTrue();
        assertThat(agree(0.049985295838397614, new BigDecimal("0.049985298"))).isFalse();
        assertThat(agree(1e12, 1e12 + 1e4)).isFalse();
        assertThat(agree(1.0, Double.NaN)).isFalse();
        assertThat(agree(1.0, Double.POSITIVE_INFINITY)).isFalse();
    }

    private static boolean agree(Object expected, Object actual) {
        return Expectation.inAnyOrder(answer(row(expected, "")))
                .difference(answer(row(actual, "")))
                .isEmpty();
    }

    private static List<Object> row(Object... values) {
        return Arrays.asList(values);
    }

    @SafeVarargs
    private static Answer answer(List<Object>... rows) {
        return new Answer(List.of("points", "driver"), List.of(rows));
    }
}
