package dev.pitwall.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.ErrorCode;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.JDBCType;
import java.sql.ParameterMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Struct;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PreparedStatementTest extends DriverFixture {
    private PreparedStatement echo;

    @BeforeEach
    void prepare() throws SQLException {
        echo = connection.prepareStatement("SELECT ?");
    }

    @Test
    void valuesStaySetUntilCleared() throws SQLException {
        PreparedStatement select = connection.prepareStatement("SELECT ? - ? AS gap, '?' /* ? */");
        select.setInt(1, 10);
        select.setLong(2, 3);
        assertThat(read(select.executeQuery(), "gap")).containsExactly("7");
        select.setDouble(2, 0.5);
        assertThat(read(select.executeQuery(), "gap")).containsExactly("9.5");
        select.clearParameters();
        assertFails(select::executeQuery, ErrorCode.FAILED_PRECONDITION, "Parameter 1 has no value");
        assertFails(() -> select.setInt(3, 0), ErrorCode.INVALID_ARGUMENT, "no parameter 3");
        assertFails(() -> select.executeQuery("SELECT 1"), ErrorCode.INVALID_ARGUMENT, "prepared with");
    }

    @Test
    void namedParametersHavePositionsToo() throws SQLException {
        PreparedStatement select = connection.prepareStatement("SELECT @b || x || @B AS s FROM UNNEST(@a) AS x");
        select.setString(1, "-");
        assertFails(select::executeQuery, ErrorCode.FAILED_PRECONDITION, "@a has no value");
        select.setObject(select.unwrap(PitwallPreparedStatement.class).parameterIndex("A"), List.of("p"));
        assertThat(read(select.executeQuery(), "s")).containsExactly("-p-");
        assertThat(select.getParameterMetaData().getParameterTypeName(2)).isEqualTo("ARRAY<STRING>");
    }

    @Test
    void metadataRunsNothing() throws SQLException {
        PreparedStatement select = connection.prepareStatement(
                "SELECT 1 / 0 AS boom, x + ? FROM (SELECT 1 AS x, DATE '2024-05-06' AS d) WHERE d = ?");
        assertThat(select.getMetaData().getColumnLabel(1)).isEqualTo("boom");
        assertThat(select.getMetaData().getColumnType(1)).isEqualTo(Types.DOUBLE);
        ParameterMetaData parameters = select.getParameterMetaData();
        assertThat(parameters.getParameterCount()).isEqualTo(2);
        assertThat(parameters.getParameterTypeName(1)).isEqualTo("INT64");
        assertThat(parameters.getParameterType(2)).isEqualTo(Types.DATE);
    }

    @Test
    void objectsChooseTheirType() throws SQLException {
        assertThat(echo((short) 1)).isEqualTo("INT64 1");
        assertThat(echo(1.5f)).isEqualTo("FLOAT32 1.5");
        assertThat(echo(new byte[] {1})).isEqualTo("BYTES AQ==");
        assertThat(echo(Period.of(1, 2, 3))).isEqualTo("INTERVAL P1Y2M3D");
        assertThat(echo(new BigDecimal("0.1000000000000"))).isEqualTo("NUMERIC 0.1");
        assertThat(echo(new BigDecimal("0.123456789012"))).isEqualTo("BIGNUMERIC 0.123456789012");
        assertThat(echo(BigInteger.TEN.pow(29))).isEqualTo("BIGNUMERIC 1" + "0".repeat(29));
        assertThat(echo(new long[0])).isEqualTo("ARRAY<INT64> []");
        assertThat(echo(Arrays.asList(null, "a"))).isEqualTo("ARRAY<STRING> [NULL, \"a\"]");
        assertThat(echo(List.of(BigDecimal.ONE, new BigDecimal("1e-10"))))
                .isEqualTo("ARRAY<BIGNUMERIC> [1, 0.0000000001]");
    }

    @Test
    void noSetterChangesAValue() {
        assertFails(() -> echo(new BigDecimal("1e-39")), ErrorCode.OUT_OF_RANGE, "more decimal places");
        assertFails(() -> echo("\uD83D"), ErrorCode.OUT_OF_RANGE, "surrogate");
        assertFails(() -> echo(LocalDate.of(10_000, 1, 1)), ErrorCode.OUT_OF_RANGE, "1 to 9999");
        assertFails(() -> echo(List.of()), ErrorCode.INVALID_ARGUMENT, "no element");
        assertFails(
                () -> echo.setObject(1, new BigDecimal("0.125"), Types.DECIMAL, 2), ErrorCode.OUT_OF_RANGE, "places");
        assertLossy(() -> echo(List.of(1, 2.5)));
        assertLossy(() -> echo.setObject(1, 1.5, Types.INTEGER));
        assertRefused(() -> echo(Locale.ROOT), "java.util.Locale");
    }

    @Test
    void aJdbcTypeConvertsTheObject() throws SQLException {
        echo.setObject(1, "12", Types.BIGINT);
        assertThat(echoed()).isEqualTo("INT64 12");
        echo.setObject(1, 0.1, JDBCType.DECIMAL);
        assertThat(echoed()).isEqualTo("NUMERIC 0.1");
        echo.setObject(1, "2024-05-06 07:08:09+02", Types.TIMESTAMP);
        assertThat(echoed()).isEqualTo("TIMESTAMP 2024-05-06T05:08:09Z");
        echo.setObject(1, LocalDateTime.parse("2024-05-06T07:08:09"), Types.TIMESTAMP);
        assertThat(echoed()).isEqualTo("DATETIME 2024-05-06T07:08:09");

        PreparedStatement sum = connection.prepareStatement("SELECT ? + 1 AS sum");
        sum.setObject(1, "41", Types.OTHER);
        assertThat(read(sum.executeQuery(), "sum")).containsExactly("42");
    }

    @Test
    void aNullHasTheTypeThatItIsGivenOrNeeds() throws SQLException {
        echo.setNull(1, Types.DATE);
        assertThat(echoed()).isEqualTo("DATE null");
        echo.setBigDecimal(1, null);
        assertThat(echoed()).isEqualTo("NUMERIC null");
        echo.setNull(1, Types.ARRAY, "ARRAY<BOOL>");
        assertThat(echoed()).isEqualTo("ARRAY<BOOL> null");

        PreparedStatement compare = connection.prepareStatement("SELECT DATE '2024-05-06' = ? AS same");
        compare.setObject(1, null);
        assertThat(read(compare.executeQuery(), "same")).containsExactly("null");
    }

    @Test
    void arraysAndStructsAreParameters() throws SQLException {
        String type = "STRUCT<lap INT64, seconds NUMERIC>";
        Struct first = connection.createStruct(type, new Object[] {1, 91.5});
        PreparedStatement select = connection.prepareStatement("SELECT lap, seconds FROM UNNEST(?) ORDER BY lap");
        select.setArray(1, connection.createArrayOf(type, new Object[] {first, new Object[] {2, null}}));
        assertThat(read(select.executeQuery(), "lap", "seconds")).containsExactly("1|91.5", "2|null");

        assertThat(echo(connection.createArrayOf("varchar", new Object[0]))).isEqualTo("ARRAY<STRING> []");
        assertThat(echo(connection.createStruct("STRUCT", new Object[] {1, "a"})))
                .isEqualTo("STRUCT<INT64, STRING> (1, \"a\")");
        assertThat(echo(firstRow("SELECT [STRUCT(1 AS a)]").getObject(1))).isEqualTo("ARRAY<STRUCT<a INT64>> [(1)]");
        assertFails(() -> connection.createStruct(type, new Object[1]), ErrorCode.INVALID_ARGUMENT, "2 fields, not 1");
    }

    @Test
    void bytesAreCopiedWhenSet() throws SQLException {
        byte[] bytes = {1};
        echo.setBytes(1, bytes);
        bytes[0] = 2;
        assertThat(onFirstRow(echo.executeQuery()).getBytes(1)).containsExactly(1);
    }

    private String echo(Object value) throws SQLException {
        echo.setObject(1, value);
        return echoed();
    }

    private String echoed() throws SQLException {
        ResultSet row = onFirstRow(echo.executeQuery());
        return row.getMetaData().getColumnTypeName(1) + " " + row.getString(1);
    }
}
