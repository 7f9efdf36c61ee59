package dev.pitwall.cli.run;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.sql.Limits;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptReaderTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7, 1000})
    void findsTheSameStatementsHoweverTheScriptArrives(int bytesPerRead) {
        String script = "\ufeffSELECT ';😀'; SELECT 2 -- a;b\r\n;;\n/* ; */ SELECT '''x;\n''';\nSELECT 4";
        InputStream trickle = new ByteArrayInputStream(script.getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int start, int length) {
                return super.read(into, start, Math.min(length, bytesPerRead));
            }

            @Override
            public synchronized int available() {
                return 0;
            }
        };
        assertThat(all(new ScriptReader(trickle, "stdin")))
                .containsExactly(
                        new ScriptStatement("SELECT ';😀'", 0, 0),
                        new ScriptStatement("SELECT 2", 0, 13),
                        new ScriptStatement("SELECT '''x;\n'''", 2, 8),
                        new ScriptStatement("SELECT 4", 4, 0));
    }

    @Test
    void givesAStatementWithoutWaitingForMore() {
        InputStream silent = new InputStream() {
            @Override
            public int read() {
                throw new AssertionError("This would wait for ever");
            }

            @Override
            public int read(byte[] into, int start, int length) {
                return read();
            }
        };
        InputStream script = new SequenceInputStream(new ByteArrayInputStream("SELECT 1;".getBytes(UTF_8)), silent);
        assertThat(new ScriptReader(script, "stdin").next().sql()).isEqualTo("SELECT 1");
    }

    @Test
    void stopsReadingAStatementThatIsFarTooLong() {
        String endless = "SELECT 1" + " + 1".repeat(5 * Limits.MAX_STATEMENT_LENGTH);
        assertThat(new ScriptReader(endless).next().sql().length())
                .isBetween(Limits.MAX_STATEMENT_LENGTH + 1, 5 * Limits.MAX_STATEMENT_LENGTH);
    }

    @Test
    void refusesOtherEncodings() {
        ScriptReader reader = new ScriptReader(new ByteArrayInputStream("SELECT 1".getBytes(UTF_16)), "a.sql");
        assertThatThrownBy(reader::next).hasMessage("The script in a.sql is not UTF-8");
    }

    private static List<ScriptStatement> all(ScriptReader reader) {
        return Stream.generate(reader::next).takeWhile(Objects::nonNull).toList();
    }
}
