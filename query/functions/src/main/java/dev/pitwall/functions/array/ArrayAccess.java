package dev.pitwall.functions.array;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.value.Values;
import dev.pitwall.functions.Signature.Constraint;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.math.Extremes;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Functions that read an array without building one. */
public final class ArrayAccess {
    private ArrayAccess() {}

    @SqlFunction(value = "ARRAY_LENGTH", fallible = false, doc = "The number of elements.")
    public static long length(ArrayValue array) {
        return array.length();
    }

    @SqlFunction(value = "$OFFSET", doc = "`array[OFFSET(index)]` or `array[index]`, counting from 0.")
    public static @Nullable Object offset(ArrayValue array, long index) {
        if (index < 0 || index >= array.length()) {
            throw outOfBounds("OFFSET", index, array.length());
        }
        return array.get((int) index);
    }

    @SqlFunction(value = "$ORDINAL", doc = "`array[ORDINAL(index)]`, counting from 1.")
    public static @Nullable Object ordinal(ArrayValue array, long index) {
        if (index < 1 || index > array.length()) {
            throw outOfBounds("ORDINAL", index, array.length());
        }
        return array.get((int) index - 1);
    }

    @SqlFunction(value = "$SAFE_OFFSET", fallible = false, doc = "`array[SAFE_OFFSET(index)]`: NULL if out of bounds.")
    public static @Nullable Object safeOffset(ArrayValue array, long index) {
        return index < 0 || index >= array.length() ? null : array.get((int) index);
    }

    @SqlFunction(
            value = "$SAFE_ORDINAL",
            fallible = false,
            doc = "`array[SAFE_ORDINAL(index)]`: NULL if out of bounds.")
    public static @Nullable Object safeOrdinal(ArrayValue array, long index) {
        return safeOffset(array, index - 1);
    }

    @SqlFunction(value = "ARRAY_FIRST", doc = "The first element. An empty array is an error.")
    public static @Nullable Object first(ArrayValue array) {
        return notEmpty("ARRAY_FIRST", array).get(0);
    }

    @SqlFunction(value = "ARRAY_LAST", doc = "The last element. An empty array is an error.")
    public static @Nullable Object last(ArrayValue array) {
        return notEmpty("ARRAY_LAST", array).get(array.length() - 1);
    }

    @SqlFunction(
            value = "ARRAY_SLICE",
            fallible = false,
            doc = "The elements between two offsets, both included. A negative one counts from the end.")
    public static ArrayValue slice(ArrayValue array, long startOffset, long endOffset) {
        int length = array.length();
        int start = Math.clamp(startOffset < 0 ? startOffset + length : startOffset, 0, length);
        int end = Math.clamp(endOffset < 0 ? endOffset + length : endOffset, -1, length - 1) + 1;
        return new ArrayValue(array.elements(), array.start() + start, array.start() + Math.max(start, end));
    }

    @SqlFunction(
            value = "$IN_ARRAY",
            requires = Constraint.GROUPABLE,
            fallible = false,
            doc = "`value IN UNNEST(array)`. A NULL array is an empty one.")
    public static @Nullable Boolean in(@Nullable Object value, @Nullable ArrayValue array) {
        boolean unknown = false;
        for (int i = 0; array != null && i < array.length(); i++) {
            Boolean equal = equal(value, array.get(i));
            if (equal == null) {
                unknown = true;
            } else if (equal) {
                return true;
            }
        }
        return unknown ? null : false;
    }

    @SqlFunction(
            value = "ARRAY_INCLUDES",
            requires = Constraint.GROUPABLE,
            fallible = false,
            doc = "Whether some element equals the value.")
    public static boolean includes(ArrayValue array, Object value) {
        return Boolean.TRUE.equals(in(value, array));
    }

    @SqlFunction(
            value = "ARRAY_INCLUDES_ANY",
            requires = Constraint.GROUPABLE,
            fallible = false,
            doc = "Whether the array includes any of the values.")
    public static boolean includesAny(ArrayValue array, ArrayValue values) {
        return values.toList().stream().anyMatch(includedIn(array));
    }

