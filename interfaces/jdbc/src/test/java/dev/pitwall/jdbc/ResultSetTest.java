package dev.pitwall.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.ErrorCode;
import java.math.BigDecimal;
import java.sql.Array;
import java.sql.Date;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Struct;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ResultSetTest extends DriverFixture {
    @Test
    void everyTypeHasTheNameAndClassThatMetadataGives() throws SQLException {
        Map<String, Object> expected = new LinkedHashMap<>();
        expected.put("BOOL:true", true);
        expected.put("INT64:-7", -7L);
        expected.put("FLOAT32:0.1", 0.1f);
        expected.put("FLOAT64:0.1", 0.1);
        expected.put("NUMERIC:100.50", new BigDecimal("100.5"));
        expected.put("BIGNUMERIC:1e30", new BigDecimal("1" + "0".repeat(30)));
        expected.put("STRING:é😀", "é😀");
        expected.put("BYTES:ab", new byte[] {'a', 'b'});
        expected.put("DATE:2024-05-06", Date.valueOf("2024-05-06"));
        expected.put("TIME:07:08:09.123456789", LocalTime.parse("07:08:09.123456789"));
        expected.put("DATETIME:2024-05-06 07:08:09.123456789", LocalDateTime.parse("2024-05-06T07:08:09.123456789"));
        expected.put(
                "TIMESTAMP:2024-05-06 07:08:09.123456789Z",
                Timestamp.from(Instant.parse("2024-05-06T07:08:09.123456789Z")));
        expected.put("INTERVAL:P1Y2DT3S", "P1Y2DT3S");
        expected.put("UUID:" + new UUID(-1, 2), new UUID(-1, 2));
        for (Map.Entry<String, Object> entry : expected.entrySet()) {
            String[] typeAndText = entry.getKey().split(":", 2);
            ResultSet row = firstRow(
                    "SELECT CAST('%2$s' AS %1$s), CAST(NULL AS %1$s)".formatted(typeAndText[0], typeAndText[1]));
            assertThat(row.getObject(1)).isEqualTo(entry.getValue());
            assertThat(row.getMetaData().getColumnTypeName(1)).isEqualTo(typeAndText[0]);
            assertThat(row.getMetaData().getColumnClassName(1))
                    .isEqualTo(entry.getValue().getClass().getName());
            assertThat(row.getObject(2)).isNull();
            assertThat(row.getString(2)).isNull();
        }
    }

    @Test
    void primitiveGettersGiveZeroForNull() throws SQLException {
        ResultSet row = firstRow("SELECT NULL, 5");
        assertThat(row.getLong(1) + row.getInt(1) + row.getShort(1) + row.getDouble(1) + row.getFloat(1))
                .isZero();
        assertThat(row.getBoolean(1)).isFalse();
        assertThat(row.wasNull()).isTrue();
        assertThat(row.getByte(2)).isEqualTo((byte) 5);
        assertThat(row.wasNull()).isFalse();
    }

    @Test
    void numbersConvertWhereNothingIsLost() throws SQLException {
        ResultSet row = firstRow("SELECT NUMERIC '0.1', 3.0, '42', 1, 1 << 60, 0.1, CAST('nan' AS FLOAT64), TRUE");
        assertThat(row.getDouble(1)).isEqualTo(0.1);
        assertThat(row.getInt(2)).isEqualTo(3);
        assertThat(row.getLong(3)).isEqualTo(42);
        assertThat(row.getBoolean(4)).isTrue();
        assertThat(row.getDouble(5)).isEqualTo(0x1p60);
        assertThat(row.getBigDecimal(6)).isEqualTo("0.1");
        assertThat(row.getFloat(6)).isEqualTo(0.1f);
        assertThat(row.getFloat(7)).isNaN();
        assertThat(row.getInt(8)).isEqualTo(1);
    }

    @Test
    void noGetterRoundsOrTruncates() throws SQLException {
        ResultSet row = firstRow("""
                SELECT 1 << 31 AS big, NUMERIC '1.5', (1 << 53) + 1, NUMERIC '12345678901.123456789', 1 / 3,
                  CAST('inf' AS FLOAT64), '1e999999999', 'box', DATE '2024-05-06'""");
        assertFails(() -> row.getInt(1), ErrorCode.OUT_OF_RANGE, "row 1, column big");
        assertLossy(() -> row.getShort(1));
        assertLossy(() -> row.getBoolean(1));
        assertLossy(() -> row.getLong(2));
        assertLossy(() -> row.getDouble(3));
        assertLossy(() -> row.getDouble(4));
        assertLossy(() -> row.getFloat(5));
        assertLossy(() -> row.getBigDecimal(6));
        assertLossy(() -> row.getLong(7));
        assertLossy(() -> row.getDouble(8));
        assertLossy(() -> row.getLong(9));
    }

    @Test
    void arraysAndStructsNest() throws SQLException {
        ResultSet row = firstRow("SELECT [STRUCT(1 AS lap, ['a\"', NULL] AS tags), (2, [])], [10, NULL, 30]");
        assertThat(row.getString(1)).isEqualTo("[(1, [\"a\\\"\", NULL]), (2, [])]");
        Struct first = ((Struct[]) row.getArray(1).getArray())[0];
        assertThat(first.getSQLTypeName()).isEqualTo("STRUCT<lap INT64, tags ARRAY<STRING>>");
        assertThat(first.getAttributes()[0]).isEqualTo(1L);
        assertThat((String[]) ((Array) first.getAttributes()[1]).getArray()).containsExactly("a\"", null);

        Array numbers = row.getArray(2);
        assertThat(numbers.getBaseType()).isEqualTo(Types.BIGINT);
        assertThat((Long[]) numbers.getArray(2, 5)).containsExactly(null, 30L);
        assertThat(read(numbers.getResultSet(2, 2), "index", "value")).containsExactly("2|null", "3|30");
        assertThat(row.getObject(2, Integer[].class)).containsExactly(10, null, 30);
    }

    @Test
    void valuesOutliveTheirBatch() throws SQLException {
        ResultSet rows = statement.executeQuery(
                "SELECT n, [CAST(n AS STRING)], STRUCT(CAST(n AS STRING)) FROM " + numbers(4) + ", UNNEST([1, 2, 3])");
        List<List<Object>> kept = new ArrayList<>();
        while (rows.next()) {
            kept.add(List.of(rows.getLong(1), rows.getObject(2), rows.getObject(3)));
            assertThat(rows.getRow()).isEqualTo(kept.size());
        }
        rows.close();
        assertThat(kept)
                .hasSize(30_000)
                .allSatisfy(
                        row -> assertThat(row).hasToString("[%s, [\"%1$s\"], (\"%1$s\")]".formatted(row.getFirst())));
    }

    @Test
    void knowsWhereItStands() throws SQLException {
        ResultSet rows = statement.executeQuery("SELECT 1 AS Lap, 2 AS lap");
        assertThat(rows.isBeforeFirst()).isTrue();
        assertFails(() -> rows.getInt(1), ErrorCode.FAILED_PRECONDITION, "call next");
        assertThat(rows.next() && rows.isFirst()).isTrue();
        assertThat(rows.getInt("lap")).isEqualTo(1);
        assertFails(() -> rows.getInt(0), ErrorCode.INVALID_ARGUMENT, "no column 0");
        assertFails(() -> rows.getInt("lop"), ErrorCode.INVALID_ARGUMENT, "[Lap, lap]");
        assertThat(rows.next()).isFalse();
        assertThat(rows.next()).isFalse();
        assertThat(rows.isAfterLast()).isTrue();
        assertFails(() -> rows.getInt(1), ErrorCode.FAILED_PRECONDITION, "no more rows");

        ResultSet empty = statement.executeQuery("SELECT 1 LIMIT 0");
        assertThat(empty.isBeforeFirst() || empty.next() || empty.isAfterLast()).isFalse();
    }
}
