package dev.pitwall.bench.suite;

import dev.pitwall.bench.database.Database;
import dev.pitwall.bench.database.DuckDb;
import dev.pitwall.bench.database.Pitwall;
import dev.pitwall.bench.race.Machine;
import dev.pitwall.bench.race.Race;
import dev.pitwall.bench.race.Report;
import dev.pitwall.bench.race.Trial;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that all suites share, and the steps from them to an exit status. */
abstract class Suite implements Callable<Integer> {
    enum Engine {
        PITWALL,
        DUCKDB
    }

    @Spec
    CommandSpec command = CommandSpec.create();

    @Option(names = "--runs", description = "Timed runs of each query, whose median counts (${DEFAULT-VALUE}).")
    int runs = 5;

    @Option(names = "--warm-up", description = "Untimed passes over all the queries first (${DEFAULT-VALUE}).")
    int warmUpPasses = 3;

    @Option(names = "--threads", description = "Threads of each engine (all cores).")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--only", description = "Run pitwall or duckdb alone, for profiling. No answer is checked.")
    @Nullable
    Engine only;

    @Option(names = "--mode", description = "Make Pitwall run centralized or distributed.")
    @Nullable
    String executionMode;

    @Option(names = "--memory", paramLabel = "SIZE", description = "Pitwall's memory budget, such as 256M.")
    @Nullable
    String memory;

    /** Makes the data if it is missing, and defines the tables in each database. */
    abstract List<Trial> setUp(List<Database> databases) throws Exception;

    final void require(boolean condition, String message) {
        if (!condition) {
            throw new ParameterException(command.commandLine(), message);
        }
    }

    @Override
    public final Integer call() throws Exception {
        require(runs > 0 && threads > 0, "--runs and --threads must be at least 1");
        require(warmUpPasses >= 0, "--warm-up must not be negative");
        try (Database pitwall = only == Engine.DUCKDB ? null : new Pitwall(threads, executionMode, memory);
                Database duckDb = only == Engine.PITWALL ? null : new DuckDb(threads)) {
            List<Database> databases = new ArrayList<>();
            if (pitwall != null) {
                databases.add(pitwall);
            }
            if (duckDb != null) {
                databases.add(duckDb);
            }
            return race(databases, setUp(databases)) ? 0 : 1;
        }
    }

    private boolean race(List<Database> databases, List<Trial> trials) throws Exception {
        PrintWriter out = command.commandLine().getOut();
        out.println("bench/run "
                + String.join(" ", command.root().commandLine().getParseResult().originalArgs()));
        out.println(Machine.describe());
        for (Database database : databases) {
            out.print(database.name() + " " + database.version() + ", ");
        }
        out.printf("threads: %d, warming passes: %d, median of: %d%n%n", threads, warmUpPasses, runs);
        return new Race(databases, trials).run(warmUpPasses, runs, new Report(out, databases));
    }
}