    @SqlFunction(
            value = "ARRAY_INCLUDES_ALL",
            requires = Constraint.GROUPABLE,
            fallible = false,
            doc = "Whether the array includes all of the values.")
    public static boolean includesAll(ArrayValue array, ArrayValue values) {
        return values.toList().stream().allMatch(includedIn(array));
    }

    @SqlFunction(
            value = "ARRAY_IS_DISTINCT",
            requires = Constraint.GROUPABLE,
            fallible = false,
            doc = "Whether DISTINCT would keep every element.")
    public static boolean isDistinct(ArrayValue array) {
        return distinct(array).size() == array.length();
    }

    @SqlFunction(
            value = "ARRAY_MIN",
            requires = Constraint.ORDERABLE,
            fallible = false,
            doc = "The `MIN` of the elements.")
    public static @Nullable Object min(ArrayValue array) {
        return Extremes.among(array.toList(), -1);
    }

    @SqlFunction(
            value = "ARRAY_MAX",
            requires = Constraint.ORDERABLE,
            fallible = false,
            doc = "The `MAX` of the elements.")
    public static @Nullable Object max(ArrayValue array) {
        return Extremes.among(array.toList(), 1);
    }

    @SqlFunction(
            value = "RANGE_BUCKET",
            requires = Constraint.ORDERABLE,
            doc = "How many of the boundaries are at most the point. They must be sorted, and none NULL or NaN.")
    public static @Nullable Long rangeBucket(Object point, ArrayValue boundaries) {
        long count = 0;
        Object previous = null;
        for (Object boundary : boundaries.toList()) {
            if (boundary == null || Values.isNaN(boundary) || Values.compare(previous, boundary) > 0) {
                throw SqlException.outOfRange("The boundaries of RANGE_BUCKET must be sorted, and none NULL or NaN");
            }
            count += Values.compare(boundary, point) <= 0 ? 1 : 0;
            previous = boundary;
        }
        return Values.isNaN(point) ? null : count;
    }

    /** SQL's {@code =}, under which a NULL anywhere makes the answer unknown unless some other part differs. */
    private static @Nullable Boolean equal(@Nullable Object a, @Nullable Object b) {
        return switch (a) {
            case null -> null;
            case Object _ when b == null -> null;
            case StructValue struct -> allEqual(struct.fields(), ((StructValue) requireNonNull(b)).fields());
            case ArrayValue array -> allEqual(array.toList(), ((ArrayValue) requireNonNull(b)).toList());
            default -> Boolean.valueOf(!Values.isNaN(a) && Values.compare(a, b) == 0);
        };
    }

    private static @Nullable Boolean allEqual(List<@Nullable Object> a, List<@Nullable Object> b) {
        if (a.size() != b.size()) {
            return false;
        }
        boolean unknown = false;
        for (int i = 0; i < a.size(); i++) {
            Boolean equal = equal(a.get(i), b.get(i));
            if (equal == null) {
                unknown = true;
            } else if (!equal) {
                return false;
            }
        }
        return unknown ? null : true;
    }

    private static Predicate<@Nullable Object> includedIn(ArrayValue array) {
        Set<@Nullable Object> elements = distinct(array);
        return value -> elements.contains(value) && Boolean.TRUE.equals(equal(value, value));
    }

    private static Set<@Nullable Object> distinct(ArrayValue array) {
        Set<@Nullable Object> elements = new TreeSet<@Nullable Object>(Values::compare);
        elements.addAll(array.toList());
        return elements;
    }

    private static ArrayValue notEmpty(String function, ArrayValue array) {
        if (array.length() == 0) {
            throw SqlException.outOfRange(function + " was given an empty array");
        }
        return array;
    }

    private static SqlException outOfBounds(String subscript, long index, int length) {
        return SqlException.outOfRange(subscript + "(" + index + ") is out of bounds for an array of length " + length)
                .hint("SAFE_" + subscript + " gives NULL instead.");
    }
}
