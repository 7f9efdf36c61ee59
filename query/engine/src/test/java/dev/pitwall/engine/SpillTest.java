package dev.pitwall.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.source.MemoryTable;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each operator is made to spill, and must then answer as it does with memory to spare. */
class SpillTest {
    private static final long MEMORY_BYTES = 3 << 20;
    private static final List<String> MODES = List.of("centralized", "distributed");
    private static final Table A = randomTable("a", 1, 100_000);
    private static final Table B = randomTable("b", 2, 80_000);
    private static final String SORTED = "SELECT * FROM a ORDER BY s";

    @TempDir
    Path folder;

    private final List<Engine> engines = new CopyOnWriteArrayList<>();

    /** {@code k} is sparse, {@code hot} is 0 in most rows and unique in the rest, and {@code g} has few values. */
    private static Table randomTable(String name, long seed, int rowCount) {
        List<TableColumn> columns = List.of(
                new TableColumn("id", ScalarType.INT64),
                new TableColumn("k", ScalarType.INT64),
                new TableColumn("hot", ScalarType.INT64),
                new TableColumn("g", ScalarType.INT64),
                new TableColumn("s", ScalarType.STRING));
        Random random = new Random(seed);
        List<Batch> batches = new ArrayList<>();
        for (long id = 0; id < rowCount; ) {
            BatchBuilder rows =
                    new BatchBuilder(columns.stream().map(TableColumn::type).toList());
            for (int i = 0; i < 1000; i++, id++) {
                rows.appendRow(Arrays.asList(
                        id,
                        random.nextInt(50) == 0 ? null : random.nextLong(-50_000, 50_000) << 30,
                        random.nextInt(10) == 0 ? id : 0L,
                        random.nextLong(7),
                        random.nextInt(50) == 0 ? null : Utf8.of("some text " + random.nextInt(90_000))));
            }
            batches.add(rows.build());
        }
        return new MemoryTable(name, columns, batches);
    }

    private EngineOptions tight() {
        return EngineOptions.defaults().withMemoryLimit(MEMORY_BYTES).withTempDirectory(folder.resolve("temp"));
    }

    private Session open(EngineOptions options, String mode) {
        Engine engine = new Engine(options.withThreads(2));
        engines.add(engine);
        return open(engine, mode);
    }

    private static Session open(Engine engine, String mode) {
        Session session = engine.openSession();
        TestConnector.define(session, "a", _ -> A);
        TestConnector.define(session, "b", _ -> B);
        Answer.of(session, "SET execution_mode = '" + mode + "'");
        return session;
    }

    @AfterEach
    void nothingIsLeftEvenBeforeTheEngineCloses() {
        for (Engine engine : engines) {
            try (engine) {
                assertThat(engine.memory().usedBytes()).isZero();
                assertThat(engine.spillFolder().usedBytes()).isZero();
            }
        }
        assertThat(folder.resolve("temp").toFile().list()).isNullOrEmpty();
    }

