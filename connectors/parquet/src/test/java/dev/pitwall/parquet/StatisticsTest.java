package dev.pitwall.parquet;

import static dev.pitwall.parquet.TestFile.bounds;
import static dev.pitwall.parquet.TestFile.column;
import static dev.pitwall.parquet.TestFile.hex;
import static dev.pitwall.parquet.TestFile.plain;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Relation;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.parquet.TestFile.Page;
import dev.pitwall.source.ColumnStatistics;
import dev.pitwall.source.Predicate;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableStatistics;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Type;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class StatisticsTest {
    private static final SchemaElement TEXT = column(Type.BYTE_ARRAY).setConverted_type(ConvertedType.UTF8);

    @TempDir
    Path folder;

    @Test
    void boundsDoNotSpeakForNaN() {
        Table table = open(bounds(8.0, 8.0), column(Type.DOUBLE), 8.0, 8.0, Double.NaN);
        assertThat(keeps(table, Relation.NOT_EQUAL, 8.0)).isTrue();
        assertThat(keeps(table, Relation.GREATER, 9.0)).isFalse();
    }

    @Test
    void aBoundThatIsNaNIsUnknown() {
        assertThat(keeps(open(bounds(5.0, Double.NaN), column(Type.DOUBLE), 5.0, Double.NaN), Relation.GREATER, 1.0))
                .isTrue();
    }

    @Test
    void theTwoZerosAreEqual() {
        assertThat(keeps(open(bounds(-0.0, -0.0), column(Type.DOUBLE), -0.0), Relation.EQUAL, 0.0))
                .isTrue();
    }

    @Test
    void aMissingNullCountIsNotZero() {
        assertThat(Tables.rows(open(bounds(5, 5), column(Type.INT32), 5, null), new Predicate.IsNull(0)))
                .hasSize(2);
        assertThat(Tables.rows(open(bounds(5, 5).setNull_count(0), column(Type.INT32), 5), new Predicate.IsNull(0)))
                .isEmpty();
    }

    @Test
    void legacyBoundsServeOnlySignedNumbers() {
        Statistics signed = new Statistics().setMin(plain(-1)).setMax(plain(1));
        assertThat(keeps(open(signed, column(Type.INT32), -1, 1), Relation.GREATER, 1L))
                .isFalse();
        SchemaElement unsigned = column(Type.INT32).setConverted_type(ConvertedType.UINT_32);
        assertThat(keeps(open(signed, unsigned, -1, 1), Relation.GREATER, 1L)).isTrue();
        Statistics signedBytes = new Statistics().setMin("aé".getBytes(UTF_8)).setMax("b".getBytes(UTF_8));
        assertThat(keeps(open(signedBytes, TEXT, "aé", "aa", "b"), Relation.EQUAL, Utf8.of("aa")))
                .isTrue();
    }

    @Test
    void boundsOfTextNeedADeclaredOrder() {
        TestFile file = TestFile.of(TEXT, "a").chunk(chunk -> chunk.setStatistics(bounds(hex("61"), hex("61"))));
        assertThat(keeps(file.open(folder), Relation.EQUAL, Utf8.of("z"))).isFalse();
        assertThat(keeps(file.footer(FileMetaData::unsetColumn_orders).open(folder), Relation.EQUAL, Utf8.of("z")))
                .isTrue();
    }

    @Test
    void truncatedTextIsStillABound() {
        Table table = open(
                bounds(hex("61c3"), hex("62")).setIs_min_value_exact(false).setIs_max_value_exact(false), TEXT, "aéz");
        assertThat(keeps(table, Relation.EQUAL, Utf8.of("aéz"))).isTrue();
        assertThat(keeps(table, Relation.GREATER, Utf8.of("c"))).isFalse();
    }

    @Test
    void int96HasNoOrder() {
        byte[] value = plain(0L, 2440588);
        assertThat(keeps(open(bounds(value, value), column(Type.INT96), value), Relation.EQUAL, new Timestamp(5, 0)))
                .isTrue();
    }

    @Test
    void pruningNeverDropsAValueOfTheSharedFiles() throws IOException {
        for (Path file : Tables.sharedFiles()) {
            Table table = Tables.open(file);
            for (int column : Tables.storedColumns(table)) {
                if (table.columns().get(column).type() instanceof ScalarType
                        && !file.endsWith("int96_from_spark.parquet")) {
                    Map<Object, Integer> counts = countValues(table, column, List.of());
                    counts.keySet().stream()
                            .filter(value -> !Values.isNaN(value))
                            .limit(20)
                            .forEach(value -> {
                                Predicate filter = value == null
                                        ? new Predicate.IsNull(column)
                                        : new Predicate.Compare(column, Relation.EQUAL, value);
                                assertThat(countValues(table, column, List.of(filter))
                                                .get(value))
                                        .as("%s %s", file, filter)
                                        .isEqualTo(counts.get(value));
                            });
                }
            }
        }
    }

    @Test
    void footersGiveTheTablesStatisticsAndPruneRowGroups() throws SQLException {
        Path file = folder.resolve("laps.parquet");
        DuckDb.execute("COPY (SELECT i, nullif(i % 50, 0), i // 64 FROM range(8192) AS t(i)) TO '" + file
                + "' (ROW_GROUP_SIZE 2048)");
        Table table = Tables.open(file);
        TableStatistics known = table.statistics();
        assertThat(known.rowCount()).hasValue(8192);
        assertThat(known.column(0))
                .isEqualTo(new ColumnStatistics(0L, 8191L, OptionalLong.of(0), OptionalLong.empty()));
        assertThat(known.column(1)).isEqualTo(new ColumnStatistics(1L, 49L, OptionalLong.of(164), OptionalLong.of(49)));
        assertThat(known.column(2).distinctCount()).hasValue(128);
        assertThat(Tables.rows(table, new Predicate.Compare(0, Relation.GREATER, 6143L)))
                .hasSize(2048);
    }

    @Test
    void aDictionaryTellsTheDistinctCount() {
        Table table = TestFile.withPages(
                        column(Type.INT32),
                        Page.dictionary(2, plain(7, 8)),
                        Page.of(6, Encoding.PLAIN_DICTIONARY, plain(2, hex("0c01"), hex("0106000601"))))
                .chunk(chunk -> chunk.setEncodings(List.of(Encoding.PLAIN_DICTIONARY)))
                .open(folder);
        assertThat(table.statistics().column(0).distinctCount()).hasValue(2);
    }

    private static Map<Object, Integer> countValues(Table table, int column, List<Predicate> filters) {
        Map<Object, Integer> counts = new LinkedHashMap<>();
        Tables.forEachBatch(
                table, new ScanRequest(List.of(column), filters, MemoryBudget.of(1 << 24)), (reader, _, count) -> {
                    Vector values = reader.read(0, Rows.identity(count), count);
                    IntStream.range(0, count)
                            .forEach(row -> counts.merge(Values.copy(values.get(row)), 1, Integer::sum));
                });
        return counts;
    }

    private Table open(Statistics statistics, SchemaElement column, Object... values) {
        return TestFile.of(column, values)
                .chunk(chunk -> chunk.setStatistics(statistics))
                .open(folder);
    }

    private static boolean keeps(Table table, Relation relation, Object value) {
        return !Tables.rows(table, new Predicate.Compare(0, relation, value)).isEmpty();
    }
}
