package dev.pitwall.bench.oltp;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Prints a line as each run ends, and at last Pitwall's rates over PostgreSQL's best. */
public final class RateReport {
    private static final String ROW = "%-14s%8s  %-27s%10s%9s%9s  %s%n";

    private record Contest(String workload, int clients) {}

    private final PrintWriter out;

    /** The best rate of each server, in the order in which they ran. */
    private final Map<Contest, Map<String, Double>> best = new LinkedHashMap<>();

    public RateReport(PrintWriter out) {
        this.out = out;
    }

    public void heading() {
        out.printf(ROW, "", "clients", "", "a second", "aborts", "CPU us", "by interval");
    }

    public void add(Workload workload, int clients, Server server, Server.Level level, Measurement measured) {
        best.computeIfAbsent(new Contest(workload.name(), clients), _ -> new LinkedHashMap<>())
                .merge(server.name(), measured.rate(), Math::max);
        out.printf(
                ROW,
                workload.name(),
                clients,
                server.name() + ", " + level,
                whole(measured.rate()),
                whole((double) measured.aborts()),
                String.format(Locale.ROOT, "%,.1f", measured.cpuMicros()),
                measured.intervals().stream().map(RateReport::whole).collect(Collectors.joining(" ")));
    }

    public void ratios() {
        out.printf("%n%-14s%8s%12s%12s%8s%n", "", "clients", "Pitwall", "PostgreSQL", "ratio");
        best.forEach((contest, byServer) -> {
            List<Double> rates = List.copyOf(byServer.values());
            out.printf(
                    Locale.ROOT,
                    "%-14s%8d%12s%12s%8.2f%n",
                    contest.workload(),
                    contest.clients(),
                    whole(rates.getFirst()),
                    whole(rates.getLast()),
                    rates.getFirst() / rates.getLast());
        });
    }

    private static String whole(double number) {
        return String.format(Locale.ROOT, "%,.0f", number);
    }
}
