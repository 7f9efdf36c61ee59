package dev.pitwall.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.bench.database.Database;
import dev.pitwall.bench.database.DuckDb;
import dev.pitwall.bench.database.Pitwall;
import dev.pitwall.bench.race.Race;
import dev.pitwall.bench.race.Report;
import dev.pitwall.bench.race.SqlTrial;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the suites at the smallest scale for their answers. Their times count for nothing here. */
class BenchTest {
    @TempDir
    static Path data;

    private final StringWriter output = new StringWriter();

    @ParameterizedTest
    @ValueSource(strings = {"centralized", "distributed"})
    void all22QueriesAgreeWithDuckDb(String mode) {
        assertThat(run("tpch", "--mode", mode)).as("%s", output).isZero();
        assertThat(output.toString().lines().filter(line -> line.matches("Q\\d+( +[\\d,.]+){3}")))
                .hasSize(22);
        assertThat(output.toString()).contains("total", "geometric mean", "worst ratio", "All answers agree.");
    }

    @Test
    void all99TpcdsQueriesAgreeWithDuckDb() {
        assertThat(run("tpcds")).as("%s", output).isZero();
        assertThat(output.toString().lines().filter(line -> line.matches("Q\\d+a?( +[\\d,.]+){3}")))
                .hasSize(99);
        assertThat(output.toString()).contains("All answers agree.");
    }

    @Test
    void theMemoryBudgetReachesPitwall() {
        assertThat(run("tpch", "--memory", "1K", "--queries", "18")).isEqualTo(1);
        assertThat(output.toString()).contains("Pitwall failed: RESOURCE_EXHAUSTED");
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "fetch", "growth"})
    void otherSuitesAgreeWithDuckDb(String suite) {
        assertThat(run(suite)).as("%s", output).isZero();
        assertThat(output.toString()).contains("All answers agree.");
    }

    @Test
    void oneEngineAloneClaimsNoAgreement() {
        assertThat(run("tpch", "--only", "duckdb", "--queries", "6")).isZero();
        assertThat(output.toString())
                .contains("Q6", "Answers were not compared.")
                .doesNotContain("Pitwall", "ratio");
    }

    @Test
    void aFailingQueryGivesExitStatusOne() {
        assertThat(run("tpch", "--mode", "sideways", "--queries", "6")).isEqualTo(1);
        assertThat(output.toString()).contains("Pitwall failed", "FAILED: 1 of 1");
    }

    @Test
    void aDifferingAnswerFailsTheRace() throws Exception {
        // DuckDB's GREATEST passes over a NULL.
        SqlTrial differing = new SqlTrial("nulls", "SELECT GREATEST(1, NULL) AS x");
        try (Database pitwall = new Pitwall(1, null);
                Database duckDb = new DuckDb(1)) {
            List<Database> databases = List.of(pitwall, duckDb);
            Report report = new Report(new PrintWriter(output), databases);
            assertThat(new Race(databases, List.of(differing)).run(0, 1, report))
                    .isFalse();
        }
        assertThat(output.toString()).contains("Pitwall differs: row 1 is [null], not [1]");
    }

    private int run(String... arguments) {
        List<String> all = new ArrayList<>(List.of(arguments));
        all.addAll(List.of("--scale", "0.01", "--runs", "1", "--warm-up", "0", "--threads", "3", "--data=" + data));
        return Main.commandLine().setOut(new PrintWriter(output)).execute(all.toArray(String[]::new));
    }
}
