package dev.pitwall.engine.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.engine.Answer;
import dev.pitwall.engine.Description;
import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Parameters;
import dev.pitwall.engine.Session;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What golden files cannot show: memory, other sessions, strict mode, parameters and size. */
class ChangeTest {
    private static final String TABLE = "CREATE TABLE t (k INT64, n INT64, text STRING(MAX)) PRIMARY KEY (k)";

    @Test
    void partitionedDmlChangesMoreRowsThanMemoryHolds() {
        try (Engine engine = new Engine(EngineOptions.defaults().withThreads(2).withMemoryLimit(8 << 20))) {
            Session session = filled(engine, 10_000);
            String update = "UPDATE t SET text = REPEAT('x', 1000 + n) WHERE TRUE";
            assertFails(session, update, ErrorCode.RESOURCE_EXHAUSTED);
            partition(session);
            assertThat(Answer.of(session, update).updateCount()).hasValue(10_000);
            assertThat(single(session, "SELECT SUM(LENGTH(text)) FROM t")).isEqualTo(10_000_000L);
        }
    }

    @Test
    void partitionedDmlAndOtherWritersLoseNoUpdate() {
        try (Engine engine = new Engine(EngineOptions.defaults().withThreads(2))) {
            Session session = filled(engine, 2000);
            partition(session);
            CompletableFuture<Void> others = CompletableFuture.runAsync(() -> {
                Session other = engine.openSession();
                for (int i = 0; i < 200; i++) {
                    Answer.of(other, "UPDATE t SET n = n + 1 WHERE k IN (" + (2000 - i) + ", " + (1 + i) + ")");
                }
            });
            for (int round = 0; round < 5; round++) {
                assertThat(Answer.of(session, "UPDATE t SET n = n + 1 WHERE TRUE")
                                .updateCount())
                        .hasValue(2000);
            }
            others.join();
            assertThat(single(session, "SELECT SUM(n) FROM t")).isEqualTo(5 * 2000L + 2 * 200);
        }
    }

    @Test
    void partitionedDmlFindsItsRowsInThePresentWhateverTheStaleness() {
        try (Engine engine = new Engine(EngineOptions.defaults())) {
            Session session = filled(engine, 1);
            Timestamp before = session.commitTimestamp().orElseThrow();
            Answer.of(session, "INSERT t (k) VALUES (2)");
            partition(session);
            Answer.of(
                    session,
                    "SET read_only_staleness = 'READ_TIMESTAMP "
                            + Instant.ofEpochSecond(before.seconds(), before.nanos()) + "'");
            assertThat(Answer.of(session, "DELETE t WHERE TRUE").updateCount()).hasValue(2);
        }
    }

    @Test
    void partitionedDmlDividesATransactionThatIsTooLarge() {
        try (Engine engine = new Engine(EngineOptions.defaults().withStrict(true))) {
            Session session = engine.openSession();
            List<String> columns =
                    IntStream.range(0, 200).mapToObj(i -> "c" + i).toList();
            Answer.of(
                    session,
                    "CREATE TABLE w (k INT64, " + String.join(" INT64, ", columns) + " INT64) PRIMARY KEY (k)");
            Answer.of(session, "INSERT w (k) SELECT k FROM UNNEST(GENERATE_ARRAY(1, 500)) AS k");
            String update = "UPDATE w SET " + String.join(" = 1, ", columns) + " = 1 WHERE TRUE";
            assertFails(session, update, ErrorCode.INVALID_ARGUMENT);
            partition(session);
            assertThat(Answer.of(session, update).updateCount()).hasValue(500);
        }
    }

    @Test
    void strictModeRefusesWhatSpannerLacks() {
        try (Engine engine = new Engine(EngineOptions.defaults().withStrict(true))) {
            Session session = filled(engine, 1);
            Answer.of(session, "CREATE UNIQUE NULL_FILTERED INDEX by_n ON t (n)");
            for (String sql : List.of(
                    "INSERT t VALUES (2, 2, 'a')",
                    "UPDATE t SET n = x FROM UNNEST([1]) AS x WHERE TRUE",
                    "MERGE t USING UNNEST([1]) AS x ON k = x WHEN MATCHED THEN DELETE",
                    "INSERT t (k, n) VALUES (2, 2) ON CONFLICT (n) DO NOTHING",
                    "ASSERT TRUE")) {
                assertThatThrownBy(() -> Answer.of(session, sql), sql).hasMessageContaining("strict");
            }
        }
    }

