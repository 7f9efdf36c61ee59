package dev.pitwall.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.source.Table;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.parquet.format.Type;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ManyFilesTest {
    @TempDir
    Path folder;

    @Test
    void columnsAreMatchedByNameAndMayBeStoredDifferently() throws SQLException {
        copy("SELECT 1::INT AS lap, 1.5::DECIMAL(4, 1) AS gap", "a");
        copy("SELECT 2.25::DECIMAL(20, 2) AS GAP, 2::BIGINT AS lap", "b");
        assertThat(Tables.rows(Tables.open(folder))).containsExactly(List.of(1L, "1.5"), List.of(2L, "2.25"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"'1' AS lap", "1 AS stint", "1 AS lap, 2 AS stint"})
    void otherColumnsAreRefusedWithBothNames(String columns) throws SQLException {
        copy("SELECT 1 AS lap", "a");
        copy("SELECT " + columns, "b");
        assertThatThrownBy(() -> Tables.open(folder)).hasMessageContainingAll("a.parquet", "b.parquet", "differ");
    }

    @Test
    void aReplacedFileIsReadAfresh() throws IOException {
        Path file = TestFile.of(TestFile.column(Type.INT32), 1).write(folder);
        Table before = Tables.open(file);
        Files.move(
                TestFile.of(TestFile.column(Type.INT32).setName("y"), 2).write(folder),
                file,
                StandardCopyOption.REPLACE_EXISTING);
        assertThat(Tables.schema(Tables.open(file))).containsExactly("y INT64");
        assertThatThrownBy(() -> Tables.rows(before)).hasMessageContaining("changed while it was being read");
    }

    @Test
    void thousandsOfFilesShareOneHandle() {
        UnixOperatingSystemMXBean system = (UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        IntStream.range(0, 2000)
                .forEach(i -> TestFile.of(TestFile.column(Type.INT32), i).write(folder));
        long handles = system.getOpenFileDescriptorCount();
        List<Object> values = new ArrayList<>();
        Tables.forEachBatch(
                Tables.open(folder),
                new ScanRequest(List.of(0), List.of(), MemoryBudget.of(1 << 20)),
                (reader, _, count) -> {
                    values.add(reader.read(0, Rows.identity(count), count).get(0));
                    assertThat(system.getOpenFileDescriptorCount()).isLessThan(handles + 20);
                });
        assertThat(values).hasSize(2000).doesNotHaveDuplicates();
    }

    private void copy(String query, String name) throws SQLException {
        DuckDb.execute("COPY (" + query + ") TO '" + folder.resolve(name + ".parquet") + "'");
    }
}
