package dev.pitwall.engine;

import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.STRING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.value.Utf8;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When a kept plan is used, and when it must not be. */
class StatementCacheTest {
    private static final long MEMORY_BYTES = 32 << 20;
    private static final String ALL = "SELECT * FROM t";

    private final Engine engine = new Engine(EngineOptions.defaults().withMemoryLimit(MEMORY_BYTES));
    private final Session session = engine.openSession();
    private final Session other = engine.openSession();

    @BeforeEach
    void createTable() {
        rows("CREATE TABLE t (k INT64, v STRING(MAX)) PRIMARY KEY (k); INSERT t (k, v) VALUES (1, 'a')");
    }

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void sessionsShareAPlanAndSeeNewRows() {
        rows(ALL);
        rows("INSERT t (k, v) VALUES (2, 'b')");
        assertThat(hitsOf(() -> assertThat(rows(other, ALL)).isEqualTo("[[1, a], [2, b]]")))
                .isOne();
    }

    @Test
    void aSchemaChangeIsSeenAtOnce() {
        String insert = "INSERT OR UPDATE t (k, v) VALUES (1, 'a')";
        rows(ALL);
        rows(insert);
        rows(other, "ALTER TABLE t ADD COLUMN w INT64");
        assertThat(rows(ALL)).isEqualTo("[[1, a, null]]");
        rows(other, "DROP TABLE t");
        assertThatThrownBy(() -> rows(ALL)).hasMessageContaining("Table not found");
        rows(other, "CREATE TABLE t (v STRING(1), k INT64) PRIMARY KEY (v); CREATE INDEX by_k ON t (k)");
        rows(insert);
        assertThat(rows(ALL)).isEqualTo("[[a, 1]]");
        assertThat(rows("SELECT v FROM t@{FORCE_INDEX = by_k}")).isEqualTo("[[a]]");
    }

    @Test
    void aSnapshotKeepsThePlanOfItsOwnSchema() {
        rows("BEGIN READ ONLY");
        rows(ALL);
        rows(other, "ALTER TABLE t DROP COLUMN v");
        assertThat(rows(other, ALL)).isEqualTo("[[1]]");
        assertThat(rows(ALL)).isEqualTo("[[1, a]]");
        assertThat(rows(other, ALL)).isEqualTo("[[1]]");
    }

    @Test
    void aReplacedViewIsSeen() {
        for (int k = 1; k <= 2; k++) {
            rows("CREATE OR REPLACE VIEW w SQL SECURITY INVOKER AS SELECT t.k * " + k + " AS k FROM t");
            assertThat(rows("SELECT * FROM w")).isEqualTo("[[" + k + "]]");
            assertThat(hitsOf(() -> rows("SELECT * FROM w"))).isOne();
        }
    }

    @Test
    void aTemporaryObjectHidesAStoredOneInItsSessionAlone() {
        rows(ALL);
        rows("CREATE TEMP TABLE T AS SELECT 7 AS x");
        assertThat(rows(ALL)).isEqualTo("[[7]]");
        rows("INSERT t (x) VALUES (8)");
        assertThat(rows(ALL)).isEqualTo("[[7], [8]]");
        assertThat(rows(other, ALL)).isEqualTo("[[1, a]]");

        rows("CREATE FUNCTION f() AS (1)");
        rows("SELECT f()");
        rows("CREATE TEMP FUNCTION f() AS (2)");
        assertThat(rows("SELECT f()")).isEqualTo("[[2]]");
        assertThat(rows(other, "SELECT f()")).isEqualTo("[[1]]");
    }

    @Test
    void eachDatabaseHasItsOwnPlans() {
        rows(ALL);
        rows("CREATE DATABASE second");
        Session second = engine.openSession("second");
        rows(second, "CREATE TABLE t (x INT64) PRIMARY KEY (x)");
        assertThat(rows(second, ALL)).isEqualTo("[]");
        assertThat(hitsOf(() -> assertThat(rows(ALL)).isEqualTo("[[1, a]]"))).isOne();
    }

    @Test
    void filesAndTheInformationSchemaAreReadAnew(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("x.csv");
        String join = "SELECT f.* FROM t JOIN '" + file + "' f USING (k)";
        Files.writeString(file, "k\n1\n");
        assertThat(rows(join)).isEqualTo("[[1]]");
        Files.writeString(file, "k,more\n1,2\n");
        assertThat(rows(join)).isEqualTo("[[1, 2]]");

        String tables = "SELECT COUNT(*) FROM information_schema.tables WHERE table_schema = ''";
        assertThat(rows(tables)).isEqualTo("[[1]]");
        assertThat(hitsOf(() -> rows(tables))).isZero();
    }

    @Test
    void theTimeZoneIsPartOfAPlan() {
        String hour = "SELECT EXTRACT(HOUR FROM TIMESTAMP_SECONDS(0)) FROM t";
        assertThat(rows(hour)).isEqualTo("[[0]]");
        rows("SET time_zone = 'Asia/Tokyo'");
        assertThat(rows(hour)).isEqualTo("[[9]]");
    }

