package dev.pitwall.parquet;

import static dev.pitwall.parquet.TestFile.bounds;
import static dev.pitwall.parquet.TestFile.column;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.NanoSeconds;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.TimestampType;
import org.apache.parquet.format.Type;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The optimizer rewrites filters and reads a file's statistics too, so pruning is also checked from SQL. */
final class QueriesTest {
    @TempDir
    Path folder;

    @Test
    void boundsDoNotSpeakForNaN() {
        Path file = write(bounds(8.0, 8.0), column(Type.DOUBLE), 8.0, 8.0, Double.NaN);
        assertThat(onlyRow("SELECT COUNT(*) FROM t WHERE x != 8", file)).containsExactly(1L);
        assertThat(onlyRow("SELECT COUNT(*) FROM t WHERE NOT (x < 9)", file)).containsExactly(1L);
        assertThat(onlyRow("SELECT COUNT(*) FROM t WHERE x > 9", file)).containsExactly(0L);
        assertThat(onlyRow("SELECT COUNT(*) FROM t WHERE x NOT IN (7, 8)", file))
                .containsExactly(1L);
        assertThat(onlyRow("SELECT COUNT(*) FROM t WHERE x NOT BETWEEN 7 AND 9", file))
                .containsExactly(1L);
        assertThat(onlyRow("SELECT MAX(x) FROM t", file)).containsExactly(Double.NaN);
    }

    @Test
    void aBoundThatIsNaNIsUnknown() {
        Path file = write(bounds(5.0, Double.NaN), column(Type.DOUBLE), 5.0, Double.NaN);
        assertThat(onlyRow("SELECT x FROM t WHERE x > 1", file)).containsExactly(5.0);
    }

    @Test
    void aMissingNullCountIsNotZero() {
        Path file = write(bounds(5, 5), column(Type.INT32), 5, null);
        assertThat(onlyRow("SELECT COUNT(*) FROM t WHERE x IS NULL", file)).containsExactly(1L);
        assertThat(onlyRow("SELECT COUNT(x) FROM t", file)).containsExactly(1L);
    }

    @Test
    void timestampsKeepTheirNanoseconds() {
        long earlier = 1_714_979_289_123_456_781L;
        long later = earlier + 8;
        SchemaElement nanos = column(Type.INT64)
                .setLogicalType(LogicalType.TIMESTAMP(new TimestampType(true, TimeUnit.NANOS(new NanoSeconds()))));
        Path file = write(bounds(earlier, later), nanos, later, earlier);
        assertThat(onlyRow("SELECT MIN(x), MAX(x) FROM t", file))
                .containsExactly("2024-05-06T07:08:09.123456781Z", "2024-05-06T07:08:09.123456789Z");
        assertThat(onlyRow("SELECT x FROM t WHERE x > '2024-05-06T07:08:09.123456788Z'", file))
                .containsExactly("2024-05-06T07:08:09.123456789Z");
    }

    private Path write(Statistics statistics, SchemaElement column, Object... values) {
        return TestFile.of(column, values)
                .chunk(chunk -> chunk.setStatistics(statistics))
                .write(folder);
    }

    private static List<Object> onlyRow(String query, Path file) {
        List<List<Object>> rows = Sql.rows(query, file);
        assertThat(rows).hasSize(1);
        return rows.getFirst();
    }
}
