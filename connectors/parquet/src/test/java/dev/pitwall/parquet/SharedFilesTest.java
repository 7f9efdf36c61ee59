package dev.pitwall.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.source.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The files of other writers in apache/parquet-testing, against DuckDB or, where it departs, the specification. */
final class SharedFilesTest {
    @TestFactory
    Stream<DynamicTest> everyFileHasTheRightValues() throws IOException {
        return Tables.sharedFiles().stream()
                .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> check(file)));
    }

    private static void check(Path file) throws SQLException {
        Table table = Tables.open(file);
        switch (file.getFileName().toString()) {
            case "byte_stream_split_extended.gzip.parquet" -> checkSplitStreams(table, file);
            case "int96_from_spark.parquet" -> checkSparkTimestamps(table);
            case "map_no_value.parquet" -> checkMapsWithoutValues(table);
            case "nested_structs.rust.parquet" -> checkFarFutureStruct(table, file);
            default -> {
                List<List<Object>> expected = DuckDb.rows(file, asDuckDbNamesThem(table));
                assertThat(Tables.rows(table)).isEqualTo(expected);
                assertThat(Sql.rows("SELECT * FROM t", file)).isEqualTo(expected);
                IntStream.range(0, 10).forEach(seed -> Tables.checkPartialReads(table, expected, seed));
            }
        }
    }

    /** The writers of INT96 mean an instant, which DuckDB shows as its wall-clock reading in UTC. */
    private static String asDuckDbNamesThem(Table table) {
        return Tables.schema(table).contains("timestamp_col TIMESTAMP")
                ? "* REPLACE (make_timestamptz(epoch_us(timestamp_col)) AS timestamp_col)"
                : "*";
    }

    /** DuckDB cannot split byte arrays, but each split column follows a PLAIN one with the same values. */
    private static void checkSplitStreams(Table table, Path file) throws SQLException {
        List<List<Object>> doubled = DuckDb.rows(file, "COLUMNS('_plain$')").stream()
                .map(row ->
                        row.stream().flatMap(value -> Stream.of(value, value)).toList())
                .toList();
        assertThat(Tables.rows(table)).hasSize(200).isEqualTo(doubled);
    }

    /** The values are from the file's description. The last is in the year 290000. */
    private static void checkSparkTimestamps(Table table) {
        assertThat(Tables.pick(table, 0, 1, 2, 3, 4))
                .containsExactly(
                        "2024-01-01T20:34:56.123456Z",
                        "2024-01-01T01:00:00Z",
                        "9999-12-31T03:00:00Z",
                        "2024-12-30T23:00:00Z",
                        null);
        assertThatThrownBy(() -> Tables.pick(table, 5)).hasMessageContaining("outside TIMESTAMP's years");
    }

    /** DuckDB refuses a map with no value field, which the specification allows to be read as its keys. */
    private static void checkMapsWithoutValues(Table table) {
        List<List<Object>> expected = new ArrayList<>();
        for (long first = 1; first <= 7; first += 3) {
            List<Long> keys = List.of(first, first + 1, first + 2);
            expected.add(
                    List.of(keys.stream().map(key -> Arrays.asList(key, null)).toList(), keys, keys));
        }
        assertThat(Tables.rows(table)).isEqualTo(expected);
    }

    /** One column has timestamps in the year 52951. */
    private static void checkFarFutureStruct(Table table, Path file) throws SQLException {
        List<Integer> others = Tables.storedColumns(table).stream()
                .filter(column -> !table.columns().get(column).name().equals("ul_observation_date"))
                .toList();
        assertThat(Tables.rows(table, new ScanRequest(others, List.of(), MemoryBudget.of(1 << 24))))
                .isEqualTo(DuckDb.rows(file, "* EXCLUDE (ul_observation_date)"));
        assertThat(Sql.rows("SELECT * EXCEPT (ul_observation_date) FROM t", file))
                .isEqualTo(DuckDb.rows(file, "* EXCLUDE (ul_observation_date)"));
        assertThatThrownBy(() -> Tables.rows(table))
                .hasMessageContainingAll("ul_observation_date", "outside TIMESTAMP's years");
    }
}
