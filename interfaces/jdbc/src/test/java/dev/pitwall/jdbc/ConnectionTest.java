package dev.pitwall.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.jdbc.base.Errors;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLNonTransientConnectionException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ConnectionTest extends DriverFixture {
    @Test
    void leavesOtherUrlsToOtherDrivers() throws SQLException {
        assertThat(new PitwallDriver().connect("jdbc:other:mem:", new Properties()))
                .isNull();
    }

    @Test
    void refusesServersByName() {
        assertRefused(() -> DriverManager.getConnection("jdbc:pitwall://127.0.0.1:9010/main"), "server");
    }

    @Test
    void settingsInTheUrlWinOverProperties() {
        Properties properties = new Properties();
        properties.put("threads", 3);
        properties.putAll(Map.of("memory", "1M", "user", "", "password", ""));
        assertThat(ConnectionSettings.parse(URL + "?memory=64M", properties).engine())
                .isEqualTo(EngineOptions.defaults().withThreads(3).withMemoryLimit(64 << 20));
    }

    @ParameterizedTest
    @CsvSource({
        "?thread=2, Unknown connection property: thread",
        "?threads=0, from 1 to",
        "?memory=lots, Not a size",
        "?strict=yes, true or false",
        "?database=Shop, Invalid database name",
        "a;b, Only a name"
    })
    void refusesBadSettings(String ending, String message) {
        assertFails(() -> DriverManager.getConnection(URL + ending), ErrorCode.INVALID_ARGUMENT, message);
    }

    @Test
    void theMemorySettingLimitsQueries() throws SQLException {
        try (Connection small = DriverManager.getConnection(URL + "?memory=1M")) {
            assertFails(
                    () -> small.createStatement().executeQuery("SELECT ARRAY_AGG(n) FROM " + numbers(7)),
                    ErrorCode.RESOURCE_EXHAUSTED,
                    "1.0 MiB");
        }
    }

    @Test
    void equalSettingsShareAnEngineUntilTheLastUserLeaves() {
        ConnectionSettings options = ConnectionSettings.parse(URL + "?threads=7", null);
        SharedEngine first = SharedEngine.acquire(options);
        assertThat(SharedEngine.acquire(options)).isSameAs(first);
        first.release();
        assertThat(SharedEngine.acquire(options)).isSameAs(first);
        first.release();
        first.release();
        SharedEngine later = SharedEngine.acquire(options);
        assertThat(later).isNotSameAs(first);
        later.release();
    }

    @Test
    void definitionsStayInTheirConnection(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("laps.csv"), "lap,driver\n1,a\n");
        try (Connection other = DriverManager.getConnection(URL)) {
            other.createStatement()
                    .execute("DEFINE TABLE laps(path = " + statement.enquoteLiteral(file.toString()) + ")");
            assertThat(read(other.createStatement().executeQuery("SELECT * FROM laps"), "driver"))
                    .containsExactly("a");
            assertThatThrownBy(() -> firstRow("SELECT * FROM laps")).hasMessageContaining("Table not found");
        }
        assertThat(firstRow("SELECT 1").getInt(1)).isEqualTo(1);
    }

    @Test
    void closingClosesAllThatCameFromIt() throws SQLException {
        ResultSet rows = statement.executeQuery("SELECT n FROM " + numbers(6));
        connection.close();
        assertThat(List.of(connection.isClosed(), statement.isClosed(), rows.isClosed()))
                .containsOnly(true);
        assertThat(connection.isValid(1)).isFalse();
        assertThatThrownBy(connection::createStatement).isInstanceOf(SQLNonTransientConnectionException.class);
        assertFails(rows::next, ErrorCode.FAILED_PRECONDITION, "closed");
    }

    @Test
    void refusesWhatItLacksByName() throws SQLException {
        assertRefused(connection::setSavepoint, "Connection.setSavepoint");
        assertRefused(() -> connection.prepareCall("CALL p()"), "Connection.prepareCall");
        assertRefused(
                () -> connection.createStatement(ResultSet.TYPE_SCROLL_INSENSITIVE, ResultSet.CONCUR_READ_ONLY),
                "scrollable");
        assertRefused(() -> firstRow("SELECT 1").updateInt(1, 2), "ResultSet.updateInt");
    }

    @Test
    void unwrapsOnlyToItself() throws SQLException {
        assertThat(connection.unwrap(PitwallConnection.class)).isSameAs(connection);
        assertThat(connection.isWrapperFor(String.class)).isFalse();
        assertFails(() -> connection.unwrap(String.class), ErrorCode.INVALID_ARGUMENT, "java.lang.String");
    }

    @ParameterizedTest
    @EnumSource
    void everyErrorKeepsItsGrpcNumber(ErrorCode code) {
        SQLException translated = Errors.translate(new SqlException(code, "message"));
        assertThat(translated.getErrorCode()).isEqualTo(code.number());
        assertThat(translated.getSQLState()).hasSize(5);
    }
}
