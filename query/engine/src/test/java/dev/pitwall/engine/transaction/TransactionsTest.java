package dev.pitwall.engine.transaction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.engine.Answer;
import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Parameters;
import dev.pitwall.engine.Result;
import dev.pitwall.engine.Session;
import dev.pitwall.engine.StatementControl;
import dev.pitwall.tables.write.Mutation;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the golden files of transactions cannot show: timestamps, open results, mutations and waiting. */
class TransactionsTest {
    private static final String TOTAL = "SELECT SUM(v) FROM t";

    private final Engine engine = new Engine(EngineOptions.defaults().withMemoryLimit(8 << 20));
    private final Session session = engine.openSession();
    private final Session other = engine.openSession();

    @BeforeEach
    void createTable() {
        run("CREATE TABLE t (k INT64, v INT64) PRIMARY KEY (k); INSERT INTO t VALUES (1, 1), (2, 1)");
    }

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void aCommitIsSeenFromItsTimestampOn() {
        run("UPDATE t SET v = 5 WHERE TRUE");
        Timestamp committed = (Timestamp) value("SHOW VARIABLE commit_timestamp");
        run("SET read_only_staleness = 'READ_TIMESTAMP " + committed + "'");
        assertThat(value(TOTAL)).isEqualTo(10L);
        assertThat(session.readTimestamp()).contains(committed);
        run("SET read_only_staleness = 'READ_TIMESTAMP " + committed.toInstant().minusNanos(1000) + "'");
        assertThat(value(TOTAL)).isEqualTo(2L);
        assertThat(value("BEGIN; " + TOTAL)).as("in a read-write transaction").isEqualTo(10L);
        run("COMMIT; SET read_only_staleness = 'MIN_READ_TIMESTAMP " + committed + "'");
        assertThat(value(TOTAL)).isEqualTo(10L);
    }

    @Test
    void aStalenessCountsBackFromNow() {
        run("SET read_only_staleness = 'EXACT_STALENESS 3000s'");
        assertThatThrownBy(() -> run(TOTAL)).hasMessageContaining("did not yet exist");
        run("SET read_only_staleness = 'MAX_STALENESS 3000s'");
        assertThat(value(TOTAL)).isEqualTo(2L);
    }

    @Test
    void aLoadReadsTheNewestRowsWhateverTheStaleness() {
        run("SET read_only_staleness = 'READ_TIMESTAMP "
                + session.commitTimestamp().orElseThrow() + "'");
        run("INSERT t VALUES (3, 1); CREATE TABLE copy AS SELECT * FROM t; SET read_only_staleness = 'STRONG'");
        assertThat(value("SELECT COUNT(*) FROM copy")).isEqualTo(3L);
    }

    @Test
    void aResultOutlastsItsTransactionAndSeesNoLaterWriteEvenIfItIsLargerThanMemory() {
        session.begin();
        Result rows = session.execute(
                "SELECT v, REPEAT('x', 1000) || CAST(n AS STRING) FROM t, UNNEST(GENERATE_ARRAY(1, 8000)) AS n",
                Parameters.NONE);
        run("UPDATE t SET v = 5 WHERE TRUE; COMMIT");
        assertThat(Answer.of(rows).rows())
                .hasSize(16_000)
                .allMatch(row -> row.getFirst().equals(1L));
    }

    @ParameterizedTest
    @ValueSource(strings = {"SELECT 1 FROM t WHERE k = 2", "SELECT 1 FROM other"})
    void anIndexThatIsNoLongerKeptUpIsNeverRead(String first) {
        run("CREATE TABLE other (k INT64) PRIMARY KEY (k); CREATE INDEX by_v ON t (v); BEGIN; " + first);
        Answer.of(other, "DROP INDEX by_v; DELETE t WHERE k = 1");
        assertFails(() -> run("SELECT k FROM t@{FORCE_INDEX = by_v} WHERE v = 1"), ErrorCode.ABORTED);
        assertFails(() -> run("SELECT 1 FROM other"), ErrorCode.ABORTED);
    }

