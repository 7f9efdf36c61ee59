package dev.pitwall.cli;

import static dev.pitwall.cli.Run.ROOT;
import static dev.pitwall.cli.Run.run;
import static dev.pitwall.cli.Run.runWithStdin;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.cli.run.Streams;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
    @Test
    void answersTheFirstQueryOfTheReadme() {
        Run run = run("-c", "SELECT city, SUM(amount) FROM '" + ROOT + "/examples/sales.csv' GROUP BY city");
        assertThat(run.out().lines()).hasSize(9).anyMatch(line -> line.matches("\\| Lisbon +\\| +608.2 \\|"));
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
    }

    @Test
    void takesAScriptFromAnArgumentAFileOrStdin(@TempDir Path folder) throws IOException {
        String script = "-- two\nSELECT 'é' AS a;\nSELECT 2 AS b";
        Path file = Files.writeString(folder.resolve("script.sql"), script);
        Run expected = new Run(0, "a\né\nb\n2\n", "");
        assertThat(run("--format", "csv", "-c", script)).isEqualTo(expected);
        assertThat(run("--format=csv", "-f", file.toString())).isEqualTo(expected);
        assertThat(runWithStdin(script, "--format", "csv", "-f", "-")).isEqualTo(expected);
        assertThat(runWithStdin(script, "--format", "CSV", "--in-memory")).isEqualTo(expected);
    }

    @Test
    void aFailureStopsTheScriptAndIsPlacedInIt() {
        Run run = runWithStdin("SELECT 1 AS a;\n\nSELECT 2 AS a; SELECT oops;\nSELECT 3 AS a;", "--format", "jsonl");
        assertThat(run.status()).isEqualTo(Main.FAILURE);
        assertThat(run.out()).isEqualTo("{\"a\":1}\n{\"a\":2}\n");
        assertThat(run.err()).startsWith("INVALID_ARGUMENT: Unrecognized name: oops [at 3:23]");
    }

    @Test
    void aFailureWhileRunningNamesALineToo() {
        assertThat(run("-c", "SELECT 1;\nSELECT DIV(1, x) FROM UNNEST([0]) AS x")
                        .err())
                .startsWith("OUT_OF_RANGE")
                .containsPattern("on line 2|at 2:");
    }

    @Test
    void messagesCarryNoControlCharacters() {
        assertThat(run("-c", "SELECT * FROM '\033[2J.csv'").err())
                .contains("\\u001b[2J")
                .doesNotContain("\033");
    }

    @Test
    void parametersTakeTheTypeOfTheirPlace() {
        String sql = "SELECT @n + 1 AS n, @Text AS text, DATE '2026-01-02' > @day AS later";
        assertThat(run(
                        "--format=jsonl",
                        "--param",
                        "n=41",
                        "--param",
                        "text=a=b,${c}",
                        "--param",
                        "day=2026-01-01",
                        "-c",
                        sql))
                .isEqualTo(new Run(0, "{\"n\":42,\"text\":\"a=b,${c}\",\"later\":true}\n", ""));
    }

    @Test
    void sqlMayBeginWithAHint() {
        assertThat(run("--format=csv", "--threads=1", "-c", "@{execution_mode = distributed} SELECT 1 AS a")
                        .out())
                .isEqualTo("a\n1\n");
    }

    @Test
    void memoryLimitsAQuery() {
        String sql =
                "SELECT COUNT(DISTINCT a * 1000 + b) FROM UNNEST(GENERATE_ARRAY(1, 999)) a, UNNEST(GENERATE_ARRAY(1, 999)) b";
        assertThat(run("--memory", "1M", "--in-memory", "-c", sql).err())
                .startsWith("RESOURCE_EXHAUSTED: The query needs more memory");
        assertThat(run("--memory", "4M", "--temp-limit", "1K", "-c", sql).err())
                .startsWith("RESOURCE_EXHAUSTED: The query needs more spill space");
        assertThat(run("--memory", "4M", "-c", sql).out()).contains("998001");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --data a --in-memory      | --data and --in-memory cannot be used together
            --server=localhost:9010   | pitwall --server is not supported
            serve --port 1            | pitwall serve is not supported
            --formt csv               | Did you mean --format?
            --format xml              | Unknown format: xml
            script.sql                | Unexpected argument: script.sql
            -c                        | Missing required parameter
            -c a -c b                 | should be specified only once
            -c a -f b                 | -c and -f cannot be used together
            --param n                 | --param needs NAME=VALUE
            --param n=1 --param N=2   | --param N is given twice
            --threads 0               | --threads needs a number from 1 to 1024
            --memory lots             | Not a size: lots
            --memory 0                | --memory must be more than 0
            --memory 100T             | PITWALL_JAVA_OPTIONS=-Xmx
            """)
    void refusesBadUsageByName(String arguments, String message) {
        Run run = run(arguments.split(" ", -1));
        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(Main.BAD_USAGE);
    }

    @Test
    void aMissingScriptIsNamed() {
        Run run = run("-f", "missing.sql");
        assertThat(run.err()).startsWith("NOT_FOUND: Cannot open the script missing.sql");
        assertThat(run.status()).isEqualTo(Main.FAILURE);
    }

    @Test
    void helpAndVersionGoToStdout() {
        assertThat(run("--help").out()).contains("--format", "pitwall classpath");
        assertThat(run("--version").out()).startsWith("Pitwall ");
    }

    @Test
    void aClosedPipeIsQuiet() throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        try (OutputStream closed = Channels.newOutputStream(pipe.sink())) {
            assertThat(runInto(closed)).isEqualTo(new Run(Main.CLOSED_PIPE, "", ""));
        }
    }

    @Test
    void anyOtherFailedWriteIsAnError() {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int next) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        Run run = runInto(full);
        assertThat(run.err()).contains("Cannot write the output: No space left on device");
        assertThat(run.status()).isEqualTo(Main.FAILURE);
    }

    /** The launcher ignores a failure in training, which would only show as a slower start. */
    @Test
    void theTrainingScriptRuns() throws IOException {
        String script = Run.script(Training.SCRIPT);
        Run run = runWithStdin(script, "--param", "least=10");
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
    }

    private static Run runInto(OutputStream out) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(Streams.redirected(InputStream.nullInputStream(), out, err), "-c", "SELECT 1");
        return new Run(status, "", err.toString(UTF_8));
    }
}
