package dev.pitwall.functions.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Utf8;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTextTest {
    @Test
    void normalises() {
        assertThat(JsonText.parse(Utf8.of(
                        " {\"b\": [1.50, 1e2, -0, 18446744073709551615], \"a\": \"\\u00e9\\n\", \"b\": null} ")))
                .hasToString("{\"a\":\"é\\n\",\"b\":[1.5,100.0,0,18446744073709551615]}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{", "[1,]", "{'a':1}", "1 2", "01", "NaN", "1e999", "\"\\ud800\""})
    void refuses(String text) {
        assertThatThrownBy(() -> JsonText.parse(Utf8.of(text)))
                .isInstanceOf(SqlException.class)
                .hasMessageStartingWith("Invalid JSON");
    }

    @Test
    void limitsNesting() {
        String deepest = "[".repeat(JsonText.MAX_DEPTH) + "]".repeat(JsonText.MAX_DEPTH);
        assertThat(JsonText.parse(Utf8.of(deepest))).hasToString(deepest);
        assertThatThrownBy(() -> JsonText.parse(Utf8.of("[" + deepest + "]"))).isInstanceOf(SqlException.class);
    }
}
