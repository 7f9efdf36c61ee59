package dev.pitwall.bench.race;

import dev.pitwall.bench.answer.Answer;
import dev.pitwall.bench.answer.Expectation;
import dev.pitwall.bench.database.Database;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;

/**
 * Runs trials on one database, or on two in turn. Of two, the second is the reference, and the answer of every run,
 * warming or timed, is checked against it.
 */
public final class Race {
    private final List<Database> databases;
    private final List<Trial> trials;
    private final Map<Trial, Expectation> expectations = new HashMap<>();
    private final Map<Trial, String> faults = new HashMap<>();

    public Race(List<Database> databases, List<Trial> trials) {
        this.databases = databases;
        this.trials = trials;
    }

    /** Returns whether every trial ran and gave the right answer each time. */
    public boolean run(int warmUpPasses, int runs, Report report) throws Exception {
        if (databases.size() > 1) {
            for (Trial trial : trials) {
                expectations.put(trial, trial.expectation(databases.getLast()));
            }
        }
        // Whole passes, so that the JIT compiler has seen every query before any is timed, as in a server's long life.
        for (int pass = 0; pass < warmUpPasses; pass++) {
            for (Trial trial : trials) {
                measure(trial, 1);
            }
        }
        for (Trial trial : trials) {
            List<Double> medians = measure(trial, runs);
            String fault = faults.get(trial);
            if (fault == null) {
                report.times(trial, medians);
            } else {
                report.fault(trial, fault);
            }
        }
        report.summarize(faults.size());
        return faults.isEmpty();
    }

    /** The median milliseconds of each database. They take turns, so that a busy spell falls on both. */
    private List<Double> measure(Trial trial, int runs) throws Exception {
        double[][] millis = new double[databases.size()][runs];
        for (int run = 0; run < runs; run++) {
            for (int i = 0; i < databases.size() && !faults.containsKey(trial); i++) {
                millis[i][run] = time(trial, databases.get(i));
            }
        }
        List<Double> medians = new ArrayList<>();
        for (double[] times : millis) {
            Arrays.sort(times);
            medians.add((times[(runs - 1) / 2] + times[runs / 2]) / 2);
        }
        return medians;
    }

    private double time(Trial trial, Database database) throws Exception {
        Callable<Answer> work = trial.prepare(database);
        try {
            long startNanos = System.nanoTime();
            Answer answer = work.call();
            long nanos = System.nanoTime() - startNanos;
            Optional.ofNullable(expectations.get(trial))
                    .flatMap(expectation -> expectation.difference(answer))
                    .ifPresent(difference -> faults.put(trial, database.name() + " differs: " + difference));
            return nanos / 1e6;
        } catch (SQLException failure) {
            faults.put(trial, database.name() + " failed: " + failure.getMessage());
            return Double.NaN;
        }
    }
}
