package dev.pitwall.parquet;

import static dev.pitwall.parquet.TestFile.column;
import static dev.pitwall.parquet.TestFile.hex;
import static dev.pitwall.parquet.TestFile.levels;
import static dev.pitwall.parquet.TestFile.plain;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.parquet.TestFile.Page;
import dev.pitwall.source.Table;
import java.math.BigInteger;
import java.nio.file.Path;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.NanoSeconds;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeType;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.TimestampType;
import org.apache.parquet.format.Type;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class TypesTest {
    private static final TimeUnit NANOS = TimeUnit.NANOS(new NanoSeconds());

    @TempDir
    Path folder;

    @Test
    void timestampsKeepNanosecondsAndTheirKind() {
        assertReads(
                column(Type.INT64).setLogicalType(LogicalType.TIMESTAMP(new TimestampType(true, NANOS))),
                1714979289123456789L,
                "TIMESTAMP",
                "2024-05-06T07:08:09.123456789Z");
        assertReads(
                column(Type.INT64).setLogicalType(LogicalType.TIMESTAMP(new TimestampType(false, NANOS))),
                -1L,
                "DATETIME",
                "1969-12-31T23:59:59.999999999");
        assertReads(
                annotated(Type.INT64, ConvertedType.TIMESTAMP_MILLIS), -1L, "TIMESTAMP", "1969-12-31T23:59:59.999Z");
        assertReads(column(Type.INT96), plain(1L, 2440589), "TIMESTAMP", "1970-01-02T00:00:00.000000001Z");
    }

    @Test
    void timesAndIntervals() {
        assertReads(annotated(Type.INT32, ConvertedType.TIME_MILLIS), 86_399_999, "TIME", "23:59:59.999");
        assertReads(
                column(Type.INT64).setLogicalType(LogicalType.TIME(new TimeType(false, NANOS))),
                1L,
                "TIME",
                "00:00:00.000000001");
        assertReads(interval(), plain(14, 3, 1500), "INTERVAL", "P1Y2M3DT1.5S");
    }

    @Test
    void unsignedIntegersDoNotWrap() {
        assertReads(annotated(Type.INT32, ConvertedType.UINT_32), -1, "INT64", 4294967295L);
        assertReads(annotated(Type.INT64, ConvertedType.UINT_64), -1L, "NUMERIC", "18446744073709551615");
    }

    @Test
    void decimalsTakeTheSmallerTypeThatHoldsThem() {
        assertReads(decimal(38, 9), unscaled("-" + "9".repeat(38)), "NUMERIC", "-" + "9".repeat(29) + ".999999999");
        assertReads(decimal(30, 0), unscaled("9".repeat(30)), "BIGNUMERIC", "9".repeat(30));
        assertReads(decimal(12, 10), unscaled("-1"), "BIGNUMERIC", "-0.0000000001");
        assertReads(decimal(20, 0), unscaled("9223372036854775808"), "NUMERIC", "9223372036854775808");
        assertReads(decimal(50, 40), unscaled("100"), "BIGNUMERIC", "0." + "0".repeat(37) + "1");
    }

    @Test
    void textTypes() {
        assertReads(annotated(Type.BYTE_ARRAY, ConvertedType.JSON), "{\"a\":1}", "JSON", "{\"a\":1}");
        assertReads(annotated(Type.BYTE_ARRAY, ConvertedType.ENUM), "SOFT", "STRING", "SOFT");
        assertReads(annotated(Type.BYTE_ARRAY, ConvertedType.UTF8), "🏁é".repeat(300), "STRING", "🏁é".repeat(300));
        assertReads(annotated(Type.BYTE_ARRAY, ConvertedType.BSON), plain(1, hex("ff")), "BYTES", "ff");
    }

    @Test
    void aValueThatTheTypeCannotHoldIsAnError() {
        assertRefused(annotated(Type.INT32, ConvertedType.DATE), Integer.MAX_VALUE, "outside DATE's years");
        assertRefused(
                annotated(Type.INT64, ConvertedType.TIMESTAMP_MICROS), Long.MIN_VALUE, "outside TIMESTAMP's years");
        assertRefused(annotated(Type.INT32, ConvertedType.TIME_MILLIS), 86_400_000, "not a TIME");
        assertRefused(interval(), plain(-1, 0, 0), "longer than 10,000 years");
        assertRefused(decimal(76, 0), unscaled("1" + "0".repeat(40)), "BIGNUMERIC overflow");
        assertRefused(decimal(50, 40), unscaled("101"), "more decimal places");
    }

    @ParameterizedTest
    @ValueSource(strings = {"e9", "6162636465666768c3", "c080", "eda080", "f4908080"})
    void textThatIsNotUtf8IsAnError(String bytes) {
        assertRefused(
                annotated(Type.BYTE_ARRAY, ConvertedType.UTF8), plain(bytes.length() / 2, hex(bytes)), "not UTF-8");
    }

    @Test
    void aBadDictionaryEntryFailsOnlyTheRowsThatUseIt() {
        Table table = TestFile.withPages(
                        annotated(Type.INT32, ConvertedType.DATE),
                        Page.dictionary(2, plain(Integer.MAX_VALUE, 1)),
                        Page.of(3, Encoding.RLE_DICTIONARY, plain(levels(1, 0, 1), hex("0102000201"))))
                .open(folder);
        assertThat(Tables.pick(table, 1, 2)).containsExactly(null, "1970-01-02");
        assertThatThrownBy(() -> Tables.pick(table, 0)).hasMessageContaining("outside DATE's years");
    }

    private void assertReads(SchemaElement column, Object stored, String type, Object expected) {
        Table table = TestFile.of(column, null, stored).open(folder);
        assertThat(Tables.schema(table)).containsExactly("x " + type);
        assertThat(Tables.values(table)).containsExactly(null, expected);
    }

    private void assertRefused(SchemaElement column, Object stored, String cause) {
        Table table = TestFile.of(column, stored).open(folder);
        assertThatThrownBy(() -> Tables.rows(table))
                .isInstanceOf(SqlException.class)
                .hasMessageStartingWith("Cannot read column x of " + table.name())
                .hasMessageContaining(cause);
    }

    private static SchemaElement annotated(Type type, ConvertedType annotation) {
        return column(type).setConverted_type(annotation);
    }

    private static SchemaElement interval() {
        return annotated(Type.FIXED_LEN_BYTE_ARRAY, ConvertedType.INTERVAL).setType_length(12);
    }

    private static SchemaElement decimal(int precision, int scale) {
        return annotated(Type.BYTE_ARRAY, ConvertedType.DECIMAL)
                .setPrecision(precision)
                .setScale(scale);
    }

    private static byte[] unscaled(String digits) {
        byte[] bytes = new BigInteger(digits).toByteArray();
        return plain(bytes.length, bytes);
    }
}