    /** The operator that must spill, and a query whose rows are in order if that operator sorts. */
    static Stream<String[]> queries() {
        String few = "(SELECT * FROM a WHERE id < 40 OR hot + 1 > 99000 UNION ALL SELECT * FROM a WHERE g + 1 = 0)";
        return """
                Sort | SELECT * FROM a ORDER BY g DESC
                Sort | SELECT * FROM a ORDER BY s NULLS LAST, k DESC
                Sort | SELECT id, [k, NULL, id], IF(g = 1, NULL, (s, [s])), TIMESTAMP_MICROS(k), k / 7, g = 2, \
                CAST(k AS BIGNUMERIC) / 7, CAST(id AS NUMERIC) / 4 FROM (SELECT * FROM a WHERE g < 2) ORDER BY 5, 7
                Top | SELECT * FROM a ORDER BY s, id LIMIT 90000
                Aggregate | SELECT s, COUNT(*), SUM(id), MIN(k), AVG(g), MAX(s) FROM a GROUP BY s
                Aggregate | SELECT DISTINCT k, s, g FROM a
                Aggregate | SELECT g, COUNT(DISTINCT s), SUM(DISTINCT id) FROM a GROUP BY g
                Aggregate | SELECT k, ARRAY_AGG(id ORDER BY s, id), STRING_AGG(DISTINCT s ORDER BY s) FROM a GROUP BY k
                join inner | SELECT a.id, b.* FROM a JOIN b USING (k)
                join inner | SELECT a.s, b.* FROM a JOIN b USING (id)
                join inner | SELECT a.id, b.id FROM a JOIN b ON a.s = b.s AND a.g = b.g
                join left | SELECT a.id, b.* FROM a LEFT JOIN b ON a.k = b.k AND a.g < b.g
                join right | SELECT a.id, b.* FROM a RIGHT JOIN b ON a.k = b.k AND a.g < b.g
                join full | SELECT a.id, b.id FROM a FULL JOIN b USING (s)
                join semi | SELECT id FROM a WHERE EXISTS (SELECT 1 FROM b WHERE b.s = a.s AND b.g > a.g)
                join anti | SELECT id FROM a WHERE NOT EXISTS (SELECT 1 FROM b WHERE b.s = a.s AND b.g > a.g)
                join right semi | SELECT id FROM b WHERE EXISTS (SELECT 1 FROM a WHERE b.s = a.s AND b.g > a.g)
                join right anti | SELECT id FROM b WHERE NOT EXISTS (SELECT 1 FROM a WHERE b.s = a.s AND b.g > a.g)
                join mark | SELECT id, s IN (SELECT s FROM b) FROM a
                join single | SELECT id, (SELECT b.s FROM b WHERE b.id = a.id + 30000) FROM a
                join full | SELECT a.id, b.* FROM a FULL JOIN b ON IF(a.id < 20, 0, a.id) = b.hot AND a.id * 5000 = b.id
                join mark | SELECT id, EXISTS (SELECT 1 FROM b WHERE b.hot = a.hot AND b.s || "" IN (a.s, "")) FROM FEW a
                join single | SELECT id, (SELECT s FROM b WHERE b.hot = a.hot AND b.id - a.id * 2500 = 0) FROM FEW a
                join single | SELECT id, (SELECT s FROM b WHERE b.id - a.id * 2500 = 0) FROM a WHERE id < 40
                Limit | SELECT id, ARRAY(SELECT id FROM b WHERE b.s = a.s ORDER BY k, id LIMIT 2 OFFSET 1) FROM a
                Recurs | WITH RECURSIVE r AS (SELECT s, 0 n FROM a UNION ALL SELECT s, n + 1 FROM r WHERE n < 2) FROM r
                Exchange | WITH w AS (SELECT * FROM a) SELECT * FROM w WHERE g < 5 UNION ALL SELECT * FROM w WHERE g > 3
                """.replace("FEW", few).lines().map(line -> line.split(" \\| "));
    }

    @ParameterizedTest
    @MethodSource("queries")
    void spillingChangesNoAnswer(String operator, String sql) {
        for (String mode : MODES) {
            Session tight = open(tight(), mode);
            boolean ordered = operator.equals("Sort") || operator.equals("Top");
            assertSameAsWithNoLimit(tight, mode, sql, ordered);
            assertThat(lines(tight, "EXPLAIN ANALYZE " + sql, true))
                    .anyMatch(line -> line.contains(operator) && line.contains(" spilled"));
        }
    }

    private void assertSameAsWithNoLimit(Session tight, String mode, String sql, boolean ordered) {
        List<String> expected = lines(open(EngineOptions.defaults().withTempLimit(0), mode), sql, ordered);
        assertThat(lines(tight, sql, ordered).equals(expected))
                .as("%s: %s", mode, sql)
                .isTrue();
    }

    private static List<String> lines(Session session, String sql, boolean ordered) {
        Stream<String> lines = Answer.of(session, sql).rows().stream()
                .map(row -> row.stream()
                        .map(value -> value instanceof BigDecimal decimal ? decimal.stripTrailingZeros() : value)
                        .toList()
                        .toString());
        return (ordered ? lines : lines.sorted()).toList();
    }

