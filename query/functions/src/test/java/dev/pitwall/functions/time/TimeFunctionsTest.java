package dev.pitwall.functions.time;

import static dev.pitwall.core.type.ScalarType.DATE;
import static dev.pitwall.core.type.ScalarType.DATETIME;
import static dev.pitwall.core.type.ScalarType.INTERVAL;
import static dev.pitwall.core.type.ScalarType.TIME;
import static dev.pitwall.core.type.ScalarType.TIMESTAMP;
import static dev.pitwall.functions.Calls.assertFails;
import static dev.pitwall.functions.Calls.call;
import static dev.pitwall.functions.Calls.cast;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeFunctionsTest {
    @Test
    void datesMoveByTheCalendar() {
        assertThat(call("DATE_ADD", cast("2024-01-31", DATE), 1, "MONTH")).isEqualTo("2024-02-29");
        assertThat(call("DATE_SUB", cast("2024-02-29", DATE), 1, "YEAR")).isEqualTo("2023-02-28");
        assertThat(call("LAST_DAY", cast("2008-11-10", DATE), "WEEK(MONDAY)")).isEqualTo("2008-11-16");
        assertThat(call("DATE_TRUNC", cast("2015-06-15", DATE), "ISOYEAR")).isEqualTo("2014-12-29");
        assertFails("DATE overflow: 9999-12-31 + INTERVAL 1 DAY", "$ADD", cast("9999-12-31", DATE), 1);
        assertFails("month 2, day 30", "DATE", 2024, 2, 30);
    }

    @Test
    void civilDifferencesCountBoundariesAndTimestampsWholeParts() {
        assertThat(call("DATE_DIFF", cast("2017-10-15", DATE), cast("2017-10-14", DATE), "WEEK"))
                .isEqualTo("1");
        assertThat(call("DATE_DIFF", cast("2017-12-30", DATE), cast("2014-12-30", DATE), "ISOYEAR"))
                .isEqualTo("2");
        assertThat(call(
                        "DATETIME_DIFF",
                        cast("2020-01-01 01:00:00", DATETIME),
                        cast("2020-01-01 00:59:59", DATETIME),
                        "HOUR"))
                .isEqualTo("1");
        assertThat(call(
                        "TIMESTAMP_DIFF",
                        cast("2020-01-01 00:00:00.1", TIMESTAMP),
                        cast("2020-01-01 01:00:00", TIMESTAMP),
                        "HOUR"))
                .isEqualTo("0");
        assertFails(
                "INT64 overflow",
                "TIMESTAMP_DIFF",
                cast("9999-01-01", TIMESTAMP),
                cast("1000-01-01", TIMESTAMP),
                "NANOSECOND");
        assertThat(call("TIME_SUB", cast("00:10:00", TIME), 25, "HOUR")).isEqualTo("23:10:00");
    }

    @Test
    void timestampsFollowTheTimeZone() {
        Object secondHalfPastOne = cast("2024-11-03 01:30:00-08", TIMESTAMP);
        assertThat(call("TIMESTAMP_TRUNC", secondHalfPastOne, "HOUR")).isEqualTo("2024-11-03 01:00:00-08");
        assertThat(call("TIMESTAMP_TRUNC", secondHalfPastOne, "DAY")).isEqualTo("2024-11-03 00:00:00-07");
        assertThat(call("TIMESTAMP_TRUNC", secondHalfPastOne, "HOUR", "Asia/Kathmandu"))
                .isEqualTo("2024-11-03 01:15:00-08");
        assertThat(call("TIMESTAMP", "2024-11-03 01:30:00")).isEqualTo("2024-11-03 01:30:00-07");
        assertThat(call("TIMESTAMP", "2024-03-10 02:30:00")).isEqualTo("2024-03-10 03:30:00-07");
        assertThat(call("STRING", secondHalfPastOne, "UTC+0530")).isEqualTo("2024-11-03 15:00:00+05:30");
        assertThat(call("CURRENT_DATE") + " " + call("CURRENT_DATE", "UTC")).isEqualTo("2024-05-05 2024-05-06");
        assertThat(call("DATE", "2019-08-01 03:00:00Z") + " " + call("TIME", "2019-08-01 03:00:00Z"))
                .isEqualTo("2019-07-31 20:00:00");
        assertThat(call("UNIX_MILLIS", cast("1969-12-31 23:59:59.9999Z", TIMESTAMP)))
                .isEqualTo("-1");
        assertThat(call("TIMESTAMP_MICROS", -1)).isEqualTo("1969-12-31 15:59:59.999999-08");
        assertFails("Invalid time zone", "CURRENT_DATE", "Mars/Olympus");
        assertFails("Invalid time zone", "CURRENT_DATE", "+14:01");
        assertFails("Invalid TIMESTAMP", "TIMESTAMP", "2024-01-01 00:00:00Z", "UTC");
    }

    @Test
    void intervals() {
        assertThat(call("$INTERVAL", "-8 20 -17", "MONTH", "HOUR")).isEqualTo("-0-8 20 -17:0:0");
        assertThat(call("$INTERVAL", "-0.5", "SECOND")).isEqualTo("0-0 0 -0:0:0.500");
        assertThat(call("$DIVIDE", cast("P1Y", INTERVAL), 5)).isEqualTo("0-2 12 0:0:0");
        assertThat(call("$MULTIPLY", cast("1:2:3", INTERVAL), 10)).isEqualTo("0-0 0 10:20:30");
        assertThat(call("JUSTIFY_INTERVAL", cast("0-0 29 49:0:0", INTERVAL))).isEqualTo("0-1 1 1:0:0");
        assertThat(call("JUSTIFY_HOURS", cast("0-0 1 -1:0:0", INTERVAL))).isEqualTo("0-0 0 23:0:0");
        assertThat(call("$EXTRACT", cast("-25:6:7.8", INTERVAL), "MINUTE")).isEqualTo("-6");
        assertThat(call("$ADD", cast("2024-01-31", DATE), cast("0-1 1 1:0:0", INTERVAL)))
                .isEqualTo("2024-03-01 01:00:00");
        assertThat(call("$SUBTRACT", cast("2024-01-01", DATETIME), cast("2024-01-02 01:00:00", DATETIME)))
                .isEqualTo("0-0 -1 -1:0:0");
        assertFails("months or years", "$ADD", cast("2024-01-01", TIMESTAMP), cast("P1M", INTERVAL));
        assertFails("10,000 years", "MAKE_INTERVAL", 10_000, 1, 0, 0, 0, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            %c                      | Sun Jan  3 21:47:05 2021
            %A %B %h %C %y %Q %j    | Sunday January Jan 20 21 1 003
            %G %g %V %J %U %W %u %w | 2020 20 53 371 01 00 7 0
            %I%p %l%P %k %D %R      | 09PM  9pm 21 01/03/21 21:47
            %E2S %E*S %E0S %E10S    | 05.12 05.125 05 05.1250000000
            %z %Ez %Z %s %% %q %    | -0800 -08:00 UTC-8 1609739225 % %q %
            """)
    void formats(String format, String expected) {
        assertThat(call("FORMAT_TIMESTAMP", format, cast("2021-01-03 21:47:05.125", TIMESTAMP)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            %a %b %e %I:%M:%S %p %Y | thu DEC 25 12:30:00 am 2008   | 2008-12-25 00:30:00-08
            %Y%m%d                  | 20081225                      | 2008-12-25 00:00:00-08
            %FT%H:%M:%E*S%Ez        | 2008-12-25T8:00:01.5Z         | 2008-12-25 00:00:01.500-08
            %F %Z                   | 2008-12-25 Asia/Tokyo         | 2008-12-24 07:00:00-08
            %y                      | 69                            | 1969-01-01 00:00:00-08
            %Y %j                   | 2008   366                    | 2008-12-31 00:00:00-08
            %G-W%V-%u               | 2020-W53-7                    | 2021-01-03 00:00:00-08
            %Y %W %a                | 2021 01 Tue                   | 2021-01-05 00:00:00-08
            %s %Y                   | 86400 2020                    | 1970-01-01 16:00:00-08
            """)
    void parses(String format, String text, String expected) {
        assertThat(call("PARSE_TIMESTAMP", format, text)).isEqualTo(expected);
    }

    @Test
    void formattingCopiesWhatTheTypeLacks() {
        assertThat(call("FORMAT_DATE", "%F %T %c %Z", cast("2021-01-03", DATE))).isEqualTo("2021-01-03 %T %c %Z");
        assertThat(call("FORMAT_TIME", "%F %T %s", cast("01:02:03", TIME))).isEqualTo("%F 01:02:03 %s");
    }

    @Test
    void parsingRefusesWhatDoesNotFit() {
        assertFails("Invalid DATE value: \"2023-02-29\"", "PARSE_DATE", "%F", "2023-02-29");
        assertFails("Invalid DATE", "PARSE_DATE", "%F", "2023-02-28 x");
        assertFails("Invalid DATE", "PARSE_DATE", "%Y %j", "2023 366");
        assertFails("%H cannot be used to parse a DATE", "PARSE_DATE", "%H", "12");
        assertFails("Invalid TIME", "PARSE_TIME", "%I", "13");
    }
}
