package dev.pitwall.functions;

import static dev.pitwall.core.type.ScalarType.BIGNUMERIC;
import static dev.pitwall.core.type.ScalarType.BYTES;
import static dev.pitwall.core.type.ScalarType.NUMERIC;
import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.ScalarFunction.Parameter;
import dev.pitwall.functions.Signature.Argument;
import dev.pitwall.functions.Signature.Cardinality;
import dev.pitwall.functions.format.FormatString;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a {@link SqlFunction} method into overloads, by the rules given there. */
final class OverloadReader {
    private final Method method;
    private final SqlFunction annotation;

    /** What T stands for in this overload, if the method serves a pair of types. */
    private final @Nullable ScalarType variable;

    private OverloadReader(Method method, SqlFunction annotation, @Nullable ScalarType variable) {
        this.method = method;
        this.annotation = annotation;
        this.variable = variable;
    }

    static List<ScalarOverload> read(String name, Method method, SqlFunction annotation) {
        List<ScalarType> served = servedTypes(method);
        if (served.isEmpty()) {
            return List.of(new OverloadReader(method, annotation, null).overload(name));
        }
        List<ScalarOverload> overloads = new ArrayList<>();
        for (ScalarType type : served) {
            overloads.add(new OverloadReader(method, annotation, type).overload(name));
        }
        return overloads;
    }

    private static List<ScalarType> servedTypes(Method method) {
        List<Class<?>> classes = new ArrayList<>();
        for (var parameter : method.getParameters()) {
            Class<?> type = parameter.getType();
            if (!parameter.isAnnotationPresent(SqlType.class)) {
                classes.add(type.isArray() ? type.getComponentType() : type);
            }
        }
        if (!method.isAnnotationPresent(SqlType.class)) {
            classes.add(method.getReturnType());
        }
        if (classes.contains(BigDecimal.class)) {
            return List.of(NUMERIC, BIGNUMERIC);
        }
        return classes.contains(ByteSpan.class) ? List.of(STRING, BYTES) : List.of();
    }

    private ScalarOverload overload(String name) {
        List<Parameter> passed = new ArrayList<>();
        List<Argument> arguments = new ArrayList<>();
        for (var parameter : method.getParameters()) {
            Class<?> type = parameter.getType();
            if (type == CallContext.class) {
                passed.add(new Parameter.Context());
                continue;
            }
            boolean nullable = !type.isPrimitive() && isNullable(parameter.getAnnotatedType());
            Cardinality cardinality = Cardinality.REQUIRED;
            if (type.isArray()) {
                passed.add(new Parameter.Rest(nullable));
                cardinality = Cardinality.REPEATED;
                type = type.getComponentType();
            } else if (isValue(type)) {
                passed.add(new Parameter.Argument(nullable));
            } else {
                Method factory = factoryOf(type);
                passed.add(new Parameter.Prepared(factory));
                type = type == DatePart.class || type == FormatString.class ? type : factory.getParameterTypes()[0];
            }
            arguments.addAll(arguments(parameter, pattern(type, parameter), cardinality));
        }
        return new ScalarOverload(
                new Signature(List.copyOf(arguments), pattern(method.getReturnType(), method), annotation.requires()),
                new ScalarFunction(name, method, List.copyOf(passed), annotation.stability(), annotation.fallible()));
    }

    /** What a parameter stands for in SQL: one argument, or a pair that repeats. */
    private static List<Argument> arguments(
            java.lang.reflect.Parameter parameter, TypePattern pattern, Cardinality cardinality) {
        String name = snakeCase(parameter.getName());
        AnyTypes mixed = parameter.getAnnotation(AnyTypes.class);
        if (mixed != null) {
            Cardinality count = mixed.optional() ? Cardinality.ANY_NUMBER : Cardinality.REPEATED;
            Argument value = new Argument(name, new TypePattern.Any(), count, null);
            return mixed.key().isEmpty()
                    ? List.of(value)
                    : List.of(new Argument(mixed.key(), new TypePattern.Exact(STRING), count, null), value);
        }
        Default fallback = parameter.getAnnotation(Default.class);
        if (fallback == null) {
            return List.of(new Argument(name, pattern, cardinality, null));
        }
        Object value = switch ((ScalarType) pattern.bind(null)) {
            case INT64 -> fallback.value();
            case STRING -> Utf8.of(fallback.text());
            case BOOL -> fallback.flag();
            default -> throw new IllegalStateException(parameter + " is of a type that can have no default");
        };
        return List.of(
                new Argument(name, pattern, fallback.byName() ? Cardinality.NAMED : Cardinality.OPTIONAL, value));
    }

    private TypePattern pattern(Class<?> type, AnnotatedElement place) {
        if (type == DatePart.class) {
            return new TypePattern.Part(annotation.parts());
        }
        if (type == FormatString.class) {
            return new TypePattern.Format();
        }
        ScalarType exact = scalarOf(type);
        if (exact != null) {
            return new TypePattern.Exact(exact);
        }
        SqlType declared = place.getAnnotation(SqlType.class);
        ScalarType known = declared == null ? variable : declared.value();
        if (known == null) {
            return type == ArrayValue.class ? new TypePattern.ArrayOfVariable() : new TypePattern.Variable();
        }
        return new TypePattern.Exact(type == ArrayValue.class ? new ArrayType(known) : known);
    }

    private static boolean isNullable(java.lang.reflect.AnnotatedType type) {
        return type instanceof java.lang.reflect.AnnotatedArrayType array
                ? isNullable(array.getAnnotatedGenericComponentType())
                : type.isAnnotationPresent(Nullable.class);
    }

    private static boolean isValue(Class<?> type) {
        return type == Object.class
                || type == ByteSpan.class
                || type == BigDecimal.class
                || type == ArrayValue.class
                || scalarOf(type) != null;
    }

    /** The one type whose values are of this class, if there is just one. */
    private static @Nullable ScalarType scalarOf(Class<?> type) {
        Class<?> boxed = java.lang.invoke.MethodType.methodType(type).wrap().returnType();
        for (ScalarType scalar : ScalarType.values()) {
            if (scalar.valueClass() == boxed && boxed != BigDecimal.class) {
                return scalar;
            }
        }
        return null;
    }

    private static Method factoryOf(Class<?> type) {
        for (Method candidate : type.getDeclaredMethods()) {
            if (candidate.getName().equals("prepare")) {
                return candidate;
            }
        }
        throw new IllegalStateException(type + " is not a value class and has no prepare method");
    }

    private static String snakeCase(String camelCase) {
        StringBuilder name = new StringBuilder();
        for (int i = 0; i < camelCase.length(); i++) {
            char letter = camelCase.charAt(i);
            name.append(Character.isUpperCase(letter) ? "_" : "").append(Character.toLowerCase(letter));
        }
        return name.toString();
    }
}