    @Test
    void describingGivesTypesAndChangesNothing() {
        try (Engine engine = new Engine(EngineOptions.defaults())) {
            Session session = filled(engine, 1);
            Description description = session.describe(
                    "INSERT t (k, text) VALUES (@k, @text) ON CONFLICT (k) DO UPDATE SET n = @n THEN RETURN text",
                    Parameters.NONE);
            Field text = new Field("text", ScalarType.STRING);
            assertThat(description.parameters())
                    .containsExactly(new Field("k", ScalarType.INT64), text, new Field("n", ScalarType.INT64));
            assertThat(description.columns()).containsExactly(text);
            session.describe("EXPLAIN ANALYZE DELETE t WHERE TRUE", Parameters.NONE);
            assertThat(single(session, "SELECT COUNT(*) FROM t")).isEqualTo(1L);
        }
    }

    @Test
    void explainAnalyzeMakesTheChangeAndMeasuresIt() {
        try (Engine engine = new Engine(EngineOptions.defaults())) {
            Session session = filled(engine, 10);
            String plan = Answer.of(session, "EXPLAIN ANALYZE DELETE t WHERE k > 6")
                    .rows()
                    .toString();
            assertThat(plan).contains("Delete from t", "; 4 rows", "Total: changed=4 ");
            assertThat(single(session, "SELECT COUNT(*) FROM t")).isEqualTo(6L);
        }
    }

    @Test
    void aMissingTableIsNamedEvenIfNothingIsStored() {
        try (Engine engine = new Engine(EngineOptions.defaults())) {
            assertThatThrownBy(() -> Answer.of(engine.openSession(), "DELETE t WHERE TRUE"))
                    .hasMessage("Table not found: t");
        }
    }

    @Test
    void listsMayBeLongButNestingMayNotBeDeep() {
        try (Engine engine = new Engine(EngineOptions.defaults())) {
            Session session = filled(engine, 1);
            String rows = IntStream.range(2, 10_002)
                    .mapToObj(k -> "(" + k + (k % 2 == 0 ? ", DEFAULT)" : ", 1)"))
                    .collect(Collectors.joining(", "));
            assertThat(Answer.of(session, "INSERT t (k, n) VALUES " + rows + " THEN RETURN k")
                            .rows())
                    .hasSize(10_000);
            String clauses = IntStream.range(0, 1000)
                    .mapToObj(n -> " WHEN MATCHED AND x = " + n + " THEN UPDATE SET n = " + -n)
                    .collect(Collectors.joining());
            assertThat(Answer.of(session, "MERGE t USING UNNEST([5, 999, 1000]) AS x ON k = x" + clauses)
                            .updateCount())
                    .hasValue(2);
            String nested = "UPDATE t SET " + "(UPDATE a SET ".repeat(5000) + "a = 1" + " WHERE TRUE)".repeat(5000);
            assertThatThrownBy(() -> Answer.of(session, nested + " WHERE TRUE")).hasMessageContaining("deeper");
        }
    }

    private static Session filled(Engine engine, int rows) {
        Session session = engine.openSession();
        Answer.of(session, TABLE);
        for (int first = 1; first <= rows; first += 2000) {
            Answer.of(
                    session,
                    "INSERT t (k, n) SELECT k, 0 FROM UNNEST(GENERATE_ARRAY(%d, %d)) AS k"
                            .formatted(first, Math.min(rows, first + 1999)));
        }
        return session;
    }

    private static void partition(Session session) {
        Answer.of(session, "SET autocommit_dml_mode = 'PARTITIONED_NON_ATOMIC'");
    }

    private static Object single(Session session, String sql) {
        return Answer.of(session, sql).rows().getFirst().getFirst();
    }

    private static void assertFails(Session session, String sql, ErrorCode code) {
        assertThatThrownBy(() -> Answer.of(session, sql))
                .isInstanceOfSatisfying(
                        SqlException.class, error -> assertThat(error.code()).isEqualTo(code));
    }
}