    @Test
    void theTypesAndNamesOfParametersArePartOfAPlan() {
        String sql = "SELECT @x";
        assertThat(with(sql, "x", new Parameters.Typed(INT64, 1L))).isEqualTo(1L);
        assertThat(with(sql, "x", new Parameters.Typed(STRING, Utf8.of("1")))).isEqualTo(Utf8.of("1"));
        assertThat(with(sql, "X", new Parameters.Typed(INT64, 2L))).isEqualTo(2L);
        assertThatThrownBy(() -> with(sql, "y", new Parameters.Typed(INT64, 2L)))
                .hasMessageContaining("@x");
    }

    @Test
    void whatVariesIsComputedForEachExecution() {
        Set<String> times = new HashSet<>();
        for (long k = 2; k < 22; k++) {
            times.add(rows("SELECT CURRENT_TIMESTAMP() FROM t LIMIT 1"));
            with(
                    "INSERT t (k, v) VALUES (@k, CAST(GENERATE_UUID() AS STRING)) THEN RETURN k",
                    "k",
                    new Parameters.Typed(INT64, k));
        }
        assertThat(times).hasSizeGreaterThan(1);
        assertThat(rows("SELECT COUNT(DISTINCT v) FROM t")).isEqualTo("[[21]]");
    }

    @Test
    void newStatisticsBringANewPlan() {
        rows(ALL);
        rows("ANALYZE");
        assertThat(hitsOf(() -> rows(ALL))).isZero();
        assertThat(hitsOf(() -> rows(ALL))).isOne();
    }

    @Test
    void aNarrowRangeKeepsItsPlanAndAWideOneIsPlannedForItsValues() {
        rows("CREATE TABLE big PRIMARY KEY (k) AS SELECT k FROM UNNEST(GENERATE_ARRAY(1, 70000)) k");
        String sql = "SELECT COUNT(*) FROM big WHERE k BETWEEN 60000 - @n AND 60000";
        List<Long> hits = LongStream.of(5, 59_000, 80, 58_000, 0)
                .mapToObj(n -> hitsOf(() -> assertThat(with(sql, "n", new Parameters.Typed(INT64, n)))
                        .isEqualTo(n + 1)))
                .toList();
        assertThat(hits).containsExactly(0L, 0L, 1L, 0L, 1L);
    }

    @Test
    void aReadByKeyKeepsItsOtherConditionsAndItsColumnsOrder() {
        rows("INSERT t (k, v) VALUES (2, 'b'), (NULL, 'c'); CREATE INDEX by_v ON t (v)");
        assertThat(rows("SELECT v, k, v FROM t WHERE k = 2")).isEqualTo("[[b, 2, b]]");
        assertThat(rows("SELECT k + 1 FROM t WHERE k = 2")).isEqualTo("[[3]]");
        assertThat(rows("SELECT v FROM t@{FORCE_INDEX = by_v} WHERE k = 2")).isEqualTo("[[b]]");
        assertThat(rows("SELECT k FROM t WHERE k = 2 AND v = 'a'")).isEqualTo("[]");
        assertThat(rows("SELECT k FROM t WHERE k = 2 AND k = 1")).isEqualTo("[]");
        assertThat(rows("SELECT k FROM t WHERE k = 3")).isEqualTo("[]");
    }

    @Test
    void manyThreadsShareOnePlan() {
        LongStream.range(0, 500).parallel().forEach(n -> {
            try (Session own = engine.openSession()) {
                Parameters given = new Parameters(Map.of(), List.of(new Parameters.Typed(INT64, n)));
                assertThat(Answer.of(own.execute("SELECT k + 2 * ? FROM t", given))
                                .rows())
                        .containsExactly(List.of(1 + 2 * n));
            }
        });
    }

    @Test
    void itStaysWithinItsLimit() {
        for (int i = 0; i < 1000; i++) {
            rows("SELECT k + " + i + " FROM t");
        }
        assertThat(engine.statementCache().retainedBytes()).isBetween(MEMORY_BYTES / 32, MEMORY_BYTES / 16);

        String large = "SELECT LENGTH(v || REPEAT('x', 900000) || REPEAT('y', 900000)) FROM t";
        rows(large);
        assertThat(hitsOf(() -> rows(large))).isZero();
    }

    @Test
    void noPlanKeepsAnOldSchemaInMemory() {
        rows("CREATE TABLE u (k INT64) PRIMARY KEY (k)");
        rows(other, "BEGIN READ ONLY");
        rows(other, ALL);
        rows("SELECT * FROM u");
        rows("ALTER TABLE t ADD COLUMN w INT64");
        long before = engine.statementCache().retainedBytes();

        rows(ALL);
        rows(other, "SELECT * FROM u");
        assertThat(hitsOf(() -> rows(other, "SELECT * FROM u"))).isZero();
        assertThat(engine.statementCache().retainedBytes()).isLessThan(before);
    }

    private long hitsOf(Runnable work) {
        long before = engine.statementCache().hits();
        work.run();
        return engine.statementCache().hits() - before;
    }

    private Object with(String sql, String name, Parameters.Value value) {
        return Answer.of(session.execute(sql, new Parameters(Map.of(name, value), List.of())))
                .rows()
                .getFirst()
                .getFirst();
    }

    private String rows(String sql) {
        return rows(session, sql);
    }

    private static String rows(Session in, String sql) {
        return Answer.of(in, sql).rows().toString();
    }
}
