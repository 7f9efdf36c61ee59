package dev.pitwall.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Date;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.Calendar;
import java.util.Locale;
import java.util.TimeZone;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test runs with the JVM in each of these zones, and must see the same. */
@ParameterizedClass
@ValueSource(strings = {"UTC", "Europe/Berlin", "Asia/Tokyo", "America/Sao_Paulo"})
class DatesAndTimesTest extends DriverFixture {
    private final TimeZone original = TimeZone.getDefault();

    @Parameter
    String zone;

    @BeforeEach
    void moveTheJvm() {
        TimeZone.setDefault(TimeZone.getTimeZone(zone));
    }

    @AfterEach
    void moveItBack() {
        TimeZone.setDefault(original);
    }

    @Test
    void anHourThatBerlinSkippedIsNeverShifted() throws SQLException {
        LocalDateTime skipped = LocalDateTime.parse("2025-03-30T02:30:00");
        ResultSet row = echo(skipped);
        assertThat(row.getObject(1)).isEqualTo(skipped);
        assertThat(row.getString(1)).isEqualTo("2025-03-30T02:30:00");
        assertThat(row.getTimestamp(1, calendarIn("UTC")).toInstant()).isEqualTo("2025-03-30T02:30:00Z");
        if (zone.equals("Europe/Berlin")) {
            assertLossy(() -> row.getTimestamp(1));
        } else {
            assertThat(row.getTimestamp(1).toLocalDateTime()).isEqualTo(skipped);
        }
    }

    /** São Paulo had no midnight on 2018-11-04. */
    @ParameterizedTest
    @ValueSource(strings = {"0001-01-01", "1582-10-04", "1582-10-15", "1883-01-01", "2018-11-04", "9999-12-31"})
    void datesKeepTheirFieldsInEveryCentury(String text) throws SQLException {
        assertThat(firstRow("SELECT DATE '" + text + "'").getDate(1)).hasToString(text);
        assertThat(echo(Date.valueOf(text)).getObject(1, LocalDate.class)).isEqualTo(text);
    }

    @Test
    void aDayThatOnlyTheGregorianCalendarHasNeedsLocalDate() throws SQLException {
        ResultSet row = firstRow("SELECT DATE '1582-10-10'");
        assertThat(row.getObject(1, LocalDate.class)).isEqualTo("1582-10-10");
        assertLossy(() -> row.getDate(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0001-01-01T00:00:00Z", "1969-12-31T23:59:59.999999999Z", "2024-05-06T07:08:09.123456789Z"})
    void timestampsKeepTheirInstant(String text) throws SQLException {
        ResultSet row = echo(Timestamp.from(Instant.parse(text)));
        assertThat(row.getString(1)).isEqualTo(text);
        assertThat(row.getTimestamp(1).toInstant()).isEqualTo(text);
        assertThat(row.getTimestamp(1, calendarIn("Asia/Kolkata")).toInstant()).isEqualTo(text);
    }

    @Test
    void aTimestampsWallClockIsTheSessions() throws SQLException {
        statement.execute("SET time_zone = 'Asia/Kolkata'");
        ResultSet row = echo(Instant.parse("2024-05-06T00:00:00Z"));
        assertThat(row.getObject(1, OffsetDateTime.class)).hasToString("2024-05-06T05:30+05:30");
        assertThat(row.getObject(1, LocalDateTime.class)).isEqualTo("2024-05-06T05:30");
        assertLossy(() -> row.getDate(1));
    }

    @Test
    void aCalendarSaysWhereADateIs() throws SQLException {
        Calendar kolkata = calendarIn("Asia/Kolkata");
        Date date = firstRow("SELECT DATE '2024-05-06'").getDate(1, kolkata);
        assertThat(date).hasTime(Instant.parse("2024-05-05T18:30:00Z").toEpochMilli());
        PreparedStatement select = connection.prepareStatement("SELECT ?");
        select.setDate(1, date, kolkata);
        assertThat(onFirstRow(select.executeQuery()).getString(1)).isEqualTo("2024-05-06");
    }

    @Test
    void javaSqlTimeHoldsMillisecondsAndNoMore() throws SQLException {
        Time time = echo(LocalTime.parse("07:08:09.123")).getTime(1);
        assertThat(echo(time).getString(1)).isEqualTo("07:08:09.123");
        assertLossy(() -> echo(LocalTime.parse("07:08:09.1234")).getTime(1));
    }

    private ResultSet echo(Object value) throws SQLException {
        PreparedStatement select = connection.prepareStatement("SELECT ?");
        select.setObject(1, value);
        return onFirstRow(select.executeQuery());
    }

    private static Calendar calendarIn(String zone) {
        return Calendar.getInstance(TimeZone.getTimeZone(zone), Locale.ROOT);
    }
}
