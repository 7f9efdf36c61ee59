package dev.pitwall.bench.suite;

import dev.pitwall.bench.oltp.Benchmark;
import dev.pitwall.bench.oltp.Client;
import dev.pitwall.bench.oltp.EmbeddedPitwall;
import dev.pitwall.bench.oltp.LoadRun;
import dev.pitwall.bench.oltp.Loader;
import dev.pitwall.bench.oltp.Measurement;
import dev.pitwall.bench.oltp.Postgres;
import dev.pitwall.bench.oltp.RateReport;
import dev.pitwall.bench.oltp.Server;
import dev.pitwall.bench.oltp.Workload;
import dev.pitwall.bench.race.Machine;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of the suites that measure transactions, and the steps from them to an exit status. */
abstract class TransactionSuite implements Callable<Integer> {
    enum Engine {
        PITWALL,
        POSTGRESQL
    }

    @Spec
    CommandSpec command = CommandSpec.create();

    @Option(names = "--clients", split = ",", paramLabel = "N", description = "How many clients to try (1,16).")
    List<Integer> clientCounts = List.of(1, 16);

    @Option(names = "--seconds", description = "The timed part of each run (${DEFAULT-VALUE}).")
    double seconds = 20;

    @Option(names = "--warm-up", paramLabel = "SECONDS", description = "The part before it (${DEFAULT-VALUE}).")
    double warmUpSeconds = 20;

    @Option(
            names = "--interval",
            paramLabel = "SECONDS",
            description = "How often to note the rate (${DEFAULT-VALUE}).")
    double intervalSeconds = 5;

    @Option(names = "--only", description = "Run pitwall or postgresql alone.")
    @Nullable
    Engine only;

    @Option(names = "--temp", paramLabel = "DIR", description = "Where to make the scratch folder (${DEFAULT-VALUE}).")
    Path temp = Path.of(System.getProperty("java.io.tmpdir"));

    @Option(names = "--postgresql", paramLabel = "DIR", description = "The folder of initdb and postgres (Debian's).")
    @Nullable
    Path programs;

    @Option(names = "--shared-buffers", paramLabel = "SIZE", description = "PostgreSQL's cache (${DEFAULT-VALUE}).")
    String sharedBuffers = "2GB";

    abstract Benchmark newBenchmark();

    final void require(boolean condition, String message) {
        if (!condition) {
            throw new ParameterException(command.commandLine(), message);
        }
    }

    @Override
    public final Integer call() throws Exception {
        require(seconds >= 0.01 && intervalSeconds >= 0.01, "--seconds and --interval must be at least 0.01");
        require(warmUpSeconds >= 0, "--warm-up must not be negative");
        require(Collections.min(clientCounts) > 0, "--clients must be at least 1");
        Optional<Path> postgres = programs == null ? Postgres.installed() : Optional.of(programs);
        require(only == Engine.PITWALL || postgres.isPresent(), "Install PostgreSQL, or give --postgresql");

        PrintWriter out = command.commandLine().getOut();
        out.println("bench/run "
                + String.join(" ", command.root().commandLine().getParseResult().originalArgs()));
        out.println(Machine.describe());
        out.println("Pitwall is embedded in the clients' JVM, and PostgreSQL is reached over loopback TCP."
                + " Both sync each commit.");
        RateReport report = new RateReport(out);
        boolean consistent = true;
        Path scratch = Files.createTempDirectory(temp, "pitwall-bench");
        try {
            // PostgreSQL may run as another user.
            Files.setPosixFilePermissions(scratch, PosixFilePermissions.fromString("rwx--x--x"));
            // One after the other, so that neither pays for the other's background work.
            if (only != Engine.POSTGRESQL) {
                try (Server server = new EmbeddedPitwall(scratch.resolve("pitwall"))) {
                    consistent &= measure(server, report, out);
                }
            }
            if (only != Engine.PITWALL) {
                try (Server server = new Postgres(
                        postgres.orElseThrow(),
                        scratch.resolve("postgresql"),
                        sharedBuffers,
                        Collections.max(clientCounts))) {
                    consistent &= measure(server, report, out);
                }
            }
        } finally {
            delete(scratch);
        }
        if (consistent && only == null) {
            report.ratios();
        }
        return consistent ? 0 : 1;
    }

    private boolean measure(Server server, RateReport report, PrintWriter out) throws Exception {
        Benchmark benchmark = newBenchmark();
        long start = System.nanoTime();
        try (Loader loader = new Loader(server)) {
            benchmark.load(loader);
        }
        server.settle();
        try (Client client = new Client(server.connect())) {
            out.printf(
                    Locale.ROOT,
                    "%n%s %s, loaded in %.1f s%n",
                    server.name(),
                    client.connection().getMetaData().getDatabaseProductVersion(),
                    (System.nanoTime() - start) / 1e9);
            report.heading();
            var schedule = new LoadRun.Schedule(duration(warmUpSeconds), duration(seconds), duration(intervalSeconds));
            SplittableRandom seeds = new SplittableRandom(1);
            for (Workload workload : benchmark.workloads()) {
                for (int clients : clientCounts) {
                    for (Server.Level level : server.levels()) {
                        Measurement measured = new LoadRun(server, level, workload, seeds).run(clients, schedule);
                        report.add(workload, clients, server, level, measured);
                    }
                }
            }
            List<String> violations = benchmark.violations(client);
            violations.forEach(violation -> out.println("FAILED: " + violation));
            if (violations.isEmpty()) {
                out.println(server.name() + "'s data is consistent.");
            }
            return violations.isEmpty();
        }
    }

    private static Duration duration(double seconds) {
        return Duration.ofNanos((long) (seconds * 1e9));
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
