package dev.pitwall.jdbc;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Interval;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.value.Time;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.engine.Parameters;
import dev.pitwall.engine.Parameters.Typed;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Types;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns a program's objects into SQL values, which share nothing with them. A conversion that would change the value
 * fails.
 *
 * @param timeZone the session's, for text that is read as a TIMESTAMP. Most values never ask for it
 */
record FromJava(Supplier<ZoneId> timeZone) {
    private static final String ANY_STRUCT = "STRUCT";

    private static final Map<Class<?>, ScalarType> TYPES = Map.ofEntries(
            Map.entry(Boolean.class, ScalarType.BOOL),
            Map.entry(Byte.class, ScalarType.INT64),
            Map.entry(Short.class, ScalarType.INT64),
            Map.entry(Integer.class, ScalarType.INT64),
            Map.entry(Long.class, ScalarType.INT64),
            Map.entry(Float.class, ScalarType.FLOAT32),
            Map.entry(Double.class, ScalarType.FLOAT64),
            Map.entry(BigInteger.class, ScalarType.NUMERIC),
            Map.entry(BigDecimal.class, ScalarType.NUMERIC),
            Map.entry(Character.class, ScalarType.STRING),
            Map.entry(String.class, ScalarType.STRING),
            Map.entry(byte[].class, ScalarType.BYTES),
            Map.entry(java.sql.Date.class, ScalarType.DATE),
            Map.entry(LocalDate.class, ScalarType.DATE),
            Map.entry(java.sql.Time.class, ScalarType.TIME),
            Map.entry(LocalTime.class, ScalarType.TIME),
            Map.entry(LocalDateTime.class, ScalarType.DATETIME),
            Map.entry(java.sql.Timestamp.class, ScalarType.TIMESTAMP),
            Map.entry(Instant.class, ScalarType.TIMESTAMP),
            Map.entry(OffsetDateTime.class, ScalarType.TIMESTAMP),
            Map.entry(ZonedDateTime.class, ScalarType.TIMESTAMP),
            Map.entry(Duration.class, ScalarType.INTERVAL),
            Map.entry(Period.class, ScalarType.INTERVAL),
            Map.entry(UUID.class, ScalarType.UUID));

    /** The type of a class's objects, if the class alone tells. */
    static @Nullable ScalarType typeOf(Class<?> javaClass) {
        return TYPES.get(MethodType.methodType(javaClass).wrap().returnType());
    }

    /** The value that an object stands for by its own class. */
    Typed infer(Object object) {
        return switch (object) {
            case Long _, Integer _, Short _, Byte _ -> new Typed(ScalarType.INT64, ((Number) object).longValue());
            case String _, Character _ -> new Typed(ScalarType.STRING, utf8(object.toString()));
            case Boolean _ -> new Typed(ScalarType.BOOL, object);
            case Double _ -> new Typed(ScalarType.FLOAT64, object);
            case Float _ -> new Typed(ScalarType.FLOAT32, object);
            case BigDecimal decimal -> decimal(decimal);
            case BigInteger integer -> decimal(new BigDecimal(integer));
            case byte[] bytes -> new Typed(ScalarType.BYTES, Bytes.of(bytes.clone()));
            case LocalDate date -> new Typed(ScalarType.DATE, Date.of(date));
            case LocalTime time -> new Typed(ScalarType.TIME, Time.of(time));
            case LocalDateTime dateTime -> new Typed(ScalarType.DATETIME, DateTime.of(dateTime));
            case Instant instant -> new Typed(ScalarType.TIMESTAMP, Timestamp.of(instant));
            case OffsetDateTime moment -> infer(moment.toInstant());
            case ZonedDateTime moment -> infer(moment.toInstant());
            case Calendar moment -> infer(moment.toInstant());
            case java.sql.Date date -> infer(LegacyTimes.toLocal(date, null).toLocalDate());
            case java.sql.Time time -> infer(LegacyTimes.toLocal(time, null).toLocalTime());
            case java.util.Date moment -> infer(moment.toInstant());
            case Duration time -> new Typed(ScalarType.INTERVAL, Interval.of(0, 0, time));
            case Period period ->
                new Typed(
                        ScalarType.INTERVAL,
                        Interval.of(period.toTotalMonths(), period.get(ChronoUnit.DAYS), Duration.ZERO));
            case UUID _ -> new Typed(ScalarType.UUID, object);
            case PitwallArray array -> array.typed();
            case PitwallStruct struct -> struct.typed();
            default -> {
                List<@Nullable Object> elements = elementsOf(object)
                        .orElseThrow(() -> SqlException.unsupported("A value of " + object.getClass()));
                Type declared =
                        object.getClass().isArray() ? typeOf(object.getClass().componentType()) : null;
                yield arrayOf(commonType(elements, declared), elements).typed();
            }
        };
    }

    /** The value that an object stands for as a constant of {@link Types}. */
    Parameters.Value asJdbcType(@Nullable Object object, int code) {
        ScalarType type = JdbcType.forCode(code).orElse(null);
        if (type == null) {
            return object == null || object instanceof String ? untyped((String) object) : infer(object);
        }
        if (type == ScalarType.NUMERIC && object != null) {
            Typed own = infer(object);
            return own.value() instanceof BigDecimal ? own : infer(reread(own, BigDecimal.class));
        }
        // JDBC has one constant for both DATETIME and TIMESTAMP.
        if (code == Types.TIMESTAMP && (object == null || object instanceof LocalDateTime)) {
            return object == null ? untyped(null) : infer(object);
        }
        return new Typed(type, as(object, type));
    }

