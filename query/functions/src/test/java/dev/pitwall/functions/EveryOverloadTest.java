package dev.pitwall.functions;

import static dev.pitwall.core.type.ScalarType.BIGNUMERIC;
import static dev.pitwall.core.type.ScalarType.BOOL;
import static dev.pitwall.core.type.ScalarType.BYTES;
import static dev.pitwall.core.type.ScalarType.DATE;
import static dev.pitwall.core.type.ScalarType.DATETIME;
import static dev.pitwall.core.type.ScalarType.FLOAT32;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.INTERVAL;
import static dev.pitwall.core.type.ScalarType.JSON;
import static dev.pitwall.core.type.ScalarType.NUMERIC;
import static dev.pitwall.core.type.ScalarType.STRING;
import static dev.pitwall.core.type.ScalarType.TIME;
import static dev.pitwall.core.type.ScalarType.TIMESTAMP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Time;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.Signature.Argument;
import dev.pitwall.functions.json.JsonText;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Calls every overload on extreme values, and holds it to what it declares. */
class EveryOverloadTest {
    private static final int CALLS = 400;

    static SortedSet<String> names() {
        return new TreeSet<>(FunctionIndex.names());
    }

    @ParameterizedTest
    @MethodSource("names")
    void signaturesAreDistinct(String name) {
        assertThat(FunctionLibrary.scalars(name))
                .extracting(overload -> overload.signature()
                        + (name.equals("$CAST") ? " " + overload.signature().result() : ""))
                .isNotEmpty()
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @MethodSource("names")
    void givesAValidValueOrADeclaredError(String name) throws Exception {
        Random random = new Random(1);
        for (ScalarOverload overload : FunctionLibrary.scalars(name)) {
            for (int i = 0; i < CALLS; i++) {
                Type variable = pick(random, List.of(INT64, FLOAT64, STRING, NUMERIC, INTERVAL));
                List<Type> types = new ArrayList<>();
                List<Object> values = new ArrayList<>();
                for (Argument argument : overload.signature().arguments()) {
                    types.add(argument.type().bind(variable));
                    values.add(
                            argument.type() instanceof TypePattern.Part(DatePart.Kind kind)
                                    ? Utf8.of(pick(random, kind.parts()).toString())
                                    : sample(random, types.getLast()));
                }
                if (!isSlow(name, values)) {
                    check(
                            overload.function(),
                            values,
                            types,
                            overload.signature().result().bind(variable));
                }
            }
        }
    }

    /** Ranges of millions of days are valid, but take long. */
    private static boolean isSlow(String name, List<Object> values) {
        return name.equals("GENERATE_DATE_ARRAY")
                && Math.abs(((Date) values.get(0)).days() - ((Date) values.get(1)).days()) > 100_000;
    }

    private static void check(ScalarFunction function, List<Object> values, List<Type> types, Type type)
            throws Exception {
        try {
            Calls.pass(function, values, new CallContext(types, type, Calls.LOS_ANGELES));
        } catch (InvocationTargetException e) {
            assertThat(e).as("preparing %s", values).hasCauseInstanceOf(SqlException.class);
            return;
        }
        Object result;
        try {
            result = Calls.invoke(function, values, types, type);
        } catch (SqlException e) {
            if (!function.fallible() || e.code() == ErrorCode.INTERNAL) {
                throw new AssertionError(function.method() + " on " + values, e);
            }
            return;
        }
        if (result != null && !isValid(result, type)) {
            throw new AssertionError(function.method() + " on " + values + " gave " + result);
        }
    }

    private static boolean isValid(Object value, Type type) {
        return type.valueClass().isInstance(value)
                && switch (value) {
                    case Utf8 text -> Utf8.of(text.toString()).equals(text);
                    case Date(long days) -> days >= Date.MIN_DAYS && days <= Date.MAX_DAYS;
                    case Time(long nanos) -> nanos >= 0 && nanos < DatePart.DAY.nanos();
                    case DateTime(long seconds, long nanos) -> isInstant(seconds, nanos);
                    case Timestamp(long seconds, long nanos) -> isInstant(seconds, nanos);
                    case ArrayValue array -> new ArrayType(array.elements().type()).equals(type);
                    default -> true;
                };
    }

    private static boolean isInstant(long seconds, long nanos) {
        return seconds >= Timestamp.MIN_SECONDS
                && seconds <= Timestamp.MAX_SECONDS
                && nanos >= 0
                && nanos < 1_000_000_000;
    }

    private static Object sample(Random random, Type type) {
        if (type instanceof ArrayType(Type element)) {
            List<Object> elements = new ArrayList<>();
            for (int i = random.nextInt(4); i > 0; i--) {
                elements.add(random.nextInt(4) == 0 ? null : sample(random, element));
            }
            return ArrayValue.of(element, elements);
        }
        List<String> texts = switch ((ScalarType) type) {
            case BOOL -> List.of("true", "false");
            case INT64 ->
                List.of(
                        "0",
                        "1",
                        "-1",
                        "2",
                        "-3",
                        "12",
                        "64",
                        "2147483648",
                        "9223372036854775807",
                        "-9223372036854775808");
            case FLOAT32 -> List.of("0", "-0", "1", "-2.5", "3.4e38", "1e-45", "inf", "-inf", "nan");
            case FLOAT64 -> List.of("0", "-0", "1", "-1", "2.5", "1.7e308", "-1.7e308", "5e-324", "inf", "-inf", "nan");
            case NUMERIC ->
                List.of(
                        "0",
                        "1",
                        "-1",
                        "2.5",
                        "1e-9",
                        "99999999999999999999999999999.999999999",
                        "-99999999999999999999999999999.999999999");
            case BIGNUMERIC ->
                List.of(
                        "0",
                        "1",
                        "-2.5",
                        "1e-38",
                        "5.7e38",
                        "-578960446186580977117854925043439539266.34992332820282019728792003956564819968");
            case JSON -> List.of("null", "true", "-1.5", "\"é\"", "[1, [2], null]", "{\"a\": {\"b\": []}}");
            case STRING, BYTES ->
                List.of(
                        "",
                        "a",
                        "é",
                        " aé😀a ",
                        "%a_",
                        "(a)|é*",
                        "\\",
                        "\\1",
                        "-",
                        "1e999999999999",
                        "1-2 3",
                        "UTC",
                        "+14",
                        "-14",
                        "Asia/Tokyo",
                        "%c%Ez%Z%J%g%E*S%E",
                        "%Y",
                        "%s",
                        "99999",
                        "0000-12-31 23:00:00",
                        "9999-12-31 23:59:60",
                        "P1Y",
                        "$",
                        "$.a.b",
                        "$[1][0]",
                        "lax $.a",
                        "round",
                        "[1, {\"a\": 2}",
                        "%T",
                        "%'08.3g",
                        "ROUND_HALF_EVEN");
            case DATE -> List.of("0001-01-01", "1969-12-31", "2024-02-29", "9999-12-31");
            case TIME -> List.of("00:00:00", "12:34:56.7", "23:59:59.999999999");
            case DATETIME ->
                List.of("0001-01-01", "1969-12-31 23:59:59.9", "2024-03-10 02:30:00", "9999-12-31 23:59:59.999999999");
            case TIMESTAMP ->
                List.of(
                        "0001-01-01 00:00:00Z",
                        "1969-12-31 23:59:59.9Z",
                        "2024-11-03 09:30:00Z",
                        "9999-12-31 23:59:59.999999999Z");
            case INTERVAL ->
                List.of(
                        "0-0",
                        "1-2 -3 4:5:6.7",
                        "-0:0:0.000000001",
                        "10000-0 3660000 87840000:0:0",
                        "-10000-0 -3660000 -87840000:0:0");
            case UUID -> List.of("00000000-0000-0000-0000-000000000000", "ffffffff-ffff-ffff-ffff-ffffffffffff");
        };
        String text = pick(random, texts);
        return type == ScalarType.JSON ? JsonText.parse(Utf8.of(text)) : Calls.cast(text, type);
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
