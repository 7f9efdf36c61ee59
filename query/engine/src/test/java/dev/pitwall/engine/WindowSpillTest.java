package dev.pitwall.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.source.MemoryTable;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A partition that is many times the memory limit gives the answers that it gives in memory. */
class WindowSpillTest {
    private static final long MEMORY_BYTES = 3 << 20;
    private static final int ROW_COUNT = 40_000;
    private static final List<String> MODES = List.of("centralized", "distributed");
    private static final Table TABLE = randomTable();

    @TempDir
    Path folder;

    private final List<Engine> engines = new ArrayList<>();

    /** Most rows have 0 for {@code hot}, {@code k} has ties, and {@code x} is NULL for long stretches. */
    private static Table randomTable() {
        List<TableColumn> columns = List.of(
                new TableColumn("id", ScalarType.INT64),
                new TableColumn("hot", ScalarType.INT64),
                new TableColumn("k", ScalarType.INT64),
                new TableColumn("x", ScalarType.INT64),
                new TableColumn("s", ScalarType.STRING));
        Random random = new Random(1);
        List<Batch> batches = new ArrayList<>();
        for (long id = 0; id < ROW_COUNT; ) {
            BatchBuilder rows =
                    new BatchBuilder(columns.stream().map(TableColumn::type).toList());
            for (int i = 0; i < 1000; i++, id++) {
                rows.appendRow(Arrays.asList(
                        id,
                        random.nextInt(5) == 0 ? random.nextLong(-300, 300) : 0L,
                        random.nextInt(20) == 0 ? null : random.nextLong(10_000),
                        id / 3000 % 4 == 1 || random.nextInt(9) == 0 ? null : random.nextLong(-1000, 1000),
                        random.nextInt(50) == 0
                                ? null
                                : Utf8.of(random.nextInt(9000) + "-".repeat(random.nextInt(40)))));
            }
            batches.add(rows.build());
        }
        return new MemoryTable("t", columns, batches);
    }

    private EngineOptions tight() {
        return EngineOptions.defaults().withMemoryLimit(MEMORY_BYTES).withTempDirectory(folder);
    }

    private Session open(EngineOptions options, String mode) {
        Engine engine = new Engine(options.withThreads(2));
        engines.add(engine);
        Session session = engine.openSession();
        TestConnector.define(session, "t", _ -> TABLE);
        Answer.of(session, "SET execution_mode = '" + mode + "'");
        return session;
    }