    PitwallArray array(String elementTypeName, List<@Nullable Object> elements) {
        boolean inferred = elementTypeName.equalsIgnoreCase(ANY_STRUCT);
        return arrayOf(inferred ? commonType(elements, null) : JdbcType.named(elementTypeName), elements);
    }

    PitwallStruct struct(String typeName, List<@Nullable Object> attributes) {
        // As in SQL, a NULL with nothing to give it a type is an INT64.
        Type type = typeName.equalsIgnoreCase(ANY_STRUCT)
                ? StructType.of(attributes.stream()
                        .map(field ->
                                field == null ? ScalarType.INT64 : infer(field).type())
                        .toList())
                : JdbcType.named(typeName);
        if (!(type instanceof StructType structType)) {
            throw SqlException.invalid(type + " is not a struct type");
        }
        return new PitwallStruct(structType, structOf(structType, attributes), new ToJava(timeZone.get()));
    }

    private @Nullable Object as(@Nullable Object object, Type type) {
        if (object == null) {
            return null;
        }
        if (!(type instanceof ScalarType scalar)) {
            List<@Nullable Object> parts = elementsOf(object)
                    .orElseThrow(
                            () -> SqlException.invalid("A value of " + object.getClass() + " cannot be a " + type));
            return type instanceof ArrayType(Type element)
                    ? arrayOf(element, parts).typed().value()
                    : structOf((StructType) type, parts);
        }
        Typed own = infer(object);
        if (own.type() == type) {
            return own.value();
        }
        if (own.value() instanceof Utf8 text && (type == ScalarType.JSON || type == ScalarType.INTERVAL)) {
            return new ToJava(timeZone.get()).cast(text, type);
        }
        Typed converted = infer(reread(
                own,
                scalar == ScalarType.DATE ? LocalDate.class : JdbcType.of(type).javaClass()));
        if (converted.type() != type && !(converted.type() == ScalarType.NUMERIC && type == ScalarType.BIGNUMERIC)) {
            throw SqlException.outOfRange("Cannot convert " + object + " to " + type + " exactly");
        }
        return converted.value();
    }

    /** Converts by the getters' rules, except that a wall-clock value must not take on the JVM's time zone. */
    private Object reread(Typed value, Class<?> target) {
        Class<?> zoneless = target == java.sql.Timestamp.class ? Instant.class : target;
        return requireNonNull(new ToJava(timeZone.get()).convert(value.value(), value.type(), zoneless, null));
    }

    private PitwallArray arrayOf(Type elementType, List<@Nullable Object> objects) {
        List<@Nullable Object> elements = new ArrayList<>(objects);
        elements.replaceAll(object -> as(object, elementType));
        return new PitwallArray(ArrayValue.of(elementType, elements), new ToJava(timeZone.get()));
    }

    private StructValue structOf(StructType type, List<@Nullable Object> objects) {
        if (objects.size() != type.fields().size()) {
            throw SqlException.invalid(type + " has " + type.fields().size() + " fields, not " + objects.size());
        }
        List<@Nullable Object> fields = new ArrayList<>();
        for (Field field : type.fields()) {
            fields.add(as(objects.get(fields.size()), field.type()));
        }
        return new StructValue(fields);
    }

    /** The first element's type, which the others must convert to, except that one BIGNUMERIC widens all decimals. */
    private Type commonType(List<@Nullable Object> elements, @Nullable Type declared) {
        Type common = declared;
        for (Object element : elements) {
            if (element != null && (common == null || (common == ScalarType.NUMERIC && element instanceof Number))) {
                Type type = infer(element).type();
                common = common == null || type == ScalarType.BIGNUMERIC ? type : common;
            }
        }
        if (common == null) {
            throw SqlException.invalid("The array has no element to tell its type by")
                    .hint("Name the type with Connection.createArrayOf.");
        }
        return common;
    }

    private static Optional<List<@Nullable Object>> elementsOf(Object object) {
        List<@Nullable Object> elements = new ArrayList<>();
        switch (object) {
            case Collection<?> collection -> elements.addAll(collection);
            case PitwallArray array -> elements.addAll(array.elements());
            case PitwallStruct struct -> elements.addAll(struct.attributes());
            default -> {
                if (!object.getClass().isArray()) {
                    return Optional.empty();
                }
                for (int i = 0; i < java.lang.reflect.Array.getLength(object); i++) {
                    elements.add(java.lang.reflect.Array.get(object, i));
                }
            }
        }
        return Optional.of(elements);
    }

    /** NUMERIC where that holds the value exactly, and otherwise BIGNUMERIC. */
    private static Typed decimal(BigDecimal value) {
        BigDecimal fitted = Decimals.fit(value, ScalarType.BIGNUMERIC);
        if (fitted.compareTo(value) != 0) {
            throw SqlException.outOfRange(value + " has more decimal places than BIGNUMERIC");
        }
        BigDecimal digits = Numbers.canonical(fitted);
        JdbcType numeric = JdbcType.of(ScalarType.NUMERIC);
        boolean fits = digits.scale() <= numeric.scale()
                && digits.precision() - digits.scale() <= numeric.precision() - numeric.scale();
        return new Typed(fits ? ScalarType.NUMERIC : ScalarType.BIGNUMERIC, digits);
    }

    private static Parameters.Value untyped(@Nullable String text) {
        return new Parameters.Untyped(text == null ? null : utf8(text).toString());
    }

    /** Java would encode half of a surrogate pair as a question mark. */
    private static Utf8 utf8(String text) {
        Utf8 encoded = Utf8.of(text);
        if (!encoded.toString().equals(text)) {
            throw SqlException.outOfRange("The string holds half of a surrogate pair, which UTF-8 cannot encode");
        }
        return encoded;
    }
}
