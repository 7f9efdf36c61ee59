package dev.pitwall.functions.time;

import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.text.Spans;
import dev.pitwall.functions.text.TextCursor;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRulesProvider;
import java.util.Map;

/** A time zone, and the conversions between instants and the wall clock there. */
public record Zone(ZoneId id) {
    static final int MAX_OFFSET_MINUTES = 14 * 60;

    private static final Map<String, String> LEFT_OUT_BY_JAVA = Map.of(
            "EST", "-05:00", "MST", "-07:00", "HST", "-10:00", "ROC", "Asia/Taipei", "GMT+0", "GMT", "GMT-0", "GMT");

    /** The default time zone. */
    public static Zone of(CallContext context) {
        return new Zone(context.environment().timeZone());
    }

    public static Zone prepare(Utf8 name) {
        return new Zone(parse(name.toString()));
    }

    /** Reads a name from the tz database, or an offset such as {@code -8}, {@code +05:30} or {@code UTC+0530}. */
    public static ZoneId parse(String name) {
        TextCursor cursor = new TextCursor(Utf8.of(name), STRING);
        try {
            if (cursor.skipWord("UTC") && cursor.atEnd()) {
                return ZoneId.ofOffset("UTC", ZoneOffset.UTC);
            }
            if (cursor.at('+') || cursor.at('-')) {
                ZoneOffset offset = readOffset(cursor);
                cursor.expectEnd();
                return offset;
            }
            // Java would also take GMT+8, which is not in the tz database, and whose sign Etc/GMT+8 reverses.
            cursor.require(LEFT_OUT_BY_JAVA.containsKey(name)
                    || ZoneRulesProvider.getAvailableZoneIds().contains(name));
            return ZoneId.of(name, LEFT_OUT_BY_JAVA);
        } catch (DateTimeException | SqlException e) {
            throw new SqlException(ErrorCode.OUT_OF_RANGE, "Invalid time zone: " + Spans.quote(Utf8.of(name)), e)
                    .hint("Use a name such as Europe/Paris, or an offset from -14:00 to +14:00.");
        }
    }

    static ZoneOffset readOffset(TextCursor cursor) {
        cursor.require(cursor.at('+') || cursor.at('-'));
        int sign = cursor.sign();
        int minutes = cursor.field(2, 0, 14) * 60;
        if (cursor.skip(':') || cursor.atDigit()) {
            minutes += cursor.field(2, 0, 59);
        }
        cursor.require(minutes <= MAX_OFFSET_MINUTES);
        return ZoneOffset.ofTotalSeconds(sign * minutes * 60);
    }

    /** How many seconds the wall clock is ahead of UTC. */
    int offsetAt(Timestamp instant) {
        return id.getRules().getOffset(instant.toInstant()).getTotalSeconds();
    }

    /** The wall clock's reading. Near the ends of the range, it may lie in the year 0 or 10000. */
    DateTime localTime(Timestamp instant) {
        return new DateTime(instant.seconds() + offsetAt(instant), instant.nanos());
    }

    /** The instant of a reading. One that is skipped or repeated by a change of offset takes the offset before it. */
    Timestamp instantOf(DateTime reading) {
        return Timestamp.of(reading.toLocalDateTime().atZone(id).toEpochSecond(), reading.nanos());
    }
}
