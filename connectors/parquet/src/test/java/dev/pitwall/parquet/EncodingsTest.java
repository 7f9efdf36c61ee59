package dev.pitwall.parquet;

import static dev.pitwall.parquet.TestFile.column;
import static dev.pitwall.parquet.TestFile.hex;
import static dev.pitwall.parquet.TestFile.levels;
import static dev.pitwall.parquet.TestFile.plain;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.parquet.TestFile.Page;
import dev.pitwall.source.Scan;
import dev.pitwall.source.ScanReader;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.source.Table;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

final class EncodingsTest {
    @TempDir
    Path folder;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("pitwall.seeds", 40));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void readsWhatParquetJavaEncodes(int seed) {
        RandomFile written = new RandomFile(seed, 14_000);
        Table table = written.file.open(folder);
        assertThat(Tables.rows(table)).isEqualTo(written.rows);
        for (int round = 0; round < 3; round++) {
            Tables.checkPartialReads(table, written.rows, seed + 1000L * round);
        }
    }

    @ParameterizedTest
    @CsvSource({"uncompressed,v1", "snappy,v1", "snappy,v2", "gzip,v2", "zstd,v1", "lz4_raw,v2", "brotli,v1"})
    void readsWhatDuckDbWrites(String codec, String version) throws SQLException {
        Path file = folder.resolve("laps.parquet");
        DuckDb.execute("""
                COPY (SELECT i, i %% 3 = 0 AS flag, (i %% 7)::TINYINT AS tiny, (4294967295 - i)::UINTEGER AS u32,
                        18446744073709551615::UBIGINT - i::UBIGINT AS u64, (i / 3)::FLOAT AS f32, i / 7 AS f64,
                        (i / 100 - 50)::DECIMAL(9, 2) AS d9, nullif(i %% 50, 7)::DECIMAL(15, 2) AS d15,
                        (-i / 8)::DECIMAL(30, 4) AS d30, (i * 1e15 - 1e18)::DECIMAL(38, 12) AS d38,
                        CASE WHEN i %% 11 > 0 THEN 'lap é ' || i END AS text, 'pit ' || i %% 5 AS label,
                        encode('b' || i) AS bytes, DATE '1960-01-01' + i::INT AS day,
                        TIME '00:00:00.000001' + to_seconds(i) AS clock,
                        TIMESTAMP '1969-12-31 23:00:00.5' + to_seconds(i) AS wall, md5(i::TEXT)::UUID AS id,
                        CASE WHEN i %% 9 > 0 THEN [range(i %% 3), NULL, [i, NULL]] END AS lists,
                        CASE WHEN i %% 4 > 0 THEN {'a': nullif(i %% 5, 0), 'b': MAP {'k': i}} END AS nested
                      FROM range(12000) AS t(i))
                TO '%s' (COMPRESSION %s, PARQUET_VERSION %s, ROW_GROUP_SIZE 10000)
                """.formatted(file, codec, version));
        Table table = Tables.open(file);
        List<List<Object>> expected = DuckDb.rows(file, "*");
        assertThat(Tables.rows(table)).hasSize(12000).isEqualTo(expected);
        Tables.checkPartialReads(table, expected, 1);
    }

    @Test
    void legacyBitPackedLevelsStartAtTheHighestBit() {
        Page page = Page.of(3, Encoding.PLAIN, plain(hex("a0"), 5, 6));
        page.header().getData_page_header().setDefinition_level_encoding(Encoding.BIT_PACKED);
        assertThat(Tables.values(TestFile.withPages(column(Type.INT32), page).open(folder)))
                .containsExactly(5L, null, 6L);
    }

    @Test
    void aListMayGoOnInTheNextPage() {
        TestFile file = new TestFile(1, List.of(column(Type.INT32).setRepetition_type(FieldRepetitionType.REPEATED)));
        file.rowGroup(
                3,
                List.of(List.of(
                        Page.of(3, Encoding.PLAIN, plain(levels(0, 0, 1), levels(1, 1, 1), 1, 2, 3)),
                        Page.of(1, Encoding.PLAIN, plain(levels(1), levels(1), 4)),
                        Page.of(2, Encoding.PLAIN, plain(levels(1, 0), levels(1, 0), 5)))));
        assertThat(Tables.values(file.open(folder))).containsExactly(List.of(1L), List.of(2L, 3L, 4L, 5L), List.of());
    }

    @ParameterizedTest
    @CsvSource({"array, ARRAY<STRUCT<x INT64>>", "laps_tuple, ARRAY<STRUCT<x INT64>>", "bag, ARRAY<INT64>"})
    void theNameOfARepeatedGroupTellsWhetherItIsTheElement(String name, String type) {
        TestFile file =
                new TestFile(1, List.of(group("laps", ConvertedType.LIST), repeatedGroup(name, 1), column(Type.INT32)));
        assertThat(Tables.schema(file.open(folder))).containsExactly("laps " + type);
    }

    @Test
    void legacyListsAndMapsHaveTheirTypes() {
        SchemaElement repeatedInt = column(Type.INT32).setRepetition_type(FieldRepetitionType.REPEATED);
        TestFile file = new TestFile(
                4,
                List.of(
                        group("a", ConvertedType.LIST),
                        repeatedInt,
                        group("b", ConvertedType.LIST),
                        repeatedGroup("pair", 2),
                        column(Type.INT32),
                        column(Type.DOUBLE).setName("y"),
                        group("c", ConvertedType.LIST),
                        repeatedGroup("array", 1).setConverted_type(ConvertedType.LIST),
                        repeatedInt,
                        group("d", ConvertedType.MAP_KEY_VALUE),
                        repeatedGroup("map", 2),
                        column(Type.INT32),
                        column(Type.DOUBLE)));
        assertThat(Tables.schema(file.open(folder)))
                .containsExactly(
                        "a ARRAY<INT64>",
                        "b ARRAY<STRUCT<x INT64, y FLOAT64>>",
                        "c ARRAY<ARRAY<INT64>>",
                        "d ARRAY<STRUCT<key INT64, value FLOAT64>>");
    }

    @Test
    void oneDictionaryServesEveryBatchOfAChunk() throws SQLException {
        Path file = folder.resolve("labels.parquet");
        DuckDb.execute(
                "COPY (SELECT 'pit ' || i % 5, CASE WHEN i < 9000 THEN 'box' END, i FROM range(10000) AS t(i)) TO '"
                        + file + "'");
        Set<List<FlatVector>> bases = new HashSet<>();
        Tables.forEachBatch(
                Tables.open(file),
                new ScanRequest(List.of(0, 1, 2), List.of(), MemoryBudget.of(1 << 20)),
                (reader, _, count) -> {
                    bases.add(List.of(
                            reader.read(0, Rows.identity(count), count).base(),
                            reader.read(1, Rows.identity(count), count).base()));
                    assertThat(reader.read(2, Rows.identity(count), count)
                                    .base()
                                    .nulls())
                            .isNull();
                });
        assertThat(bases).hasSize(1);
        assertThat(bases.iterator().next().getFirst().nulls()).isNull();
    }

    @Test
    void aPageWithNoWantedRowIsNotRead() {
        Page damaged = Page.optional(1, 2);
        damaged.header().setCrc(1);
        Table table = TestFile.withPages(column(Type.INT32), damaged, Page.optional(3, 4))
                .open(folder);
        assertThat(Tables.pick(table, 3)).containsExactly(4L);
        assertThatThrownBy(() -> Tables.pick(table, 1)).hasMessageEndingWith("a page does not match its checksum");
    }

    @Test
    void aLoneLargeRowGroupIsSharedBetweenThreads() throws SQLException {
        Path file = folder.resolve("large.parquet");
        DuckDb.execute("COPY (SELECT i, [i] FROM range(400000) AS t(i)) TO '" + file + "' (ROW_GROUP_SIZE 1000000)");
        try (Scan scan = Tables.open(file).scan(new ScanRequest(List.of(0, 1), List.of(), MemoryBudget.of(1 << 26)));
                ScanReader reader = scan.newReader()) {
            assertThat(scan.partitionCount()).isEqualTo(3);
            for (int partition : new int[] {0, 2, 1, 1}) {
                reader.open(partition);
                long row = partition * 133_334L;
                for (int count = reader.nextBatch(); count > 0; count = reader.nextBatch()) {
                    assertThat(reader.read(0, Rows.identity(count), count).get(0))
                            .isEqualTo(row);
                    assertThat(Tables.plain(
                                    reader.read(1, Rows.identity(count), count).get(0)))
                            .isEqualTo(List.of(row));
                    row += count;
                }
                assertThat(row).isEqualTo(Math.min(400_000, (partition + 1) * 133_334L));
            }
        }
    }

    @Test
    void largeValuesComeInSmallerBatches() {
        Page[] pages =
                Collections.nCopies(40, Page.optional("x".repeat(1 << 20))).toArray(Page[]::new);
        Table table = TestFile.withPages(column(Type.BYTE_ARRAY), pages).open(folder);
        List<Integer> sizes = new ArrayList<>();
        Tables.forEachBatch(
                table,
                new ScanRequest(List.of(0), List.of(), MemoryBudget.of(16 << 20)),
                (reader, _, count) ->
                        sizes.add(reader.read(0, Rows.identity(count), count).size()));
        assertThat(sizes).containsExactly(7, 7, 7, 7, 7, 5);
    }

    private static SchemaElement group(String name, ConvertedType annotation) {
        return new SchemaElement(name)
                .setNum_children(1)
                .setRepetition_type(FieldRepetitionType.OPTIONAL)
                .setConverted_type(annotation);
    }

    private static SchemaElement repeatedGroup(String name, int fieldCount) {
        return new SchemaElement(name).setNum_children(fieldCount).setRepetition_type(FieldRepetitionType.REPEATED);
    }
}
