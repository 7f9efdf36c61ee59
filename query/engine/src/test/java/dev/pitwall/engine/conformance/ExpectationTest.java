package dev.pitwall.engine.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Interval;
import dev.pitwall.core.value.Json;
import dev.pitwall.core.value.Utf8;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The comparison must be able to fail, or the suite proves nothing. */
class ExpectationTest {
    @Test
    void ordersArraysUnlessToldNotTo() {
        ArrayValue array = ArrayValue.of(ScalarType.INT64, List.of(1L, 2L, 2L));
        assertThat(matches("[\"1\", \"2\", \"2\"]", array)).isTrue();
        assertThat(matches("[\"2\", \"1\", \"2\"]", array)).isFalse();
        assertThat(matches("{\"unordered\": [\"2\", \"1\", \"2\"]}", array)).isTrue();
        assertThat(matches("{\"unordered\": [\"2\", \"1\", \"1\"]}", array)).isFalse();
    }

    @Test
    void allowsFloatsOnlyTheSuitesMargin() {
        assertThat(matches("0.3", 0.1 + 0.2)).isTrue();
        assertThat(matches("0.3", 0.3 + 1e-14)).isFalse();
        assertThat(matches("\"NaN\"", Double.NaN)).isTrue();
        assertThat(matches("\"Infinity\"", Double.MAX_VALUE)).isFalse();
    }

    @Test
    void comparesIntervalsAndJsonByValue() {
        assertThat(matches("\"P1MT-24H\"", Interval.of(0, 29, Duration.ZERO))).isTrue();
        assertThat(matches("\"P1M\"", Interval.of(0, 29, Duration.ZERO))).isFalse();
        byte[] text = "[1.0,null]".getBytes(UTF_8);
        assertThat(matches("\"[1, null]\"", new Json(text, 0, text.length))).isTrue();
        assertThat(matches("\"[1, 0]\"", new Json(text, 0, text.length))).isFalse();
        assertThat(matches("null", Utf8.of("null"))).isFalse();
    }

    private static boolean matches(String expected, Object actual) {
        return Expectation.matches(Expectation.JSON.readTree(expected), actual);
    }
}
