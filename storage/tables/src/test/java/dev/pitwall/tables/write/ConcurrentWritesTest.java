package dev.pitwall.tables.write;

import static dev.pitwall.core.value.Timestamp.PENDING_COMMIT;
import static dev.pitwall.tables.TestDatabase.delete;
import static dev.pitwall.tables.TestDatabase.insert;
import static dev.pitwall.tables.TestDatabase.sqlValues;
import static dev.pitwall.tables.TestDatabase.update;
import static dev.pitwall.tables.TestDatabase.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.store.Isolation;
import dev.pitwall.store.Store;
import dev.pitwall.store.StoreOptions;
import dev.pitwall.store.lock.Patience;
import dev.pitwall.tables.TestDatabase;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import dev.pitwall.tables.write.Mutation.Kind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Threads at both isolation levels make random changes to a few rows under every kind of constraint, while the schema
 * changes. Every snapshot that is looked at must be consistent. {@code -Dpitwall.writes.seeds=N} runs longer.
 */
class ConcurrentWritesTest {
    private static final int THREADS = 4;
    private static final int TRANSACTIONS = 250;
    private static final int KEYS = 6;
    private static final Patience PATIENCE = new Patience(Duration.ZERO, Duration.ofHours(1));

    private static final Set<ErrorCode> REFUSALS = EnumSet.of(
            ErrorCode.ABORTED,
            ErrorCode.ALREADY_EXISTS,
            ErrorCode.FAILED_PRECONDITION,
            ErrorCode.NOT_FOUND,
            ErrorCode.OUT_OF_RANGE);

    private static final String SCHEMA = """
            CREATE TABLE teams (team INT64 PRIMARY KEY, a INT64, b INT64, c INT64, code INT64,
                total INT64 AS (a + b) STORED, gap INT64 AS (total - c), CHECK (a <= b + 2));
            CREATE INDEX by_a ON teams (a DESC, b) STORING (c);
            CREATE NULL_FILTERED INDEX by_gap ON teams (gap);
            CREATE TABLE cars (team INT64, car INT64, a INT64, b INT64) PRIMARY KEY (team, car),
                INTERLEAVE IN PARENT teams ON DELETE CASCADE;
            CREATE UNIQUE INDEX cars_by_a ON cars (team, a, b), INTERLEAVE IN teams;
            CREATE TABLE laps (team INT64, car INT64, made TIMESTAMP OPTIONS (allow_commit_timestamp = true), a INT64)
                PRIMARY KEY (team, car, made), INTERLEAVE IN PARENT cars ON DELETE NO ACTION;
            CREATE INDEX laps_by_a ON laps (a);
            CREATE TABLE drivers (id INT64 PRIMARY KEY, code INT64, team INT64, car INT64, mentor INT64,
                FOREIGN KEY (code) REFERENCES teams (code),
                FOREIGN KEY (team, car) REFERENCES cars (team, car) ON DELETE CASCADE,
                FOREIGN KEY (mentor) REFERENCES drivers (id) ON DELETE CASCADE);
            """;

    /** Each with the statement that undoes it. The rows may or may not allow the last three. */
    private static final List<List<String>> CHANGES = List.of(
            List.of("CREATE INDEX extra ON teams (c, gap) STORING (a, code)", "DROP INDEX extra"),
            List.of("CREATE INDEX extra ON cars (team, b), INTERLEAVE IN teams", "DROP INDEX extra"),
            List.of("ALTER TABLE teams ADD COLUMN d INT64 AS (gap * b) STORED", "ALTER TABLE teams DROP COLUMN d"),
            List.of("ALTER TABLE cars ADD COLUMN d INT64 NOT NULL DEFAULT (1)", "ALTER TABLE cars DROP COLUMN d"),
            List.of("CREATE UNIQUE NULL_FILTERED INDEX extra ON teams (b, c)", "DROP INDEX extra"),
            List.of("ALTER TABLE teams ADD CONSTRAINT extra CHECK (b != c)", "ALTER TABLE teams DROP CONSTRAINT extra"),
            List.of(
                    "ALTER TABLE cars ADD CONSTRAINT extra FOREIGN KEY (b) REFERENCES teams (team) ON DELETE CASCADE",
                    "ALTER TABLE cars DROP CONSTRAINT extra"));

