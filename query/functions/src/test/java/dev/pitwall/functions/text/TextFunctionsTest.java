package dev.pitwall.functions.text;

import static dev.pitwall.functions.Calls.assertFails;
import static dev.pitwall.functions.Calls.bytes;
import static dev.pitwall.functions.Calls.call;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.value.Utf8;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class TextFunctionsTest {
    @Test
    void substringsCountCodePoints() {
        assertThat(call("LENGTH", "añb😀 and a long tail")).isEqualTo("20");
        assertThat(call("SUBSTR", "añb😀c", 2, 3)).isEqualTo("ñb😀");
        assertThat(call("SUBSTR", "apple", 0, 2)).isEqualTo("ap");
        assertThat(call("SUBSTR", "añb😀", -2)).isEqualTo("b😀");
        assertThat(call("SUBSTR", "apple", -9, 2)).isEqualTo("ap");
        assertThat(call("SUBSTR", "apple", 9)).isEmpty();
        assertThat(call("SUBSTR", bytes(0xC3, 0xA9, 1), 2, 1)).isEqualTo("0xa9");
        assertThat(call("LEFT", "ééé", 2) + call("RIGHT", "aññ", 2)).isEqualTo("ééññ");
        assertFails("negative length or count: -1", "SUBSTR", "a", 1, -1);
    }

    @Test
    void searches() {
        assertThat(call("STRPOS", "éé@x", "@")).isEqualTo("3");
        assertThat(call("STRPOS", "x", "xa")).isEqualTo("0");
        assertThat(call("STRPOS", "", "")).isEqualTo("1");
        assertThat(call("INSTR", "banana", "an", 1, 2)).isEqualTo("4");
        assertThat(call("INSTR", "banana", "ana", 1, 2)).isEqualTo("4");
        assertThat(call("INSTR", "banana", "an", -1, 1)).isEqualTo("4");
        assertThat(call("INSTR", "banana", "an", -3, 1)).isEqualTo("4");
        assertThat(call("INSTR", "banana", "an", -4, 1)).isEqualTo("2");
        assertThat(call("STARTS_WITH", "ab", "aba") + call("ENDS_WITH", "ab", "b"))
                .isEqualTo("falsetrue");
    }

    @Test
    void aLongEditDistanceCanBeCancelled() {
        Runnable stop = () -> {
            throw new CancellationException();
        };
        Utf8 text = Utf8.of("ab".repeat(500));
        assertThatThrownBy(() -> Checkpoint.during(stop, () -> EditDistance.distance(text, text, Long.MAX_VALUE)))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void splits() {
        assertThat(call("SPLIT", "a,,b,")).isEqualTo("[a, , b, ]");
        assertThat(call("SPLIT", "aéb", "")).isEqualTo("[a, é, b]");
        assertThat(Substrings.split(Utf8.of("")).toList()).containsExactly(Utf8.of(""));
    }

    @Test
    void trims() {
        assertThat(call("TRIM", "\u3000 a b\t\n")).isEqualTo("a b");
        assertThat(call("LTRIM", "éxéaé", "xé") + call("RTRIM", "éa😀é", "é😀")).isEqualTo("aééa");
        assertThat(call("TRIM", "è", "é")).isEqualTo("è");
        assertThat(call("TRIM", bytes(0xFF, 1, 0xFF), bytes(0xFF))).isEqualTo("0x01");
    }

    @Test
    void rewrites() {
        assertThat(call("UPPER", "straße") + call("LOWER", "@AZ[")).isEqualTo("STRASSE@az[");
        assertThat(call("UPPER", bytes('a', 0xE9))).isEqualTo("0x41e9");
        assertThat(call("REPLACE", "aaaaa", "aa", "é") + call("REPLACE", "b", "", "x"))
                .isEqualTo("ééab");
        assertThat(call("REVERSE", "aé😀")).isEqualTo("😀éa");
        assertThat(call("CONCAT", "a", "", "é")).isEqualTo("aé");
        assertThat(call("LPAD", "é", 6, "añ") + call("RPAD", "abc", 2)).isEqualTo("añañaéab");
        assertThat(call("REPEAT", "ab", 3) + call("REPEAT", "", Long.MAX_VALUE)).isEqualTo("ababab");
        assertFails("is empty", "LPAD", "a", 3, "");
    }

    @Test
    void resultsHaveLimits() {
        assertThat(call("REPEAT", "ab", 1 << 19)).hasSize(1 << 20);
        assertFails("limit of 1 MiB", "REPEAT", "ab", (1 << 19) + 1);
        assertFails("limit of 1 MiB", "RPAD", "a", Long.MAX_VALUE);
        assertFails("limit of 128 MiB", "REPLACE", "a".repeat(20_000), "a", "b".repeat(20_000));
    }

    @Test
    void encodes() {
        assertThat(call("FROM_HEX", "aFF") + call("TO_HEX", bytes(0, 0xAB))).isEqualTo("0x0aff00ab");
        assertThat(call("FROM_BASE64", "/+\nA") + call("TO_BASE64", bytes(0xFF, 0xE0)))
                .isEqualTo("0xffe0/+A=");
        assertFails("Invalid hex", "FROM_HEX", "0g");
        assertFails("Invalid base64", "FROM_BASE64", "a*");
    }

    @Test
    void regularExpressions() {
        assertThat(call("REGEXP_CONTAINS", "aéb", "^a.b$")).isEqualTo("true");
        assertThat(call("REGEXP_EXTRACT", "k1=é k2=b", "=(.)", 1, 2)).isEqualTo("b");
        assertThat(call("REGEXP_EXTRACT", "b", "(a)?b", 1, 1)).isEqualTo("NULL");
        assertThat(call("REGEXP_EXTRACT", bytes(0xC3, 0xA9), bytes('.'), 1, 1)).isEqualTo("0xc3");
        assertThat(call("REGEXP_EXTRACT_ALL", "`a` or `b`", "`(.+?)`")).isEqualTo("[a, b]");
        assertThat(call("REGEXP_INSTR", "😀a😀a", "a", 1, 2, 1)).isEqualTo("5");
        assertThat(call("REGEXP_REPLACE", "ab", "(a)(x)?", "\\1\\2\\\\\\0")).isEqualTo("a\\ab");
        assertThat(call("REGEXP_REPLACE", "baa😀", "a*", "-")).isEqualTo("-b-😀-");
        assertThat(call("REGEXP_REPLACE", "aaa", "^a", "b")).isEqualTo("baa");
        assertFails("one capturing group", "REGEXP_EXTRACT", "a", "(a)(b)", 1, 1);
        assertFails("Invalid replacement", "REGEXP_REPLACE", "x", "a", "\\1");
        assertFails("Invalid regular expression", "REGEXP_CONTAINS", "a", "(");
    }

    @Test
    void regularExpressionsHaveLimits() {
        assertThat(call("REGEXP_CONTAINS", "b", "a?".repeat(1900) + "b")).isEqualTo("true");
        assertThat(call("REGEXP_CONTAINS", "a".repeat(1000), "^(a{10}){100}$")).isEqualTo("true");
        assertFails("Invalid regular expression", "REGEXP_CONTAINS", "a", "((a{1000}){1000}){1000}");
        assertFails("Invalid regular expression", "REGEXP_CONTAINS", "a", "(".repeat(20_000) + ")".repeat(20_000));
        assertFails("Invalid regular expression", "REGEXP_CONTAINS", "a", "(a?b?c?d?e?f?g?h?i?j?k?l?m?n?o?p?){1000}");
    }
}
