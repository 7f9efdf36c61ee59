package dev.pitwall.functions;

import static dev.pitwall.core.type.ScalarType.STRING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.ScalarFunction.Parameter;
import dev.pitwall.functions.cast.Casts;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** Calls functions through the library, as the engine does, with arguments written as plain Java values. */
public final class Calls {
    public static final Environment LOS_ANGELES =
            new Environment(ZoneId.of("America/Los_Angeles"), Timestamp.of(Instant.parse("2024-05-06T02:08:09.5Z")));

    private Calls() {}

    /** The result as CAST shows it. An Integer is an INT64, a String a STRING, and a BigDecimal a NUMERIC. */
    public static String call(String name, Object... arguments) {
        List<Object> values = Arrays.stream(arguments).map(Calls::value).toList();
        List<Type> types = values.stream().map(Calls::typeOf).toList();
        for (ScalarOverload overload : FunctionLibrary.scalars(name)) {
            Optional<Type> result = overload.signature().resultFor(types);
            if (result.isPresent()) {
                return show(invoke(overload.function(), values, types, result.get()), result.get());
            }
        }
        throw new AssertionError("No " + name + types);
    }

    public static void assertFails(String message, String name, Object... arguments) {
        assertThatThrownBy(() -> call(name, arguments))
                .hasMessageContaining(message)
                .isInstanceOfSatisfying(
                        SqlException.class, e -> assertThat(e.code()).isEqualTo(ErrorCode.OUT_OF_RANGE));
    }

    public static Object cast(Object argument, Type to) {
        return Casts.apply(value(argument), typeOf(value(argument)), to, LOS_ANGELES);
    }

    public static Bytes bytes(int... units) {
        byte[] data = new byte[units.length];
        for (int i = 0; i < data.length; i++) {
            data[i] = (byte) units[i];
        }
        return Bytes.of(data);
    }

    /** A view into a larger array, as a value in a vector is. */
    public static Utf8 text(String text) {
        Utf8 padded = Utf8.of("é%" + text + "a b");
        return new Utf8(padded.data(), 3, padded.end() - 3);
    }

    static Object invoke(ScalarFunction function, List<Object> values, List<Type> types, Type resultType) {
        try {
            Object result = function.method()
                    .invoke(null, pass(function, values, new CallContext(types, resultType, LOS_ANGELES)));
            return result instanceof BigDecimal decimal ? Decimals.fit(decimal, resultType) : result;
        } catch (InvocationTargetException e) {
            throw SqlException.from(e.getCause());
        } catch (IllegalAccessException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    static Object[] pass(ScalarFunction function, List<Object> values, CallContext context)
            throws IllegalAccessException, InvocationTargetException {
        List<Object> passed = new ArrayList<>();
        int next = 0;
        for (Parameter parameter : function.parameters()) {
            passed.add(
                    switch (parameter) {
                        case Parameter.Argument _ -> values.get(next++);
                        case Parameter.Prepared(Method factory) -> factory.invoke(null, values.get(next++));
                        case Parameter.Context _ -> context;
                        case Parameter.Rest _ -> {
                            Class<?> element = function.method()
                                    .getParameterTypes()[passed.size()]
                                    .getComponentType();
                            yield values.subList(next, values.size())
                                    .toArray((Object[]) java.lang.reflect.Array.newInstance(element, 0));
                        }
                    });
        }
        return passed.toArray();
    }

    private static String show(Object value, Type type) {
        if (value == null) {
            return "NULL";
        }
        if (value instanceof Bytes bytes) {
            return "0x" + HexFormat.of().formatHex(bytes.toArray());
        }
        return type instanceof ScalarType
                ? Casts.apply(value, type, STRING, LOS_ANGELES).toString()
                : value.toString();
    }

    private static Object value(Object argument) {
        return switch (argument) {
            case Integer number -> (long) number;
            case String string -> text(string);
            default -> argument;
        };
    }

    private static Type typeOf(Object value) {
        return value instanceof ArrayValue array
                ? new ArrayType(array.elements().type())
                : Arrays.stream(ScalarType.values())
                        .filter(type -> type.valueClass().isInstance(value))
                        .findFirst()
                        .orElseThrow();
    }
}
