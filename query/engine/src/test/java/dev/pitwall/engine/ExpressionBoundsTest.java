package dev.pitwall.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.VariableBytes;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.source.MemoryTable;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Costly expressions stop when told to, and large results stay within the memory limit. */
@ParameterizedClass
@ValueSource(strings = {"centralized", "distributed"})
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ExpressionBoundsTest {
    private static final long MEMORY_BYTES = 16 << 20;
    private static final int ROWS = 4000;

    /** One batch: n counts from 0, and d is "a" and "b" by turns, from a dictionary. */
    private static final Table TABLE = new MemoryTable(
            "t",
            List.of(new TableColumn("n", ScalarType.INT64), new TableColumn("d", ScalarType.STRING)),
            List.of(new Batch(
                    List.of(
                            Vector.of(
                                    ScalarType.INT64,
                                    LongStream.range(0, ROWS).boxed().toList()),
                            Vector.of(ScalarType.STRING, List.of(Utf8.of("a"), Utf8.of("b")))
                                    .select(
                                            IntStream.range(0, ROWS)
                                                    .map(n -> n % 2)
                                                    .toArray(),
                                            ROWS)),
                    ROWS)));

    private final String mode;
    private Engine engine;
    private Session session;

    ExpressionBoundsTest(String mode) {
        this.mode = mode;
    }

    @BeforeEach
    void open() {
        engine = new Engine(
                EngineOptions.defaults().withMemoryLimit(MEMORY_BYTES).withThreads(2));
        session = engine.openSession();
        TestConnector.define(session, "t", _ -> TABLE);
        Answer.of(session, "SET execution_mode = '" + mode + "'");
    }

    @AfterEach
    void close() {
        assertThat(engine.memory().usedBytes()).isZero();
        engine.close();
    }

    /** Each would spend minutes on its one batch. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT SUM(ARRAY_LENGTH(ARRAY_REVERSE(GENERATE_ARRAY(1, n + 4000000)))) FROM t",
                "SELECT REPLACE(REPEAT('a', 1000000), 'a', 'aaaaaaaaaa') LIKE '%' || REPEAT('a_', 400000) || 'b%'",
                "SELECT REGEXP_CONTAINS(REPEAT('a', n + 1000000), REPEAT('.{1000}', 50) || 'b') FROM t WHERE n = 0",
                "SELECT COUNT(*) FROM t WHERE REGEXP_CONTAINS(REPEAT('ab', n + 400000), '(a|b|e)*zzq')",
                "SELECT SAFE.REGEXP_EXTRACT(REPEAT('ab', n + 400000), '(a|b|e)*zzq') FROM t WHERE n < 900",
                "SELECT REPLACE(REPEAT('a', n + 1000000), 'a', 'aaaaaaaaaa') LIKE '%' || REPEAT('a_', 400000) || 'b%' FROM t WHERE n = 0"
            })
    void aTimeoutIsSeenWithinABatch(String sql) {
        StatementControl control = StatementControl.withTimeout(Duration.ofMillis(300));
        assertThat(codeOf(() -> Answer.of(session.execute(sql, Parameters.NONE, control))))
                .isEqualTo(ErrorCode.DEADLINE_EXCEEDED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "REPEAT('a', 20000 + n)",
                "REPEAT('a', 20000)",
                "REPEAT(d, 20000)",
                "GENERATE_ARRAY(n, n + 2000)",
                "STRUCT(d, [REPEAT(d, 20000 + n)])",
                "REPEAT(d, IF(MOD(n, 500) < 250, 1, 40000))",
                "IF(1 / n > 0 OR n = 0, REPEAT('a', 20000 + n), '')"
            })
    void largeResultsComeInSmallBatches(String expression) {
        long expected = 0;
        try (Result result = session.execute("SELECT n, " + expression + ", n + 1 FROM t", Parameters.NONE)) {
            for (Batch batch = result.next(); batch != null; batch = result.next()) {
                long bytes = 0;
                for (int row = 0; row < batch.rowCount(); row++) {
                    assertThat(batch.column(0).get(row)).isEqualTo(expected++);
                    assertThat(batch.column(2).get(row)).isEqualTo(expected);
                    bytes += VariableBytes.ofRow(batch.column(1), row);
                }
                assertThat(bytes).isPositive().isLessThan(MEMORY_BYTES / 16);
            }
        }
        assertThat(expected).isEqualTo(ROWS);
    }

    @Test
    void anAggregateReadsMoreThanTheLimit() {
        String rising = "SELECT LENGTH(MAX(REPEAT('a', 900000 + n))) FROM t WHERE n < 200";
        assertThat(Answer.of(session, rising).rows()).hasToString("[[900199]]");
        assertThat(Answer.of(session, "SELECT LENGTH(MAX(REPEAT('a', 50000 + n))), COUNT(*) FROM t")
                        .rows())
                .hasToString("[[53999, 4000]]");
    }

    @Test
    void aFilterWithLargeStepsKeepsTheRightRows() {
        String sql = "SELECT COUNT(*), SUM(n) FROM t"
                + " WHERE RPAD(CAST(MOD(n, 10) AS STRING), 5000) IN (RPAD('3', 5000), 'p', 'q', 'r', 's')";
        assertThat(Answer.of(session, sql).rows()).hasToString("[[400, 799200]]");
    }

    @Test
    void oneValuePastTheLimitIsRefused() {
        assertThat(codeOf(() -> Answer.of(session, "SELECT COUNT(SAFE.GENERATE_ARRAY(n, 3000000)) FROM t")))
                .isEqualTo(ErrorCode.RESOURCE_EXHAUSTED);
    }

    private static ErrorCode codeOf(Runnable work) {
        return catchThrowableOfType(SqlException.class, work::run).code();
    }
}