    @Test
    void writesCountAgainstTheMemoryLimitUntilTheirTransactionEnds() {
        String insert = "INSERT t SELECT %d + n, 1 FROM UNNEST(GENERATE_ARRAY(1, 1000)) AS n";
        session.begin();
        assertFails(
                () -> IntStream.range(1, 20).forEach(i -> run(insert.formatted(1000 * i))),
                ErrorCode.RESOURCE_EXHAUSTED);
        assertFails(() -> Answer.of(other, insert.formatted(-9000)), ErrorCode.RESOURCE_EXHAUSTED);
        session.commit();

        assertThat((Long) value(TOTAL) % 1000).isEqualTo(2);
        IntStream.range(20, 40).forEach(i -> run(insert.formatted(1000 * i)));
    }

    @Test
    void describingBeginsNoTransaction() {
        run("SET autocommit = FALSE");
        session.describe("UPDATE t SET v = @v WHERE TRUE; BEGIN", Parameters.NONE);
        assertThat(session.inTransaction()).isFalse();
    }

    @Test
    void mutationsWaitForTheCommit() {
        session.mutate(insert(3), new StatementControl());
        session.begin();
        session.mutate(insert(4), new StatementControl());
        assertThat(value(TOTAL)).isEqualTo(3L);
        session.commit();
        assertThat(value(TOTAL)).isEqualTo(4L);

        run("BEGIN; UPDATE t SET v = 5 WHERE TRUE");
        session.mutate(insert(1), new StatementControl());
        assertFails(session::commit, ErrorCode.ALREADY_EXISTS);
        assertThat(session.inTransaction()).isFalse();
        assertThat(session.commitTimestamp()).isEmpty();
        assertThat(value(TOTAL)).isEqualTo(4L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"centralized", "distributed"})
    void aWaitForALockCanTimeOutAndTheTransactionGoesOn(String mode) {
        run("SET execution_mode = '" + mode + "'");
        Answer.of(other, "BEGIN; UPDATE t SET v = 10 WHERE k = 1");
        run("BEGIN; UPDATE t SET v = 20 WHERE k = 2");
        assertFails(
                () -> session.execute(TOTAL, Parameters.NONE, StatementControl.withTimeout(Duration.ofMillis(30))),
                ErrorCode.DEADLINE_EXCEEDED);
        Answer.of(other, "SELECT v FROM t WHERE k = 1"); // It was not aborted for being idle.
        other.close();
        assertThat(value(TOTAL)).isEqualTo(21L);
        session.commit();
    }

    @Test
    void aStatementByItselfIsNeverAborted() {
        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            // Each reads what the others write, so they deadlock.
            IntStream.range(0, 4)
                    .mapToObj(thread -> CompletableFuture.runAsync(() -> addOne(1 + thread % 2, 10), threads))
                    .toList()
                    .forEach(CompletableFuture::join);
        }
        assertThat(value(TOTAL)).isEqualTo(42L);
    }

    private void addOne(int key, int times) {
        try (Session own = engine.openSession()) {
            for (int i = 0; i < times; i++) {
                Answer.of(own, "UPDATE t SET v = v + SIGN((SELECT MIN(v) FROM t)) WHERE k = " + key);
            }
        }
    }

    private static List<Mutation> insert(long key) {
        return List.of(new Mutation.Write(Mutation.Kind.INSERT, "t", List.of("k", "v"), List.of(List.of(key, 1L))));
    }

    private Answer run(String sql) {
        return Answer.of(session, sql);
    }

    private Object value(String sql) {
        return run(sql).rows().getFirst().getFirst();
    }

    private static void assertFails(ThrowingCallable call, ErrorCode code) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        SqlException.class,
                        failure -> assertThat(failure.code()).isEqualTo(code));
    }
}
