package dev.pitwall.bench.suite;

import dev.pitwall.bench.oltp.Benchmark;
import dev.pitwall.bench.pgbench.Pgbench;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "pgbench", description = "The three workloads of pgbench, beside PostgreSQL.")
public final class PgbenchSuite extends TransactionSuite {
    @Option(names = "--scale", description = "Branches, each of 100,000 accounts (${DEFAULT-VALUE}).")
    double scale = 20;

    @Option(names = "--workloads", split = ",", description = "Of select-only, simple-update and tpcb-like (all).")
    List<String> workloads = Pgbench.WORKLOADS;

    @Override
    Benchmark newBenchmark() {
        require(scale >= 0.01, "--scale must be at least 0.01");
        require(Pgbench.WORKLOADS.containsAll(workloads), "--workloads must be among " + Pgbench.WORKLOADS);
        return new Pgbench(scale, workloads);
    }
}
