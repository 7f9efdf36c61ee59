package dev.pitwall.cli.format;

import static dev.pitwall.cli.format.Format.TABLE;
import static dev.pitwall.cli.format.Printing.column;
import static dev.pitwall.cli.format.Printing.onTerminal;
import static dev.pitwall.cli.format.Printing.piped;
import static dev.pitwall.cli.format.Printing.strings;
import static dev.pitwall.core.type.ScalarType.INT64;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.cli.format.Printing.Column;
import dev.pitwall.cli.format.Printing.Printed;
import dev.pitwall.engine.Result;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableTest {
    @Test
    void alignsTextLeftAndNumbersRight() {
        assertThat(piped(TABLE, strings("city", "東京都", "Montréal", null), column("", INT64, 5L, -1200L, null)))
                .isEqualTo("""
                        +----------+-------+
                        | city     |    _2 |
                        +----------+-------+
                        | 東京都   |     5 |
                        | Montréal | -1200 |
                        | NULL     |  NULL |
                        +----------+-------+
                        """);
    }

    @ParameterizedTest
    @CsvSource({
        "abc, 3",
        "한글, 4",
        "e\u0301e\u0301, 2",
        "🏁, 2",
        "🇧🇷, 2",
        "👍🏽, 2",
        "👩\u200d👩\u200d👧, 2",
        "❤\ufe0f, 2",
        "𠮷a, 3"
    })
    void measuresWhatTheTerminalShows(String text, int width) {
        assertThat(DisplayText.width(text)).isEqualTo(width);
    }

    @Test
    void spellsOutControlCharacters() {
        assertThat(piped(TABLE, strings("\r", "\033[2J\n\t\177\233" + (char) 0x202e))
                        .lines())
                .contains("| \\u001b[2J\\n\\t\\u007f\\u009b\\u202e |")
                .anyMatch(line -> line.startsWith("| \\r "));
    }

    @Test
    void noRowsShowTheHeadings() {
        assertThat(piped(TABLE, strings("a"))).isEqualTo("+---+\n| a |\n+---+\n");
        assertThat(onTerminal(TABLE, 80, strings("a")).text()).isEqualTo("+---+\n| a |\n+---+\n");
    }

    @Test
    void aPipeGetsEveryRowWhole() {
        List<String> lines = piped(TABLE, count("n", 200_000)).lines().toList();
        assertThat(lines).hasSize(200_004).contains("| 200000 |");
        assertThat(lines.stream().filter(line -> line.contains("n"))).hasSize(1);
    }

    @Test
    void oneEnormousValueDoesNotPadTheRest() {
        String enormous = "x".repeat(100_000);
        assertThat(piped(TABLE, strings("s", "a", enormous, "b")))
                .contains(enormous)
                .hasSizeLessThan(102_000);
    }

    @Test
    void aTerminalGetsTheStartOfAHugeResult() {
        assertThat(onTerminal(TABLE, 80, count("n", 1000)).notes()).isEmpty();
        Printed huge = onTerminal(TABLE, 80, count("n", 12_345));
        assertThat(huge.text().lines()).hasSize(44).contains("| 40 |");
        assertThat(huge.notes()).contains("Showing the first 40 of 12,345 rows.");
    }

    @Test
    void textIsCutToFitButNumbersAreNot() {
        Printed printed = onTerminal(
                TABLE,
                40,
                repeated("s", "東京".repeat(20)),
                column("n", INT64, Collections.nCopies(30, Long.MAX_VALUE).toArray()));
        assertThat(printed.text().lines()).contains("| 東京東京東京…  | 9223372036854775807 |");
        assertThat(printed.text().lines()).allMatch(line -> DisplayText.width(line) == 40);
    }

    @Test
    void columnsThatCannotFitAreNamed() {
        String text = "x".repeat(30);
        Printed printed = onTerminal(
                TABLE, 40, repeated("a", text), repeated("b", text), repeated("c", text), repeated("d", text));
        assertThat(printed.text().lines()).allMatch(line -> DisplayText.width(line) == 40);
        assertThat(printed.notes()).contains("No room for c, d.");
    }

    @Test
    void aFewWideRowsAreTurnedOnTheirSide() {
        String text = "x".repeat(50);
        assertThat(onTerminal(TABLE, 40, strings("a", text), column("laps", INT64, 7L))
                        .text())
                .isEqualTo("-- row 1 --\na    | " + text + "\nlaps | 7\n");
    }

    @Test
    void textResultsArePlainLines() {
        Printed printed =
                Printing.print(Result.Kind.TEXT, TABLE, OptionalInt.of(5), strings("plan", "Project", "  Scan"));
        assertThat(printed.text()).isEqualTo("Project\n  Scan\n");
    }

    private static Column count(String name, int last) {
        return column(name, INT64, LongStream.rangeClosed(1, last).boxed().toArray());
    }

    private static Column repeated(String name, String text) {
        String[] values = new String[30];
        Arrays.fill(values, text);
        return strings(name, values);
    }
}
