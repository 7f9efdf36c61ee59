package dev.pitwall.engine.change;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.Answer;
import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Session;
import dev.pitwall.engine.transaction.Storage;
import dev.pitwall.tables.catalog.Database;
import dev.pitwall.tables.catalog.DatabaseName;
import dev.pitwall.tables.check.Consistency;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Sessions at both isolation levels run random DML on a few rows, which they find by key, by scan and through indexes.
 * Every snapshot that is looked at must be consistent. {@code -Dpitwall.writes.seeds=N} runs longer.
 */
class ConcurrentConstraintsTest {
    private static final int THREADS = 3;
    private static final int TRANSACTIONS = 120;
    private static final int KEYS = 5;
    private static final Pattern PARAMETER = Pattern.compile("[?]");

    private static final String SCHEMA = """
            CREATE TABLE teams (team INT64 PRIMARY KEY, a INT64, b INT64, c INT64, code INT64,
                total INT64 AS (a + b) STORED, gap INT64 AS (b - c), CHECK (a <= b + 2));
            CREATE INDEX by_a ON teams (a) STORING (c);
            CREATE INDEX by_gap ON teams (gap, total);
            CREATE TABLE cars (team INT64, car INT64, badge INT64) PRIMARY KEY (team, car),
                INTERLEAVE IN PARENT teams ON DELETE CASCADE;
            CREATE UNIQUE NULL_FILTERED INDEX by_badge ON cars (badge);
            CREATE TABLE drivers (id INT64 PRIMARY KEY, code INT64, team INT64,
                FOREIGN KEY (code) REFERENCES teams (code), FOREIGN KEY (team) REFERENCES teams (team) ON DELETE CASCADE)
            """;

    /** Each question mark becomes a random number. */
    private static final List<String> STATEMENTS = List.of(
            "INSERT OR IGNORE teams (team, a, b, c, code) VALUES (?, 0, ?, ?, NULL), (?, ?, 3, 0, ?)",
            "INSERT OR UPDATE teams (team, b) VALUES (?, ?)",
            "UPDATE teams SET a = ? WHERE team = ?",
            "UPDATE teams SET b = ? WHERE team = ?",
            "UPDATE teams SET a = ?, b = ? WHERE team > ?",
            "UPDATE teams@{FORCE_INDEX = by_a} SET c = ? WHERE a >= ?",
            "UPDATE teams@{FORCE_INDEX = by_gap} SET b = ? WHERE gap <= ?",
            "UPDATE teams SET code = MOD(team + ?, 5) WHERE team <= ?",
            "DELETE teams@{FORCE_INDEX = by_a} WHERE a = ?",
            "INSERT cars (team, car, badge) VALUES (?, ?, ?)",
            "INSERT cars (team, car, badge) VALUES (?, 9, ?) ON CONFLICT (badge) DO UPDATE SET badge = ?",
            "UPDATE cars SET badge = ? - badge WHERE team >= ?",
            "DELETE cars WHERE badge <= ?",
            "INSERT OR UPDATE drivers (id, code) VALUES (?, ?)",
            """
            MERGE drivers USING (SELECT team, code FROM teams WHERE team <= ?) AS s ON id = s.team
            WHEN MATCHED AND id = ? THEN UPDATE SET team = ? WHEN MATCHED THEN DELETE
            WHEN NOT MATCHED THEN INSERT (id, team) VALUES (s.team, s.team)""");

    private static final Set<ErrorCode> REFUSALS = EnumSet.of(
            ErrorCode.ALREADY_EXISTS, ErrorCode.FAILED_PRECONDITION, ErrorCode.NOT_FOUND, ErrorCode.OUT_OF_RANGE);

    /** The statements that have changed a row in a transaction that committed. */
    private final Set<String> effective = ConcurrentHashMap.newKeySet();

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("pitwall.writes.seeds", 1));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void everySnapshotIsConsistent(int seed) throws Exception {
        try (Storage storage = Engine.storageFor(EngineOptions.defaults());
                Engine engine = new Engine(EngineOptions.defaults(), storage);
                ExecutorService threads = Executors.newFixedThreadPool(THREADS)) {
            Answer.of(engine.openSession(), SCHEMA);
            Database database =
                    storage.existing().orElseThrow().find(DatabaseName.MAIN).orElseThrow();
            List<Future<?>> writers = new ArrayList<>();
            for (int thread = 0; thread < THREADS; thread++) {
                Random random = new Random(seed * THREADS + thread);
                writers.add(threads.submit(() -> {
                    try (Session session = engine.openSession()) {
                        for (int i = 0; i < TRANSACTIONS; i++) {
                            tryTransaction(session, random);
                            assertThat(Consistency.faults(
                                            database.read(database.store().strongSnapshot())))
                                    .isEmpty();
                        }
                    }
                }));
            }
            for (Future<?> writer : writers) {
                writer.get();
            }
        }
        assertThat(effective).hasSizeGreaterThan(STATEMENTS.size() / 2);
    }

    private void tryTransaction(Session session, Random random) {
        Answer.of(session, random.nextBoolean() ? "BEGIN" : "BEGIN ISOLATION LEVEL REPEATABLE READ");
        List<String> changing = new ArrayList<>();
        try {
            for (int left = random.nextInt(3); left >= 0; left--) {
                String statement = STATEMENTS.get(random.nextInt(STATEMENTS.size()));
                if (changesRows(session, PARAMETER.matcher(statement).replaceAll(_ -> "" + random.nextInt(KEYS)))) {
                    changing.add(statement);
                }
            }
            session.commit();
            effective.addAll(changing);
        } catch (SqlException failure) {
            assertThat(failure.code()).as(failure.report()).isEqualTo(ErrorCode.ABORTED);
            if (session.inTransaction()) {
                session.rollback();
            }
        }
    }

    private static boolean changesRows(Session session, String sql) {
        try {
            return Answer.of(session, sql).updateCount().orElseThrow() > 0;
        } catch (SqlException failure) {
            if (!REFUSALS.contains(failure.code())) {
                throw failure;
            }
            return false;
        }
    }
}
