package dev.pitwall.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.transaction.Storage;
import dev.pitwall.tables.catalog.Database;
import dev.pitwall.tables.catalog.DatabaseName;
import dev.pitwall.tables.check.Consistency;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Schema changes and row deletion policies on tables that have rows and writers. */
class OnlineChangeTest {
    private static final int ROWS = 3000;
    private static final long POLL_NANOS = 1_000_000;

    @TempDir
    Path folder;

    private Storage storage;
    private Engine engine;
    private Session session;

    @BeforeEach
    void open() {
        EngineOptions options = EngineOptions.defaults().withDataFolder(folder);
        storage = Engine.storageFor(options);
        engine = new Engine(options, storage);
        session = engine.openSession();
    }

    @AfterEach
    void close() {
        engine.close();
        storage.close();
    }

    @Test
    void backfillsAgreeWithTheWritesThatRunMeanwhile() {
        createLaps();
        whileWriting(
                List.of(
                        "UPDATE laps SET car = %2$d WHERE id = %1$d",
                        "DELETE laps WHERE id = %1$d", "INSERT OR UPDATE laps (id, car) VALUES (%1$d, %2$d)"),
                () -> {
                    run("CREATE INDEX by_car ON laps (car)");
                    run("ALTER TABLE laps ADD COLUMN twice INT64 AS (2 * car) STORED");
                    run("ALTER TABLE laps ADD COLUMN pits INT64 NOT NULL DEFAULT (3)");
                    run("ALTER INDEX by_car ADD STORED COLUMN twice");
                    run("ALTER TABLE laps ADD COLUMN bucket INT64 AS (MOD(car, 7))");
                    run("CREATE INDEX by_bucket ON laps (bucket)");
                });
        assertThat(faults()).isEmpty();
        assertThat(value("SELECT COUNTIF(twice IS DISTINCT FROM 2 * car OR pits IS DISTINCT FROM 3) FROM laps"))
                .isEqualTo(0L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ALTER TABLE laps ADD CHECK (car >= 0)",
                "ALTER TABLE laps ALTER COLUMN car INT64 NOT NULL",
                "ALTER TABLE laps ADD FOREIGN KEY (car) REFERENCES cars (id)",
                "CREATE UNIQUE INDEX by_car ON laps (car)"
            })
    void aConstraintThatIsAcceptedHoldsThoughWritersKeepBreakingIt(String change) {
        createLaps();
        run("CREATE TABLE cars PRIMARY KEY (id) AS SELECT id FROM laps");
        String breakAndMend =
                "UPDATE laps SET car = IF(MOD(%2$d, 2) = 0, IF(MOD(%2$d, 4) = 0, -1, NULL), id) WHERE id = MOD(%1$d, 2)";
        whileWriting(List.of(breakAndMend), () -> {
            for (int attempts = 1; !succeeds(session, change); attempts++) {
                assertThat(attempts).isLessThan(2000);
            }
        });
        assertThat(faults()).isEmpty();
    }

    @Test
    void aCancelledChangeLeavesTheSchemaAsItWas() {
        createLaps();
        StatementControl control = new StatementControl();
        CompletableFuture<Void> change = startBlockedBackfill(control);
        control.cancel();
        assertThatThrownBy(change::join).hasMessageContaining("cancelled");
        assertThat(database().version().isChanging()).isFalse();
        assertThat(Answer.of(session, "FROM laps").columns()).hasSize(2);
        run("ALTER TABLE laps ADD COLUMN later INT64"); // It must not find the cells that were filled.
        assertThat(value("SELECT COUNT(later) FROM laps")).isEqualTo(0L);
    }