    /** Each has a batch of far more bytes than the budget, or wide rows that a sort brings together. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT w, e FROM WIDE, UNNEST(GENERATE_ARRAY(1, 200)) e",
                "SELECT DISTINCT w, e FROM WIDE, UNNEST(GENERATE_ARRAY(1, 200)) e",
                "SELECT w, b.id FROM WIDE x JOIN b ON b.g = x.id WHERE b.id < 1500 ORDER BY 2",
                "SELECT w, b.id FROM WIDE x JOIN b ON b.g = x.id WHERE b.id < 1500 ORDER BY 2 DESC LIMIT 300",
                "SELECT w FROM (SELECT IF(MOD(id, 200) = 0, REPEAT('x', 9000), '') w FROM a) ORDER BY LENGTH(w)"
            })
    void wideValuesAreBoundedInBytes(String template) {
        String sql = template.replace("WIDE", "(SELECT id, REPEAT(CAST(id AS STRING), 15000) w FROM a WHERE id < 2)");
        for (String mode : MODES) {
            assertSameAsWithNoLimit(open(tight(), mode), mode, sql, sql.contains("ORDER BY"));
        }
    }

    @Test
    void queriesThatRunAtOnceDivideTheMemory() {
        List<String> queries = List.of(SORTED, "SELECT DISTINCT k, s, g FROM a", "SELECT * FROM a JOIN b USING (s)");
        open(tight().withMemoryLimit(4 * MEMORY_BYTES), "distributed");
        Engine engine = engines.getLast();
        List<CompletableFuture<Void>> running = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            String sql = queries.get(i % queries.size());
            Session session = open(engine, "distributed");
            running.add(engine.workers().start(() -> assertSameAsWithNoLimit(session, "distributed", sql, false)));
        }
        running.forEach(CompletableFuture::join);
    }

    @Test
    void queriesWhoseReadersHavePausedLeaveRoomForMore() {
        open(tight().withMemoryLimit(4 * MEMORY_BYTES), "distributed");
        Engine engine = engines.getLast();
        List<Result> paused = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            String sql = i % 2 == 0 ? SORTED : "SELECT * FROM a JOIN b USING (id)";
            paused.add(open(engine, "distributed").execute(sql, Parameters.NONE));
            assertThat(paused.getLast().next()).isNotNull();
        }
        assertSameAsWithNoLimit(open(engine, "distributed"), "distributed", SORTED, true);
        paused.forEach(Result::close);
    }

    @Test
    void everyJoinOfAChainCanSpill() {
        String sql = "SELECT a.id, c.s, d.s, e.s FROM a LEFT JOIN b c ON c.id = a.id + 1"
                + " LEFT JOIN b d ON d.k = c.k LEFT JOIN b e ON e.s = d.s";
        for (String mode : MODES) {
            assertSameAsWithNoLimit(open(tight(), mode), mode, sql, false);
        }
    }

    @Test
    void aSecondMatchInAnotherPartIsStillAnError() {
        String sql = "SELECT (SELECT s FROM b WHERE MOD(b.id - a.id, 79000) = 0) FROM a WHERE id = 5";
        assertThatThrownBy(() -> Answer.of(open(tight(), "centralized"), sql))
                .hasMessageContaining("more than one element");
    }

    @Test
    void anAggregateWithALimitKeepsOnlyWhatItNeeds() {
        String sql = "SELECT ARRAY_AGG(s ORDER BY k DESC, id LIMIT 3), ARRAY_AGG(DISTINCT g ORDER BY g) FROM a";
        assertThat(lines(open(tight().withTempLimit(0), "centralized"), sql, true))
                .isEqualTo(lines(open(EngineOptions.defaults(), "centralized"), sql, true));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                SORTED,
                "SELECT DISTINCT k, s, g FROM a",
                "SELECT * FROM a JOIN b USING (s)",
                "WITH w AS (SELECT * FROM a) SELECT * FROM w UNION ALL SELECT * FROM w"
            })
    void filesGoOnCancelAndOnFailure(String sql) {
        for (String mode : MODES) {
            Session session = open(tight(), mode);
            Result result = session.execute(sql, Parameters.NONE);
            assertThat(result.next()).isNotNull();
            assertThat(engines.getLast().spillFolder().usedBytes()).isPositive();
            session.cancel();
            assertThatThrownBy(result::next).isInstanceOf(SqlException.class);

            assertThatThrownBy(() -> Answer.of(open(tight().withTempLimit(100_000), mode), sql))
                    .hasMessageContaining("more spill space than the limit of 97.7 KiB");
        }
    }

    @Test
    void filesGoWhenTheDataHasAnError() {
        for (String mode : MODES) {
            assertThatThrownBy(() -> Answer.of(open(tight(), mode), "SELECT * FROM a ORDER BY 1 / (id - 99000)"))
                    .hasMessageContaining("Division by zero");
        }
    }

    @Test
    void theFolderIsPrivateAndMadeAtTheFirstSpill() throws IOException {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"), "needs POSIX permissions");
        Session session = open(tight(), "centralized");
        Answer.of(session, "SELECT g FROM a GROUP BY g ORDER BY g");
        assertThat(folder).isEmptyDirectory();
        try (Result result = session.execute(SORTED, Parameters.NONE)) {
            assertThat(result.next()).isNotNull();
            Path own = folder.resolve("temp").toFile().listFiles()[0].toPath();
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(own)))
                    .isEqualTo("rwx------");
        }
    }

    @Test
    void aFolderThatCannotBeUsedIsNamed() throws IOException {
        Path file = Files.createFile(folder.resolve("file"));
        assertThatThrownBy(() -> Answer.of(open(tight().withTempDirectory(file), "centralized"), SORTED))
                .hasMessageContaining("Cannot spill to " + file);
    }
}
