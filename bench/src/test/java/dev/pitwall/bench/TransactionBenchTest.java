package dev.pitwall.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pitwall.bench.oltp.Benchmark;
import dev.pitwall.bench.oltp.Client;
import dev.pitwall.bench.oltp.EmbeddedPitwall;
import dev.pitwall.bench.oltp.Loader;
import dev.pitwall.bench.oltp.Postgres;
import dev.pitwall.bench.oltp.Server;
import dev.pitwall.bench.pgbench.Pgbench;
import dev.pitwall.bench.tpcc.Tpcc;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the transaction suites for a moment on a few rows. Their rates count for nothing here. */
class TransactionBenchTest {
    private final StringWriter output = new StringWriter();

    @ParameterizedTest
    @ValueSource(strings = {"pgbench", "tpcc"})
    void bothDatabasesStayConsistent(String suite) throws IOException {
        assumeTrue(Postgres.installed().isPresent(), "PostgreSQL is not installed");
        String options = " --scale 0.01 --clients 3 --seconds 0.3 --warm-up 0 --interval 0.1 --shared-buffers 16MB";
        int status = Main.commandLine().setOut(new PrintWriter(output)).execute((suite + options).split(" "));

        assertThat(status).as("%s", output).isZero();
        assertThat(output.toString())
                .contains("embedded", "loopback", "PostgreSQL, read committed", "PostgreSQL, serializable", "ratio")
                .contains("Pitwall's data is consistent.", "PostgreSQL's data is consistent.");
    }

    @Test
    void theAuditsFindALostUpdate(@TempDir Path folder) throws Exception {
        try (Server server = new EmbeddedPitwall(folder)) {
            assertFound(server, new Pgbench(0.01, List.of()), "UPDATE pgbench_accounts SET abalance = 1 WHERE aid = 7");
            assertFound(server, new Tpcc(0.01), "UPDATE district SET d_ytd = d_ytd + 1 WHERE d_id = 7");
        }
    }

    private static void assertFound(Server server, Benchmark benchmark, String damage) throws SQLException {
        try (Loader loader = new Loader(server)) {
            benchmark.load(loader);
        }
        try (Client client = new Client(server.connect())) {
            assertThat(benchmark.violations(client)).isEmpty();
            client.updateRow(damage);
            assertThat(benchmark.violations(client)).hasSize(2);
        }
    }
}
