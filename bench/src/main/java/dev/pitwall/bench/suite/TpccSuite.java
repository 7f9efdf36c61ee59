package dev.pitwall.bench.suite;

import dev.pitwall.bench.oltp.Benchmark;
import dev.pitwall.bench.tpcc.Tpcc;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "tpcc", description = "The five transactions of TPC-C with no think time, beside PostgreSQL.")
public final class TpccSuite extends TransactionSuite {
    @Option(names = "--scale", description = "Warehouses. Below 1, there is one with fewer rows (${DEFAULT-VALUE}).")
    double scale = 4;

    @Override
    Benchmark newBenchmark() {
        require(scale >= 0.01, "--scale must be at least 0.01");
        return new Tpcc(scale);
    }
}
