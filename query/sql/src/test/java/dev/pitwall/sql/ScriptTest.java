package dev.pitwall.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ScriptTest {
    @Test
    void splitsOnlyAtBareSemicolons() {
        assertThat(statements("; SELECT ';', `;`, r'\\';' /* ; */ ;; -- ;\n# only a comment\n; SELECT '''\n;''' "))
                .containsExactly("SELECT ';', `;`, r'\\';'", "SELECT '''\n;'''");
    }

    @Test
    void aMistakeSpoilsOnlyItsOwnStatement() {
        assertThat(statements("SELECT 1; SELECT 'a\n; SELECT $ '\\q'; SELECT 4"))
                .containsExactly("SELECT 1", "SELECT 'a", "SELECT $ '\\q'", "SELECT 4");
    }

    @Test
    void saysWhereTheTextStops() {
        assertThat(Script.split("").ending()).isEqualTo(Script.Ending.COMPLETE);
        assertThat(Script.split("SELECT 1; -- done").ending()).isEqualTo(Script.Ending.COMPLETE);
        assertThat(Script.split("SELECT 1; SELECT 2 -- ;").ending()).isEqualTo(Script.Ending.IN_STATEMENT);
        assertThat(Script.split("SELECT \"\"\"a;").ending()).isEqualTo(Script.Ending.IN_QUOTES);
        assertThat(Script.split("SELECT 1; /*/ ;").ending()).isEqualTo(Script.Ending.IN_COMMENT);
    }

    private static List<String> statements(String text) {
        return Script.split(text).statements().stream()
                .map(span -> text.substring(span.start(), span.end()))
                .toList();
    }
}
