package dev.pitwall.functions;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Utf8;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A unit or field of dates and times. A call carries it as a STRING literal that holds its {@link #toString}. */
public enum DatePart {
    NANOSECOND(1),
    MICROSECOND(1_000),
    MILLISECOND(1_000_000),
    SECOND(1_000_000_000L),
    MINUTE(60_000_000_000L),
    HOUR(3_600_000_000_000L),
    DAY(86_400_000_000_000L),
    /** Starts on Sunday. The next six start on the day that they name. */
    WEEK(0),
    WEEK_MONDAY(0),
    WEEK_TUESDAY(0),
    WEEK_WEDNESDAY(0),
    WEEK_THURSDAY(0),
    WEEK_FRIDAY(0),
    WEEK_SATURDAY(0),
    ISOWEEK(0),
    MONTH(0),
    QUARTER(0),
    YEAR(0),
    ISOYEAR(0),
    DAYOFWEEK(0),
    DAYOFYEAR(0);

    /** The sets of parts that functions take. */
    public enum Kind {
        NONE,
        /** What a DATE is moved by. */
        DATE_STEP,
        /** What a DATE is truncated to, and differences are counted in. */
        DATE_PERIOD,
        /** What is extracted from a DATE. */
        DATE_FIELD,
        /** The periods that have a last day. */
        DAYS,
        CLOCK,
        /** The parts with a fixed length. */
        DURATION,
        DATETIME_STEP,
        DATETIME_PERIOD,
        DATETIME_FIELD,
        INTERVAL_FIELD;

        public boolean contains(DatePart part) {
            boolean step = part == DAY || part == WEEK || part == MONTH || part == QUARTER || part == YEAR;
            boolean period = part != DAYOFWEEK && part != DAYOFYEAR;
            return switch (this) {
                case NONE -> false;
                case DATE_STEP -> step;
                case DATE_PERIOD -> period && !part.isClock();
                case DATE_FIELD -> !part.isClock();
                case DAYS -> period && part.nanos == 0;
                case CLOCK -> part.isClock();
                case DURATION -> part.nanos != 0;
                case DATETIME_STEP -> step || part.isClock();
                case DATETIME_PERIOD -> period;
                case DATETIME_FIELD -> true;
                case INTERVAL_FIELD -> part.nanos != 0 || part == MONTH || part == YEAR;
            };
        }

        public List<DatePart> parts() {
            return Arrays.stream(DatePart.values()).filter(this::contains).toList();
        }
    }

    private final long nanos;

    DatePart(long nanos) {
        this.nanos = nanos;
    }

    /** The part with this name in any case, such as {@code year} or {@code WEEK(MONDAY)}. */
    public static Optional<DatePart> find(String name) {
        for (DatePart part : values()) {
            if (part.toString().equalsIgnoreCase(name)) {
                return Optional.of(part);
            }
        }
        return name.equalsIgnoreCase("WEEK(SUNDAY)") ? Optional.of(WEEK) : Optional.empty();
    }

    public static DatePart prepare(Utf8 name) {
        return find(name.toString()).orElseThrow(() -> SqlException.invalid("Not a date part: " + name));
    }

    /** The length of a part from NANOSECOND to DAY. */
    public long nanos() {
        return nanos;
    }

    /** Whether it is shorter than a day. */
    public boolean isClock() {
        return ordinal() < DAY.ordinal();
    }

    /** The first day of a week of this kind, counting from 0 for Sunday. */
    public int firstWeekday() {
        return this == ISOWEEK ? 1 : ordinal() - WEEK.ordinal();
    }

    @Override
    public String toString() {
        return name().startsWith("WEEK_") ? "WEEK(" + name().substring("WEEK_".length()) + ")" : name();
    }
}
