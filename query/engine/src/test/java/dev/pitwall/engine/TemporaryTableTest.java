package dev.pitwall.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemporaryTableTest {
    private static final String HUNDRED_THOUSAND = "SELECT x FROM UNNEST(GENERATE_ARRAY(1, 100000)) x";

    private final Engine engine =
            new Engine(EngineOptions.defaults().withThreads(2).withMemoryLimit(32 << 20));
    private final Session session = engine.openSession();

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void rowsHoldMemoryUntilTheyAreDeletedOrDropped() {
        run("CREATE TEMP TABLE t AS " + HUNDRED_THOUSAND);
        assertThat(held()).isBetween(800_000L, 1_600_000L);
        run("UPDATE t SET x = x + 1 WHERE TRUE");
        assertThat(held()).isBetween(800_000L, 1_600_000L);
        run("DELETE t WHERE x > 1000");
        assertThat(held()).isBetween(8_000L, 100_000L);
        run("DROP TABLE t");
        assertThat(held()).isZero();
    }

    @Test
    void closingTheSessionFreesItsTables() {
        run("CREATE TEMP TABLE t AS " + HUNDRED_THOUSAND);
        session.close();
        assertThat(held()).isZero();
    }

    @Test
    void aChangePastTheBudgetLeavesTheTableAndItsMemoryAsTheyWere() {
        run("CREATE TEMP TABLE t AS " + HUNDRED_THOUSAND);
        long before = held();
        assertThatThrownBy(() -> run("INSERT t SELECT x + y FROM t, UNNEST(GENERATE_ARRAY(1, 100)) y"))
                .isInstanceOfSatisfying(
                        SqlException.class, error -> assertThat(error.code()).isEqualTo(ErrorCode.RESOURCE_EXHAUSTED));
        assertThat(held()).isEqualTo(before);
        assertThat(run("SELECT COUNT(*) FROM t").rows()).containsExactly(List.of(100_000L));
    }

    @Test
    void singleRowsMergeIntoFewBatchesInTheirOrder() {
        run("CREATE TEMP TABLE t (x INT64)");
        for (int i = 0; i < 5000; i++) {
            assertThat(run("INSERT t VALUES (" + i + ")").updateCount()).hasValue(1);
        }
        Answer all = run("SELECT x FROM t");
        assertThat(all.rows())
                .isEqualTo(LongStream.range(0, 5000).mapToObj(List::of).toList());
        assertThat(all.batches()).hasSizeLessThan(16);
        assertThat(held()).isLessThan(100_000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            VIEW d%d AS                          | SELECT 1 AS x | SELECT DISTINCT x FROM d%d          | SELECT x FROM d%d
            FUNCTION d%d(x INT64) AS             | (x)           | ((SELECT d%d(x * x)))               | SELECT d%d(x) FROM UNNEST([1]) x
            AGGREGATE FUNCTION d%d(x INT64) AS   | (MAX(x))      | (d%d(x * x))                        | SELECT d%d(x) FROM UNNEST([1]) x
            TABLE FUNCTION d%d(t ANY TABLE) AS   | FROM t        | FROM d%d((SELECT MAX(x) x FROM t))  | SELECT (FROM d%d((SELECT x))) FROM UNNEST([1]) x
            """)
    void aChainOfBodiesRunsUntilItIsRefusedAsTooLarge(String head, String first, String next, String use) {
        run("CREATE TEMP " + head.formatted(0) + " " + first);
        AtomicInteger length = new AtomicInteger();
        assertThatThrownBy(() -> {
                    for (int i = 1; i < 1000; i = length.incrementAndGet() + 1) {
                        run("CREATE TEMP " + head.formatted(i) + " " + next.formatted(i - 1));
                        assertThat(run(use.formatted(i)).rows()).containsExactly(List.of(1L));
                    }
                })
                .isInstanceOf(SqlException.class)
                .hasMessageMatching(".*(nested deeper|too complex|expands to more).*");
        assertThat(length.get()).isGreaterThanOrEqualTo(10);
    }

    private Answer run(String sql) {
        return Answer.of(session, sql);
    }

    private long held() {
        return engine.memory().usedBytes();
    }
}
