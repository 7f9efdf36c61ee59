package dev.pitwall.engine.load;

import static dev.pitwall.core.type.ScalarType.INT64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.engine.Answer;
import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Session;
import dev.pitwall.engine.TestConnector;
import dev.pitwall.source.MemoryTable;
import dev.pitwall.source.Scan;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import dev.pitwall.source.TableStatistics;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableLoadTest {
    private static final int BATCHES = 25;
    private static final long ROWS = (long) BATCHES * Batch.MAX_ROWS;
    private static final int CRASHED = 9;

    /** It has no key to sort by, so its rows are being stored while the later ones are read. */
    private static final String LOAD =
            "CREATE OR REPLACE TABLE laps AS SELECT n, REPEAT('x', 100) AS note FROM numbers";

    @TempDir
    Path folder;

    private Engine engine;
    private Session session;

    @BeforeEach
    void open() {
        engine = new Engine(EngineOptions.defaults()
                .withDataFolder(folder.resolve("data"))
                .withTempDirectory(folder)
                .withMemoryLimit(16 << 20));
        session = engine.openSession();
    }

    @AfterEach
    void close() {
        session.close();
        engine.close();
    }

    @Test
    void moreRowsThanFitInMemoryAreSortedAndSurviveARestart() {
        defineNumbers(() -> {});
        Answer loaded = Answer.of(session, """
                CREATE TABLE laps PRIMARY KEY (k DESC) AS
                SELECT MOD(n * 7919, %d) AS k, n, REPEAT(CAST(n AS STRING), 60) AS note FROM numbers""".formatted(ROWS));
        assertThat(loaded.updateCount()).hasValue(ROWS);
        close();
        open();
        assertThat(rows(
                        "SELECT COUNT(*), COUNTIF(k = MOD(n * 7919, %d) AND note = REPEAT(CAST(n AS STRING), 60)) FROM laps"
                                .formatted(ROWS)))
                .containsExactly(List.of(ROWS, ROWS));
    }

    @Test
    void aRepeatedKeyIsFoundHoweverFarApartItsRowsCome() {
        defineNumbers(() -> {});
        String load =
                "CREATE TABLE laps (n INT64, k INT64 AS (MOD(n * 7919, %d)) STORED) PRIMARY KEY (k) AS SELECT n FROM numbers";
        assertFails(load.formatted(ROWS - 1), ErrorCode.ALREADY_EXISTS);
        rows(load.formatted(ROWS));
        assertThat(rows("SELECT COUNT(*) FROM laps")).containsExactly(List.of(ROWS));
    }

    @Test
    void aCancelledLoadLeavesTheOldTable() {
        rows("CREATE TABLE laps AS SELECT 1 AS n");
        defineNumbers(session::cancel);
        assertFails(LOAD, ErrorCode.CANCELLED);
        assertThat(rows("SELECT * FROM laps")).containsExactly(List.of(1L));
    }

    @Test
    void aCrashLeavesTheOldTable() throws Exception {
        rows("CREATE TABLE laps AS SELECT 1 AS n");
        close();
        Process crashing = new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        TableLoadTest.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(crashing.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(crashing.waitFor()).as(output).isEqualTo(CRASHED);
        open();
        assertThat(rows("SELECT * FROM laps")).containsExactly(List.of(1L));
        rows("CREATE OR REPLACE TABLE laps AS SELECT 2 AS n");
        assertThat(rows("SELECT * FROM laps")).containsExactly(List.of(2L));
    }

    /** The process that crashes. */
    public static void main(String[] arguments) {
        TableLoadTest test = new TableLoadTest();
        test.folder = Path.of(arguments[0]);
        test.open();
        test.defineNumbers(() -> Runtime.getRuntime().halt(CRASHED));
        test.rows(LOAD);
    }

    @Test
    void aWriteToTheTableThatIsBeingRemadeIsNotLost() {
        rows("CREATE TABLE laps PRIMARY KEY (n) AS SELECT 1 AS n");
        try (Session writer = engine.openSession()) {
            defineNumbers(() -> Answer.of(writer, "INSERT OR UPDATE laps (n) VALUES (2)"));
            assertFails(
                    "CREATE OR REPLACE TABLE laps AS SELECT n FROM numbers WHERE n IN (SELECT n FROM laps) OR n > 100000",
                    ErrorCode.FAILED_PRECONDITION);
            assertThat(rows("SELECT n FROM laps ORDER BY n")).containsExactly(List.of(1L), List.of(2L));
            // A table that the query does not read is simply replaced.
            assertThat(Answer.of(session, LOAD).updateCount()).hasValue(ROWS);
        }
    }

    /** The table {@code numbers}, which does something before it gives its last batch. */
    private void defineNumbers(Runnable nearTheEnd) {
        List<Batch> batches = new AbstractList<>() {
            @Override
            public Batch get(int index) {
                if (index == BATCHES - 1) {
                    nearTheEnd.run();
                }
                long start = (long) index * Batch.MAX_ROWS;
                List<Long> values =
                        LongStream.range(start, start + Batch.MAX_ROWS).boxed().toList();
                return new Batch(List.of(Vector.of(INT64, values)), Batch.MAX_ROWS);
            }

            @Override
            public int size() {
                return BATCHES;
            }
        };
        TestConnector.define(
                session,
                "numbers",
                _ -> new Unmeasured(new MemoryTable("numbers", List.of(new TableColumn("n", INT64)), batches)));
    }

    /** It tells the planner that it is small without reading it, so it is read on the loading thread. */
    private record Unmeasured(Table rows) implements Table {
        @Override
        public String name() {
            return rows.name();
        }

        @Override
        public List<TableColumn> columns() {
            return rows.columns();
        }

        @Override
        public TableStatistics statistics() {
            return new TableStatistics(OptionalLong.of(1), Map.of());
        }

        @Override
        public Scan scan(ScanRequest request) {
            return rows.scan(request);
        }
    }

    private List<List<Object>> rows(String sql) {
        return Answer.of(session, sql).rows();
    }

    private void assertFails(String sql, ErrorCode code) {
        assertThatThrownBy(() -> rows(sql))
                .isInstanceOfSatisfying(
                        SqlException.class, error -> assertThat(error.code()).isEqualTo(code));
    }
}
