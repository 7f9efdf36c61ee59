package dev.pitwall.bench.oltp;

import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.random.RandomGenerator;

/** Clients that each run one transaction after another, with no pause. */
public final class LoadRun {
    /** The warm-up is not timed. */
    public record Schedule(Duration warmUp, Duration timed, Duration interval) {}

    private record Sample(long nanos, long done, long aborts, long cpuNanos) {
        double rateSince(Sample earlier) {
            return (done - earlier.done) * 1e9 / (nanos - earlier.nanos);
        }
    }

    private final Server server;
    private final Server.Level level;
    private final Workload workload;
    private final SplittableRandom seeds;
    private final LongAdder done = new LongAdder();
    private final LongAdder aborts = new LongAdder();
    private final CountDownLatch stop = new CountDownLatch(1);

    public LoadRun(Server server, Server.Level level, Workload workload, SplittableRandom seeds) {
        this.server = server;
        this.level = level;
        this.workload = workload;
        this.seeds = seeds;
    }

    /** Fails if any transaction fails otherwise than by an abort. */
    public Measurement run(int clients, Schedule schedule) throws InterruptedException, ExecutionException {
        List<Future<?>> running = new ArrayList<>();
        Measurement measurement;
        try (ExecutorService threads = Executors.newFixedThreadPool(clients)) {
            try {
                for (int i = 0; i < clients; i++) {
                    int index = i;
                    RandomGenerator random = seeds.split();
                    running.add(threads.submit(() -> drive(index, random)));
                }
                measurement = watch(schedule);
            } finally {
                stop.countDown();
            }
        }
        for (Future<?> client : running) {
            client.get();
        }
        return measurement;
    }

    private Measurement watch(Schedule schedule) throws InterruptedException {
        Sample first = sampleAfter(schedule.warmUp().toNanos());
        List<Double> intervals = new ArrayList<>();
        long count =
                Math.ceilDiv(schedule.timed().toNanos(), schedule.interval().toNanos());
        Sample last = first;
        for (long i = 1; i <= count; i++) {
            long due =
                    Math.min(i * schedule.interval().toNanos(), schedule.timed().toNanos());
            Sample next = sampleAfter(first.nanos() + due - System.nanoTime());
            intervals.add(next.rateSince(last));
            last = next;
        }
        return new Measurement(
                last.rateSince(first),
                last.aborts() - first.aborts(),
                (last.cpuNanos() - first.cpuNanos()) / 1e3 / (last.done() - first.done()),
                intervals);
    }

    /** The wait ends early if a client has failed. */
    private Sample sampleAfter(long nanos) throws InterruptedException {
        boolean _ = stop.await(nanos, TimeUnit.NANOSECONDS);
        Duration cpu = ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .orElse(Duration.ZERO)
                .plus(server.ownCpu());
        return new Sample(System.nanoTime(), done.sum(), aborts.sum(), cpu.toNanos());
    }

    private boolean drive(int index, RandomGenerator random) throws SQLException {
        try (Client client = new Client(server.connect())) {
            level.applyTo(client.connection());
            client.connection().setAutoCommit(workload.autoCommit());
            while (stop.getCount() > 0) {
                complete(workload.mix().next(index, random), client);
            }
            return true;
        } finally {
            stop.countDown();
        }
    }

    private void complete(Workload.Transaction transaction, Client client) throws SQLException {
        while (stop.getCount() > 0) {
            try {
                transaction.run(client);
                done.increment();
                return;
            } catch (SQLException failure) {
                // A serialization failure, or a deadlock.
                if (!"40001".equals(failure.getSQLState()) && !"40P01".equals(failure.getSQLState())) {
                    throw failure;
                }
                aborts.increment();
                if (!workload.autoCommit()) {
                    client.connection().rollback();
                }
            }
        }
    }
}
