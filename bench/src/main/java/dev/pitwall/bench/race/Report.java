package dev.pitwall.bench.race;

import dev.pitwall.bench.database.Database;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Prints a race's table, a line as each trial ends. A ratio is the first database's time over the second's. */
public final class Report {
    private record Line(String name, List<Double> millis) {
        double ratio() {
            return millis.getFirst() / millis.getLast();
        }
    }

    private final PrintWriter out;
    private final int databaseCount;
    private final List<Line> lines = new ArrayList<>();

    public Report(PrintWriter out, List<Database> databases) {
        this.out = out;
        databaseCount = databases.size();
        printRow("", databases.stream().map(database -> database.name() + " ms").toList(), "ratio", "");
    }

    void times(Trial trial, List<Double> millis) {
        Line line = new Line(trial.name(), millis);
        lines.add(line);
        String rates = millis.stream()
                .map(time -> String.format(Locale.ROOT, "%,.0f", trial.queryCount() * 1000 / time))
                .collect(Collectors.joining(" and ", "  ", " queries a second"));
        print(line, trial.queryCount() > 1 ? rates : "");
    }

    void fault(Trial trial, String fault) {
        out.printf("%-20s%s%n", trial.name(), fault);
    }

    void summarize(int faultCount) {
        out.println();
        if (faultCount > 0) {
            out.println("FAILED: " + faultCount + " of " + (faultCount + lines.size()) + ", so there are no totals.");
            return;
        }
        if (lines.size() > 1) {
            print(combine("total", DoubleStream::sum), "");
            print(
                    combine(
                            "geometric mean",
                            times -> Math.exp(times.map(Math::log).sum() / lines.size())),
                    "");
            if (databaseCount > 1) {
                Line worst = lines.stream()
                        .max(Comparator.comparingDouble(Line::ratio))
                        .orElseThrow();
                print(new Line("worst ratio", worst.millis()), "  " + worst.name());
            }
        }
        out.println(databaseCount > 1 ? "All answers agree." : "Answers were not compared.");
    }

    private Line combine(String name, ToDoubleFunction<DoubleStream> combiner) {
        return new Line(
                name,
                IntStream.range(0, databaseCount)
                        .mapToObj(i -> combiner.applyAsDouble(
                                lines.stream().mapToDouble(line -> line.millis().get(i))))
                        .toList());
    }

    private void print(Line line, String note) {
        printRow(
                line.name(),
                line.millis().stream()
                        .map(time -> String.format(Locale.ROOT, "%,.1f", time))
                        .toList(),
                String.format(Locale.ROOT, "%.2f", line.ratio()),
                note);
    }

    private void printRow(String name, List<String> cells, String ratio, String note) {
        out.printf("%-20s", name);
        cells.forEach(cell -> out.printf("%12s", cell));
        out.println((databaseCount > 1 ? "%8s".formatted(ratio) : "") + note);
    }
}
