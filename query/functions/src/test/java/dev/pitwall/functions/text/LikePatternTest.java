package dev.pitwall.functions.text;

import static dev.pitwall.core.type.ScalarType.BYTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.Calls;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class LikePatternTest {
    @Test
    void agreesWithARegularExpression() {
        Random random = new Random(3);
        int matches = 0;
        for (int i = 0; i < 40_000; i++) {
            List<String> parts = draw(random, 7, "a", "a", "b", "é", "😀", "%", "%", "%", "_", "\\%", "aaaaabaaaa");
            String value = String.join(
                    "", draw(random, random.nextBoolean() ? 5 : 40, "a", "a", "a", "a", "b", "é", "😀", "%", "\n"));
            String regex = parts.stream()
                    .map(part -> part.equals("%") ? ".*" : part.equals("_") ? "." : part.replace("\\", ""))
                    .collect(Collectors.joining());
            Utf8 pattern = Calls.text(String.join("", parts));
            Utf8 text = random.nextBoolean() ? Calls.text(value) : Utf8.of(value);
            boolean expected =
                    Pattern.compile(regex, Pattern.DOTALL).matcher(value).matches();
            assertThat(LikePattern.like(text, LikePattern.prepare(pattern)))
                    .as("%s LIKE %s", text, pattern)
                    .isEqualTo(expected);
            matches += expected ? 1 : 0;
        }
        assertThat(matches).isGreaterThan(2_000);
    }

    @Test
    void theBitParallelSearchAgreesWithARegularExpression() {
        Random random = new Random(4);
        int matches = 0;
        for (int i = 0; i < 3000; i++) {
            String common = List.of("a", "é", "😀").get(i % 3);
            String[] units = Collections.nCopies(100, common).toArray(String[]::new);
            units[0] = "b";
            units[1] = "è";
            String value = String.join("", draw(random, 800, units));
            Arrays.fill(units, 50, 100, "_");
            String piece = String.join("", draw(random, 200, units)) + (random.nextBoolean() ? "b" : "b_");
            String rest = "_".repeat(random.nextInt(100));
            boolean expected = Pattern.compile((piece + rest).replace('_', '.'))
                    .matcher(value)
                    .find();
            assertThat(LikePattern.like(Calls.text(value), LikePattern.prepare(Utf8.of("%" + piece + "%" + rest))))
                    .as("%s LIKE %%%s%%%s", value, piece, rest)
                    .isEqualTo(expected);
            matches += expected ? 1 : 0;
        }
        assertThat(matches).isBetween(300, 2700);
    }

    @Test
    void aLongSearchCanBeStopped() {
        LikePattern pattern = LikePattern.prepare(Utf8.of("%" + "a_".repeat(20_000) + "b%"));
        Runnable stop = () -> {
            throw new CancellationException();
        };
        assertThatThrownBy(() -> Checkpoint.during(stop, () -> LikePattern.like(Utf8.of("a".repeat(100_000)), pattern)))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void anUnderscoreIsOneByteOfBytes() {
        assertThat(Calls.call("$LIKE", Calls.cast("é", BYTES), Calls.cast("__", BYTES)))
                .isEqualTo("true");
        assertThat(Calls.call("$LIKE", "é", "__")).isEqualTo("false");
    }

    @Test
    void manyPercentSignsDoNotBacktrack() {
        assertThat(Calls.call("$LIKE", "a".repeat(10_000), "%a_".repeat(100) + "%b%"))
                .isEqualTo("false");
    }

    @Test
    void aBackslashMustEscapeSomething() {
        assertThat(Calls.call("$LIKE", "a\\_", "\\a\\\\\\_")).isEqualTo("true");
        Calls.assertFails("ends with a backslash", "$LIKE", "a", "a\\");
    }

    private static List<String> draw(Random random, int most, String... choices) {
        return random.ints(random.nextInt(most), 0, choices.length)
                .mapToObj(i -> choices[i])
                .toList();
    }
}
