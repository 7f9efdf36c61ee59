package dev.pitwall.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.source.MemoryTable;
import dev.pitwall.source.SourceContext;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class SessionTest {
    /** A quadrillion rows, and a filter that keeps any shortcut from counting them. */
    private static final String ENDLESS =
            "SELECT COUNT(*) FROM numbers a, numbers b, numbers c WHERE MOD(a.n + b.n + c.n, 7) = 9";

    private static final String SORTED = "SELECT n FROM numbers ORDER BY n DESC";
    private static final int NUMBER_COUNT = 100_000;
    private static final Table NUMBERS = new MemoryTable(
            "numbers",
            List.of(new TableColumn("n", ScalarType.INT64)),
            List.of(new Batch(
                    List.of(Vector.of(
                            ScalarType.INT64,
                            LongStream.range(0, NUMBER_COUNT).boxed().toList())),
                    NUMBER_COUNT)));

    @TempDir
    Path folder;

    private Engine engine;
    private Session session;

    @BeforeEach
    void open() {
        engine = new Engine(EngineOptions.defaults().withThreads(2).withDirectory(folder));
        session = engine.openSession();
        TestConnector.define(session, "numbers", _ -> NUMBERS);
    }

    @AfterEach
    void close() {
        engine.close();
        assertThat(engine.memory().usedBytes()).isZero();
    }

    @Test
    void eachStatementSeesTheFileAsItIsNow() throws IOException {
        Files.writeString(folder.resolve("laps.csv"), "lap\n1\n2\n");
        assertThat(rows("DEFINE TABLE Laps(path = 'laps.csv'); SELECT SUM(lap) FROM laps"))
                .isEqualTo("[[3]]");
        Files.writeString(folder.resolve("laps.csv"), "driver,lap\nAda,7\n");
        assertThat(rows("SELECT * FROM LAPS")).isEqualTo("[[Ada, 7]]");
        assertThat(session.columnsOf("laps")).hasToString("[driver STRING, lap INT64]");
        assertThat(session.tableNames()).containsExactly("Laps", "numbers");
        assertThat(engine.openSession().tableNames()).isEmpty();
    }

    @Test
    void aRequestOpensEachTableOnce() {
        AtomicInteger opened = new AtomicInteger();
        TestConnector.define(session, "t", context -> {
            context.warn("opened " + opened.incrementAndGet());
            return NUMBERS;
        });
        Answer answer = Answer.of(session, "SELECT COUNT(*) FROM t JOIN T AS u USING (n) WHERE n IN (SELECT n FROM t)");
        assertThat(answer.warnings()).containsExactly("opened 2");
    }

    @Test
    void aFailedOrDescribedScriptDefinesNothing() {
        assertThatThrownBy(() -> rows("SET time_zone = 'Asia/Tokyo'; SELECT nothing"))
                .hasMessageContaining("nothing");
        assertThat(session.describe("SET time_zone = 'Asia/Tokyo'", Parameters.NONE)
                        .kind())
                .isEqualTo(Result.Kind.NOTHING);
        assertThat(session.timeZone()).isEqualTo(ZoneId.of("UTC"));
    }

    @Test
    void describesWithoutRunning() {
        Description description = session.describe(
                "SET time_zone = @zone; SELECT 1 / 0 AS x FROM numbers WHERE n = @n AND @ZONE = 'a'", Parameters.NONE);
        assertThat(description.columns()).hasToString("[x FLOAT64]");
        assertThat(description.parameters().stream().map(Field::name)).containsExactly("zone", "n");
        assertThat(description.parameters().getLast().type()).isEqualTo(ScalarType.INT64);
        assertThat(session.describe("EXPLAIN ANALYZE " + ENDLESS, Parameters.NONE)
                        .kind())
                .isEqualTo(Result.Kind.TEXT);
    }

    @Test
    void positionsCountThroughTheScript() {
        String sql = "SET time_zone = ?; SELECT ? + 1, EXTRACT(HOUR FROM TIMESTAMP '2027-01-04 00:00:00Z')";
        Parameters values = new Parameters(
                Map.of(), List.of(new Parameters.Untyped("Asia/Tokyo"), new Parameters.Typed(ScalarType.INT64, 4L)));
        assertThat(Answer.of(session.execute(sql, values)).rows()).hasToString("[[5, 9]]");
        assertThat(session.describe(sql, Parameters.NONE).parameters()).hasSize(2);
    }

    @Test
    void explainAnalyzeRunsTheQuery() {
        Answer plan = Answer.of(session, "EXPLAIN ANALYZE " + SORTED);
        assertThat(plan.kind()).isEqualTo(Result.Kind.TEXT);
        assertThat(plan.rows().getLast().toString()).contains("Total: rows=100000 ");
    }

    @Test
    void aControlStopsOnlyItsOwnStatement() {
        StatementControl control = new StatementControl();
        Result stopped = session.execute(SORTED, Parameters.NONE, control);
        Result other = session.execute(SORTED, Parameters.NONE);
        assertThat(stopped.next()).isNotNull();
        control.cancel();
        assertThat(codeOf(stopped::next)).isEqualTo(ErrorCode.CANCELLED);
        assertThat(codeOf(stopped::next)).isEqualTo(ErrorCode.CANCELLED);
        assertThat(Answer.of(other).rows()).hasSize(NUMBER_COUNT);
        assertThat(codeOf(() -> session.execute("SELECT 1", Parameters.NONE, control)))
                .isEqualTo(ErrorCode.CANCELLED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"centralized", "distributed"})
    void aTimeoutStopsARunningQuery(String mode) {
        rows("SET execution_mode = '" + mode + "'");
        StatementControl control = StatementControl.withTimeout(Duration.ofMillis(500));
        assertThat(codeOf(() -> Answer.of(session.execute(ENDLESS, Parameters.NONE, control))))
                .isEqualTo(ErrorCode.DEADLINE_EXCEEDED);
        assertThat(engine.memory().usedBytes()).isZero();
    }

    @Test
    void cancellingStopsTheOpeningOfATableAndNoLaterStatement() {
        AtomicInteger tasksRun = new AtomicInteger();
        AtomicReference<OptionalDouble> progress = new AtomicReference<>();
        Function<SourceContext, Table> slow = context -> {
            context.memory().reserve(1000);
            context.runInParallel(1000, task -> {
                synchronized (tasksRun) { // So that no later task ends before the progress is read.
                    if (tasksRun.incrementAndGet() == 500) {
                        progress.set(session.progress());
                        session.cancel();
                    }
                }
            });
            return NUMBERS;
        };
        assertThat(codeOf(() -> TestConnector.define(session, "slow", slow))).isEqualTo(ErrorCode.CANCELLED);
        assertThat(progress.get().orElseThrow()).isStrictlyBetween(0.0, 0.5);
        assertThat(engine.memory().usedBytes()).isZero();
        assertThat(rows("SELECT 1")).isEqualTo("[[1]]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"centralized", "distributed"})
    void memoryIsFreedHoweverAQueryEnds(String mode) {
        rows("SET execution_mode = '" + mode + "'");
        List<Consumer<Result>> endings = List.of(Result::close, Answer::of, result -> {
            session.cancel();
            assertThat(codeOf(result::next)).isEqualTo(ErrorCode.CANCELLED);
        });
        for (Consumer<Result> ending : endings) {
            Result result = session.execute(SORTED, Parameters.NONE);
            result.next();
            assertThat(engine.memory().usedBytes()).isPositive();
            ending.accept(result);
            assertThat(engine.memory().usedBytes()).isZero();
        }
        Result failing = session.execute("SELECT n FROM numbers ORDER BY 1 / (n - 99999)", Parameters.NONE);
        assertThat(codeOf(failing::next)).isEqualTo(ErrorCode.OUT_OF_RANGE);
        assertThat(engine.memory().usedBytes()).isZero();
    }

    @Test
    void aQueryPastTheMemoryLimitFailsAlone() {
        try (Engine small =
                new Engine(EngineOptions.defaults().withMemoryLimit(200_000).withTempLimit(0))) {
            Session tight = small.openSession();
            TestConnector.define(tight, "numbers", _ -> NUMBERS);
            assertThat(codeOf(() -> Answer.of(tight, SORTED))).isEqualTo(ErrorCode.RESOURCE_EXHAUSTED);
            assertThat(Answer.of(tight, "SELECT MAX(n) FROM numbers").rows()).hasToString("[[99999]]");
        }
    }

    @Test
    void closingTheEngineStopsAQueryOnAnotherThread() {
        Result result = session.execute(ENDLESS, Parameters.NONE);
        CompletableFuture<ErrorCode> reader = CompletableFuture.supplyAsync(() -> codeOf(result::next));
        engine.close();
        assertThat(reader.join()).isEqualTo(ErrorCode.CANCELLED);
        assertThat(codeOf(() -> rows("SELECT 1"))).isEqualTo(ErrorCode.FAILED_PRECONDITION);
        assertThat(codeOf(engine::openSession)).isEqualTo(ErrorCode.FAILED_PRECONDITION);
    }

    @Test
    void aConnectorsBugIsAnInternalError() {
        assertThat(codeOf(() -> TestConnector.define(session, "broken", _ -> {
                    throw new IllegalStateException("bug");
                })))
                .isEqualTo(ErrorCode.INTERNAL);
    }

    private String rows(String sql) {
        return Answer.of(session, sql).rows().toString();
    }

    private static ErrorCode codeOf(Runnable failing) {
        SqlException failure = catchThrowableOfType(SqlException.class, failing::run);
        assertThat(failure).as("a failure").isNotNull();
        return failure.code();
    }
}
