package dev.pitwall.functions.time;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.value.Date;
import dev.pitwall.functions.DatePart;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.IsoFields;
import java.time.temporal.WeekFields;
import org.junit.jupiter.api.Test;

class DaysTest {
    @Test
    void everyDayAgreesWithJavaTime() {
        for (long days = Date.MIN_DAYS - 1; days <= Date.MAX_DAYS + 1; days++) {
            LocalDate date = LocalDate.ofEpochDay(days);
            if (Days.extract(days, DatePart.YEAR) != date.getYear()
                    || Days.extract(days, DatePart.MONTH) != date.getMonthValue()
                    || Days.extract(days, DatePart.DAY) != date.getDayOfMonth()) {
                throw new AssertionError(date);
            }
        }
    }

    @Test
    void weeksAgreeWithJavaTime() {
        for (long days = -5_000; days < 6_000; days++) {
            LocalDate date = LocalDate.ofEpochDay(days);
            assertThat(Days.extract(days, DatePart.ISOWEEK)).isEqualTo(date.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
            assertThat(Days.extract(days, DatePart.ISOYEAR)).isEqualTo(date.get(IsoFields.WEEK_BASED_YEAR));
            assertThat(Days.extract(days, DatePart.WEEK))
                    .isEqualTo(date.get(WeekFields.of(DayOfWeek.SUNDAY, 7).weekOfYear()));
            assertThat(Days.extract(days, DatePart.WEEK_FRIDAY))
                    .isEqualTo(date.get(WeekFields.of(DayOfWeek.FRIDAY, 7).weekOfYear()));
            assertThat(Days.extract(days, DatePart.DAYOFWEEK))
                    .isEqualTo(date.getDayOfWeek().getValue() % 7 + 1);
            assertThat(Days.extract(days, DatePart.DAYOFYEAR)).isEqualTo(date.getDayOfYear());
        }
    }
}
