package dev.pitwall.bench;

import dev.pitwall.bench.suite.CsvSuite;
import dev.pitwall.bench.suite.FetchSuite;
import dev.pitwall.bench.suite.GrowthSuite;
import dev.pitwall.bench.suite.PgbenchSuite;
import dev.pitwall.bench.suite.StartupSuite;
import dev.pitwall.bench.suite.TpccSuite;
import dev.pitwall.bench.suite.TpcdsSuite;
import dev.pitwall.bench.suite.TpchSuite;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

@Command(
        name = "bench/run",
        description = "Times Pitwall beside its peers. The exit status is 1 if an answer is wrong or a query fails.",
        subcommands = {
            TpchSuite.class,
            TpcdsSuite.class,
            CsvSuite.class,
            StartupSuite.class,
            FetchSuite.class,
            GrowthSuite.class,
            PgbenchSuite.class,
            TpccSuite.class
        })
public final class Main {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main()).setCaseInsensitiveEnumValuesAllowed(true);
    }
}