    @Test
    void aChangeThatACrashCutShortIsFinishedAfterTheRestart(@TempDir Path copy) throws Exception {
        createLaps();
        StatementControl control = new StatementControl();
        CompletableFuture<Void> change = startBlockedBackfill(control);
        // With its only writer waiting, the folder is as a crash would leave it.
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, copy.resolve(folder.relativize(file)));
            }
        }
        control.cancel();
        assertThatThrownBy(change::join).hasMessageContaining("cancelled");
        close();
        folder = copy;
        open();
        run("CREATE SCHEMA later"); // It waits for the change before it.
        assertThat(value("SELECT COUNTIF(pits = 3) FROM laps")).isEqualTo((long) ROWS);
        assertThat(faults()).isEmpty();
        close();
    }

    @Test
    void aDeletionPolicyDeletesOldRowsWithTheirChildrenAndIndexEntries() {
        run("""
                CREATE TABLE visits (id INT64, seen TIMESTAMP) PRIMARY KEY (id),
                  ROW DELETION POLICY (OLDER_THAN(seen, INTERVAL 30 DAY));
                CREATE TABLE clicks (id INT64, n INT64) PRIMARY KEY (id, n),
                  INTERLEAVE IN PARENT visits ON DELETE CASCADE;
                CREATE INDEX by_seen ON visits (seen);
                INSERT visits (id, seen)
                  SELECT hours, TIMESTAMP_SUB(CURRENT_TIMESTAMP(), INTERVAL hours HOUR)
                  FROM UNNEST(ARRAY_CONCAT([NULL], GENERATE_ARRAY(-2000, 2000))) AS hours;
                INSERT clicks (id, n) SELECT id, 1 FROM visits
                """);
        database().deleteExpiredRows();
        for (String table : List.of("visits", "clicks")) {
            assertThat(value("SELECT FORMAT('%d %d', COUNT(*), MAX(id)) FROM " + table))
                    .hasToString("2721 719");
        }
        assertThat(faults()).isEmpty();
    }

    /** Starts to fill a new column, and returns once that has met a row that another transaction holds. */
    private CompletableFuture<Void> startBlockedBackfill(StatementControl control) {
        Answer.of(engine.openSession(), "BEGIN; DELETE laps WHERE id = " + ROWS / 2);
        CompletableFuture<Void> change = inThread(() -> Answer.of(
                session.execute("ALTER TABLE laps ADD COLUMN pits INT64 DEFAULT (3)", Parameters.NONE, control)));
        while (!change.isDone() && !someThreadWaitsForALock()) {
            LockSupport.parkNanos(POLL_NANOS);
        }
        return change;
    }

    private static boolean someThreadWaitsForALock() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(Stream::of)
                .anyMatch(frame -> frame.toString().contains(".LockTable.await("));
    }

    private static CompletableFuture<Void> inThread(Runnable work) {
        return CompletableFuture.runAsync(work, task -> Thread.ofPlatform().start(task));
    }

    /** Each statement is a format that takes two random numbers. Those that a constraint refuses are passed over. */
    private void whileWriting(List<String> statements, Runnable work) {
        AtomicBoolean done = new AtomicBoolean();
        AtomicInteger written = new AtomicInteger();
        CompletableFuture<Void> writer = inThread(() -> {
            Random random = new Random(1);
            Session own = engine.openSession();
            while (!done.get()) {
                String statement = statements.get(random.nextInt(statements.size()));
                succeeds(own, statement.formatted(random.nextInt(ROWS), random.nextInt(ROWS)));
                written.incrementAndGet();
            }
        });
        try {
            while (written.get() < 10 && !writer.isDone()) {
                LockSupport.parkNanos(POLL_NANOS);
            }
            work.run();
        } finally {
            done.set(true);
            writer.join();
        }
    }

    private static boolean succeeds(Session session, String sql) {
        try {
            Answer.of(session, sql);
            return true;
        } catch (SqlException refusal) {
            assertThat(refusal.code())
                    .as(refusal.report())
                    .isIn(ErrorCode.FAILED_PRECONDITION, ErrorCode.OUT_OF_RANGE, ErrorCode.ALREADY_EXISTS);
            return false;
        }
    }

    private void createLaps() {
        run("CREATE TABLE laps (id INT64, car INT64) PRIMARY KEY (id)");
        run("INSERT laps (id, car) SELECT n, n FROM UNNEST(GENERATE_ARRAY(0, " + (ROWS - 1) + ")) AS n");
    }

    private void run(String sql) {
        Answer.of(session, sql);
    }

    private Object value(String sql) {
        return Answer.of(session, sql).rows().getFirst().getFirst();
    }

    private Database database() {
        return storage.existing().orElseThrow().find(DatabaseName.MAIN).orElseThrow();
    }

    private List<String> faults() {
        return Consistency.faults(database().read(database().store().strongSnapshot()));
    }
}