    @AfterEach
    void nothingIsLeft() {
        for (Engine engine : engines) {
            try (engine) {
                assertThat(engine.memory().usedBytes()).isZero();
                assertThat(engine.spillFolder().usedBytes()).isZero();
            }
        }
        assertThat(folder).isEmptyDirectory();
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("pitwall.windows", 16));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void randomWindows(int seed) {
        check(randomQuery(new SplittableRandom(seed)), MODES.get(seed % 2));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AVG(x) OVER (), COUNT(*) OVER (), MAX(s) OVER ()",
                "COUNT(DISTINCT s) OVER (), SUM(DISTINCT x) OVER (PARTITION BY hot)",
                "PERCENTILE_CONT(x, 0.3) OVER (), PERCENTILE_DISC(s, 0.9 RESPECT NULLS) OVER (PARTITION BY hot)",
                "ARRAY_TO_STRING(ARRAY_AGG(s) OVER w, ''), STRING_AGG(s) OVER w",
                "FARM_FINGERPRINT(STRING_AGG(SUBSTR(s, 1, 1)) OVER (ORDER BY id ROWS 300 PRECEDING))",
                "ARRAY_LENGTH(ARRAY_AGG(id WHERE k < 500) OVER ())"
            })
    void callsThatNeedManyValues(String calls) {
        check("SELECT *, " + calls + " FROM t WINDOW w AS (ORDER BY id ROWS 2 PRECEDING)", "centralized");
    }

    private void check(String sql, String mode) {
        Session tight = open(tight(), mode);
        List<String> expected = lines(open(EngineOptions.defaults().withTempLimit(0), "centralized"), sql);
        List<String> actual = lines(tight, sql);
        assertThat(actual.size()).as(sql).isEqualTo(ROW_COUNT);
        for (int row = 0; row < ROW_COUNT; row++) {
            assertThat(actual.get(row)).as(sql).isEqualTo(expected.get(row));
        }
        assertThat(lines(tight, "EXPLAIN ANALYZE " + sql))
                .anyMatch(line -> line.contains("Window") && line.contains(" spilled"));
    }

    private static List<String> lines(Session session, String sql) {
        return Answer.of(session, sql).rows().stream()
                .map(Object::toString)
                .sorted()
                .toList();
    }

    /** Calls that tell tied rows apart get an order with no ties, so that there is only one right answer. */
    private static String randomQuery(SplittableRandom random) {
        String partition = pick(random, "", "PARTITION BY hot", "PARTITION BY hot = 0, IF(hot = 0, NULL, s)");
        String key = pick(random, "k", "id", "k / 4", "CAST(k AS NUMERIC) / 4", "DIV(id, 9000)")
                + pick(random, "", " DESC", " NULLS LAST");
        String tied = partition + " ORDER BY " + key;
        List<String> calls = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            String aggregate = pick(random, "SUM(x)", "COUNT(*)", "MIN(s)", "AVG(x)", "MAX(k WHERE x > 990)");
            String value = pick(random, "x", "s", "(id, [s])");
            String nulls = pick(random, "", " IGNORE NULLS");
            String rows = " OVER (%s, id ROWS %s)".formatted(tied, frame(random));
            calls.add(
                    switch (random.nextInt(6)) {
                        case 0 -> aggregate + rows;
                        case 1 -> "%s OVER (%s RANGE %s)".formatted(aggregate, tied, frame(random));
                        case 2 ->
                            "%s() OVER (%s)"
                                    .formatted(pick(random, "RANK", "DENSE_RANK", "PERCENT_RANK", "CUME_DIST"), tied);
                        case 3 -> "%s OVER (%s, id)".formatted(pick(random, "ROW_NUMBER()", "NTILE(7)"), tied);
                        case 4 ->
                            pick(random, "LAG(%s, %d)", "LEAD(%s, %d)", "LAG(s, %2$d, 'none')")
                                            .formatted(value, distance(random))
                                    + " OVER (" + tied + ", id)";
                        default ->
                            pick(random, "FIRST_VALUE(%s%s)", "LAST_VALUE(%s%s)", "NTH_VALUE(%s, 700%s)")
                                            .formatted(value, nulls)
                                    + rows;
                    });
        }
        return "SELECT *, " + String.join(", ", calls) + " FROM t";
    }

    private static String frame(SplittableRandom random) {
        int near = distance(random);
        int far = near + distance(random);
        return pick(
                        random,
                        "BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW",
                        "BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING",
                        "BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING",
                        "BETWEEN %d PRECEDING AND %d FOLLOWING",
                        "BETWEEN %d FOLLOWING AND %d FOLLOWING",
                        "BETWEEN %2$d PRECEDING AND %1$d PRECEDING")
                .formatted(near, far);
    }

    private static int distance(SplittableRandom random) {
        return random.nextInt(1 << random.nextInt(16));
    }

    private static String pick(SplittableRandom random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** The comparisons above would miss a fault at the ends of pages that memory and disk have in common. */
    @Test
    void answersAreThoseOfTheDefinitions() {
        String sql = """
                SELECT COUNTIF(total = DIV(id * (id + 1) - low * (low - 1), 2) AND place = DIV(id, 7) * 7 + 1
                  AND ahead = LEAST(id + 9000, 39999) AND even = id - MOD(id, 2) AND s IS NOT DISTINCT FROM same)
                FROM (SELECT *, GREATEST(id - 5000, 0) AS low,
                  SUM(id) OVER (ORDER BY id RANGE 5000 PRECEDING) AS total,
                  RANK() OVER (ORDER BY DIV(id, 7)) AS place,
                  LEAD(id, 9000, 39999) OVER (ORDER BY id) AS ahead,
                  LAST_VALUE(IF(MOD(id, 2) = 0, id, NULL) IGNORE NULLS) OVER (ORDER BY id) AS even,
                  MAX(s) OVER (PARTITION BY id) AS same FROM t)""";
        for (String mode : MODES) {
            assertThat(lines(open(tight(), mode), sql)).containsExactly("[40000]");
            assertThat(lines(open(EngineOptions.defaults(), mode), sql)).containsExactly("[40000]");
        }
    }

    /** Two windows share a sort, whose morsels must keep the coarser one's partitions whole, however large. */
    @ParameterizedTest
    @ValueSource(strings = {"id", "k", "hot", "s", "DIV(k, 100)", "DIV(k, 900)", "MOD(id, 3)", "id < 0"})
    void threadsTakeWholePartitions(String key) {
        String sql = """
                SELECT *, COUNT(*) OVER (PARTITION BY p), SUM(id) OVER (PARTITION BY p, x ORDER BY id)
                FROM (SELECT *, %s AS p FROM t)""".formatted(key);
        List<List<Object>> expected =
                Answer.of(open(EngineOptions.defaults(), "centralized"), sql).rows();
        for (EngineOptions options : List.of(EngineOptions.defaults(), tight())) {
            assertThat(Answer.of(open(options, "distributed"), sql).rows().equals(expected))
                    .isTrue();
        }
    }

    @Test
    void aFrameWhoseValuesDoNotFitIsRefused() {
        assertThatThrownBy(
                        () -> Answer.of(open(tight(), "centralized"), "SELECT ARRAY_AGG(REPEAT(s, 5)) OVER () FROM t"))
                .hasMessageContaining("more memory than the limit of 3")
                .isInstanceOfSatisfying(
                        SqlException.class, e -> assertThat(e.report()).contains("A window held"));
    }

    @Test
    void filesGoOnCancelAndOnFailure() {
        for (String mode : MODES) {
            Session session = open(tight(), mode);
            Result result = session.execute("SELECT *, COUNT(*) OVER () FROM t", Parameters.NONE);
            assertThat(result.next()).isNotNull();
            assertThat(engines.getLast().spillFolder().usedBytes()).isPositive();
            session.cancel();
            assertThatThrownBy(result::next).isInstanceOf(SqlException.class);

            assertThatThrownBy(() ->
                            Answer.of(open(tight().withTempLimit(100_000), mode), "SELECT *, COUNT(*) OVER () FROM t"))
                    .hasMessageContaining("more spill space than the limit");
            assertThatThrownBy(
                            () -> Answer.of(open(tight(), mode), "SELECT *, SUM(id << 34) OVER (ORDER BY id) FROM t"))
                    .hasMessageContaining("overflow");
        }
    }
}
