package dev.pitwall.jdbc;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Interval;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.value.Time;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.value.Values;
import dev.pitwall.functions.Environment;
import dev.pitwall.functions.cast.Casts;
import java.math.BigDecimal;
import java.sql.Array;
import java.sql.Struct;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Turns SQL values into the objects that JDBC hands out, which borrow nothing from a batch. A conversion that would
 * change the value fails.
 *
 * @param timeZone the session's, in which a TIMESTAMP has its date and time of day
 */
record ToJava(ZoneId timeZone) {
    private static final int MAX_CHARS_IN_MESSAGE = 80;

    /** The calendar, or else the JVM's zone, places a wall-clock value in one of {@code java.sql}'s classes. */
    <T> @Nullable T convert(@Nullable Object value, Type type, Class<T> target, @Nullable Calendar calendar) {
        if (value == null) {
            return null;
        }
        Class<?> wanted = target == Object.class ? JdbcType.of(type).javaClass() : target;
        Object converted;
        try {
            converted = wanted == String.class ? text(value) : toClass(value, type, wanted, calendar);
        } catch (ArithmeticException | NumberFormatException e) {
            throw SqlException.outOfRange(cannotConvert(value, type, wanted) + " exactly")
                    .hint("Read it as " + JdbcType.of(type).javaClass().getSimpleName()
                            + ", or ROUND or CAST it in SQL.");
        } catch (DateTimeException e) {
            throw SqlException.outOfRange(cannotConvert(value, type, wanted) + ": " + e.getMessage())
                    .hint("Call getObject with the java.time class that matches the type.");
        }
        if (converted == null) {
            throw SqlException.outOfRange(cannotConvert(value, type, wanted));
        }
        return target.cast(converted);
    }

    @Nullable
    Object convert(@Nullable Object value, Type type) {
        return convert(value, type, Object.class, null);
    }

    /** Returns null if there is no such conversion. */
    private @Nullable Object toClass(Object value, Type type, Class<?> target, @Nullable Calendar calendar) {
        return switch (value) {
            case Number number when target == Boolean.class -> toBoolean(number);
            case Number number -> Numbers.convert(number, target);
            case Date date when target == LocalDate.class -> date.toLocalDate();
            case Date date -> fromWallClock(date.toLocalDate().atStartOfDay(), target, calendar);
            case DateTime dateTime -> fromWallClock(dateTime.toLocalDateTime(), target, calendar);
            case Timestamp timestamp -> fromInstant(timestamp.toInstant(), target, calendar);
            case Time time when target == LocalTime.class -> time.toLocalTime();
            case Time time when target == java.sql.Time.class -> LegacyTimes.toTime(time.toLocalTime(), calendar);
            case Boolean truth -> target == Boolean.class ? truth : Numbers.convert(truth ? 1L : 0L, target);
            case ByteSpan bytes when target == byte[].class -> bytes.toArray();
            case Utf8 text -> fromText(text, target, calendar);
            case Interval interval -> fromInterval(interval, target);
            case UUID uuid when target == UUID.class -> uuid;
            case ArrayValue array when target == Array.class -> new PitwallArray(owned(array), this);
            case ArrayValue array
            when target.isArray() && !target.componentType().isPrimitive() -> toArray(array, target.componentType());
            case StructValue struct
            when target == Struct.class -> new PitwallStruct((StructType) type, owned(struct), this);
            default -> null;
        };
    }

    @Nullable
    Object[] toArray(ArrayValue array, Class<?> elementClass) {
        @Nullable Object[] elements = (Object[]) java.lang.reflect.Array.newInstance(elementClass, array.length());
        for (int i = 0; i < elements.length; i++) {
            elements[i] = convert(array.get(i), array.elements().type(), elementClass, null);
        }
        return elements;
    }

    private static boolean toBoolean(Number number) {
        Object whole = Numbers.convert(number, Long.class);
        if (!Objects.equals(whole, 0L) && !Objects.equals(whole, 1L)) {
            throw new ArithmeticException();
        }
        return Objects.equals(whole, 1L);
    }

    private @Nullable Object fromInstant(Instant instant, Class<?> target, @Nullable Calendar calendar) {
        if (target == java.sql.Timestamp.class) {
            return java.sql.Timestamp.from(instant);
        }
        if (target == Instant.class) {
            return instant;
        }
        ZonedDateTime zoned = instant.atZone(timeZone);
        if (target == OffsetDateTime.class) {
            return zoned.toOffsetDateTime();
        }
        return target == ZonedDateTime.class ? zoned : fromWallClock(zoned.toLocalDateTime(), target, calendar);
    }

    private static @Nullable Object fromWallClock(LocalDateTime value, Class<?> target, @Nullable Calendar calendar) {
        if (target == LocalDateTime.class) {
            return value;
        }
        if (target == java.sql.Timestamp.class) {
            return LegacyTimes.toTimestamp(value, calendar);
        }
        if (target != LocalDate.class && target != java.sql.Date.class) {
            return null;
        }
        if (!value.toLocalTime().equals(LocalTime.MIDNIGHT)) {
            throw new DateTimeException("its time of day would be lost");
        }
        return target == LocalDate.class ? value.toLocalDate() : LegacyTimes.toDate(value.toLocalDate(), calendar);
    }

    private static @Nullable Object fromInterval(Interval interval, Class<?> target) {
        if (target == Duration.class && interval.months() == 0 && interval.days() == 0) {
            return interval.time();
        }
        if (target == Period.class && interval.time().isZero()) {
            return Period.of(0, (int) interval.months(), (int) interval.days()).normalized();
        }
        return null;
    }

    /** Numbers are read digit for digit, where a CAST would round. The rest is read as a CAST reads it. */
    private @Nullable Object fromText(Utf8 text, Class<?> target, @Nullable Calendar calendar) {
        if (Number.class.isAssignableFrom(target)) {
            return Numbers.convert(Numbers.parse(text.toString()), target);
        }
        Type type = FromJava.typeOf(target);
        if (type == null || Casts.find(ScalarType.STRING, type).isEmpty()) {
            return null;
        }
        return toClass(cast(text, type), type, target, calendar);
    }

    Object cast(Utf8 text, Type type) {
        Environment environment = new Environment(timeZone, Timestamp.of(Instant.now()));
        return requireNonNull(Casts.apply(text, ScalarType.STRING, type, environment));
    }

    /** The canonical text of Cloud Spanner's API. Inside an array or a struct, strings are quoted. */
    static String text(Object value) {
        return switch (value) {
            case BigDecimal decimal -> Decimals.toText(decimal);
            case ArrayValue array -> "[" + join(array.toList()) + "]";
            case StructValue struct -> "(" + join(struct.fields()) + ")";
            default -> value.toString();
        };
    }

    private static String join(List<@Nullable Object> values) {
        return values.stream().map(ToJava::nestedText).collect(Collectors.joining(", "));
    }

    private static String nestedText(@Nullable Object value) {
        return switch (value) {
            case null -> "NULL";
            case Utf8 text -> Quoting.quote(text.toString(), "\"");
            default -> text(value);
        };
    }

    @SuppressWarnings("unchecked") // A copy has the class of its original.
    private static <T> T owned(T value) {
        return (T) requireNonNull(Values.copy(value));
    }

    private static String cannotConvert(Object value, Type type, Class<?> target) {
        String text = nestedText(value);
        String shown = text.length() <= MAX_CHARS_IN_MESSAGE ? text : text.substring(0, MAX_CHARS_IN_MESSAGE) + "...";
        return "Cannot convert the " + type + " " + shown + " to " + target.getTypeName();
    }
}
