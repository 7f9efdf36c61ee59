package dev.pitwall.cli.shell;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EntryParserTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "SELECT 1;",
                "SELECT\n1; -- done",
                "-- only a comment",
                "exit",
                " QUIT; ",
                "help",
                "format csv"
            })
    void endsAt(String entry) {
        assertThat(EntryParser.isComplete(entry)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT 1",
                "SELECT ';'",
                "SELECT 1 -- ;",
                "SELECT '''a;",
                "SELECT 1; /* ;",
                "SELECT 1; SELECT",
                "SELECT\nexit"
            })
    void asksForMoreAfter(String entry) {
        assertThat(EntryParser.isComplete(entry)).isFalse();
    }
}