    private final LongAdder commits = new LongAdder();

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("pitwall.writes.seeds", 2));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void everySnapshotIsConsistent(int seed) throws Exception {
        try (TestDatabase db = new TestDatabase(Store.inMemory(StoreOptions.DEFAULT.withPatience(PATIENCE)), SCHEMA);
                ExecutorService threads = Executors.newFixedThreadPool(THREADS)) {
            List<Future<?>> writers = new ArrayList<>();
            for (int thread = 0; thread < THREADS; thread++) {
                Random random = new Random(seed * THREADS + thread);
                writers.add(threads.submit(() -> writeAtRandom(db, random)));
            }
            Random random = new Random(seed);
            do {
                tryChange(db, CHANGES.get(random.nextInt(CHANGES.size())));
            } while (!writers.stream().allMatch(Future::isDone));
            for (Future<?> writer : writers) {
                writer.get();
            }
            assertThat(db.faults()).isEmpty();
        }
        assertThat(commits.sum()).isEqualTo(THREADS * TRANSACTIONS);
    }

    /** They take no lock before they commit, so one thread can interleave them, and the seed replays it exactly. */
    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void interleavedRepeatableReadsLeaveItConsistent(int seed) {
        Random random = new Random(seed);
        try (TestDatabase db = new TestDatabase(SCHEMA)) {
            List<ReadWriteTransaction> open = new ArrayList<>();
            while (commits.sum() < 4 * TRANSACTIONS) {
                open.add(db.begin(Isolation.REPEATABLE_READ));
                for (int attempts = 0; !tryStatement(open.getLast(), random); attempts++) {
                    assertThat(attempts).isLessThan(1000);
                }
                if (open.size() > THREADS) {
                    try {
                        open.remove(random.nextInt(open.size())).commit();
                        commits.increment();
                        assertThat(db.faults()).isEmpty();
                    } catch (SqlException failure) {
                        assertThat(failure.code()).as(failure.report()).isEqualTo(ErrorCode.ABORTED);
                    }
                }
            }
        }
    }

    private static void tryChange(TestDatabase db, List<String> change) {
        try {
            db.change(change.getFirst());
        } catch (SqlException refusal) {
            assertThat(refusal.code()).as(refusal.report()).isEqualTo(ErrorCode.FAILED_PRECONDITION);
            return;
        }
        for (int look = 0; look < 3; look++) {
            assertThat(db.faults()).as("after %s", change.getFirst()).isEmpty();
        }
        db.change(change.getLast());
    }

    private void writeAtRandom(TestDatabase db, Random random) {
        for (int done = 0, attempts = 0; done < TRANSACTIONS && attempts < 100 * TRANSACTIONS; attempts++) {
            Isolation isolation = random.nextBoolean() ? Isolation.SERIALIZABLE : Isolation.REPEATABLE_READ;
            try (ReadWriteTransaction transaction = db.begin(isolation)) {
                int written = 0;
                for (int statement = random.nextInt(4); statement >= 0; statement--) {
                    written += tryStatement(transaction, random) ? 1 : 0;
                }
                transaction.commit();
                if (written > 0) {
                    done++;
                    commits.increment();
                }
            } catch (SqlException failure) {
                assertThat(failure.code()).as(failure.report()).isEqualTo(ErrorCode.ABORTED);
            }
        }
    }

    /** A statement that is refused is taken back, and its transaction goes on. */
    private static boolean tryStatement(ReadWriteTransaction transaction, Random random) {
        Mutation[] mutations = Stream.generate(() -> mutation(random))
                .limit(1 + random.nextInt(2))
                .toArray(Mutation[]::new);
        try {
            return transaction.atomically(() -> {
                TestDatabase.apply(transaction, mutations);
                return true;
            });
        } catch (SqlException refusal) {
            assertThat(refusal.code()).as(refusal.report()).isIn(REFUSALS);
            return false;
        }
    }

    private static Mutation mutation(Random random) {
        int key = random.nextInt(KEYS);
        int car = random.nextInt(2);
        Integer x = random.nextInt(8) == 0 ? null : random.nextInt(KEYS);
        Integer y = random.nextInt(8) == 0 ? null : random.nextInt(KEYS);
        Kind kind = Kind.values()[random.nextInt(Kind.values().length)];
        return switch (random.nextInt(16)) {
            case 0, 1 -> write(kind, "teams", "team, a, b, c, code", key, x, y, car, key);
            case 2, 3, 4, 5 -> update("teams", "team, " + pick(random, "a", "b", "c", "code"), key, x);
            case 6, 7 -> write(kind, "cars", "team, car, a, b", key, car, x, y);
            case 8 -> update("cars", "team, car, " + pick(random, "a", "b"), key, car, x);
            case 9 -> insert("laps", "team, car, made, a", key, car, PENDING_COMMIT, x);
            case 10 -> write(kind, "drivers", "id, team, car", key, x, car);
            case 11, 12 ->
                write(Kind.INSERT_OR_UPDATE, "drivers", "id, " + pick(random, "code", "team", "mentor"), key, x);
            case 13 -> delete(pick(random, "teams", "drivers"), key);
            case 14 -> delete("cars", key, car);
            default ->
                new Mutation.Delete(
                        pick(random, "laps", "laps", "cars"),
                        KeySet.of(new KeySet.Range(sqlValues(key), true, sqlValues(key + 1), true)));
        };
    }

    private static String pick(Random random, String... names) {
        return names[random.nextInt(names.length)];
    }
}
