package dev.pitwall.functions.math;

import static dev.pitwall.core.type.ScalarType.FLOAT32;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.STRING;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.value.Values;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.SqlType;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Distances between vectors. A dense vector lists every magnitude; a sparse one pairs some with their dimensions. */
public final class Distances {
    private Distances() {}

    @SqlFunction(
            value = "COSINE_DISTANCE",
            doc =
                    "One less the cosine of the angle between two vectors, neither zero. T is as for `EUCLIDEAN_DISTANCE`.")
    public static double cosine(@SqlType(FLOAT64) ArrayValue vector1, @SqlType(FLOAT64) ArrayValue vector2) {
        return Pair.dense(vector1, vector2).cosine();
    }

    @SqlFunction("COSINE_DISTANCE")
    public static double cosineOfFloats(@SqlType(FLOAT32) ArrayValue vector1, @SqlType(FLOAT32) ArrayValue vector2) {
        return cosine(vector1, vector2);
    }

    @SqlFunction("COSINE_DISTANCE")
    public static double cosineOfAny(ArrayValue vector1, ArrayValue vector2) {
        return Pair.of(vector1, vector2).cosine();
    }

    @SqlFunction(
            value = "EUCLIDEAN_DISTANCE",
            doc = "The length of the straight line between two vectors. In a sparse one, T is a struct of an INT64 or"
                    + " STRING dimension and its magnitude.")
    public static double euclidean(@SqlType(FLOAT64) ArrayValue vector1, @SqlType(FLOAT64) ArrayValue vector2) {
        return Pair.dense(vector1, vector2).euclidean();
    }

    @SqlFunction("EUCLIDEAN_DISTANCE")
    public static double euclideanOfFloats(@SqlType(FLOAT32) ArrayValue vector1, @SqlType(FLOAT32) ArrayValue vector2) {
        return euclidean(vector1, vector2);
    }

    @SqlFunction("EUCLIDEAN_DISTANCE")
    public static double euclideanOfAny(ArrayValue vector1, ArrayValue vector2) {
        return Pair.of(vector1, vector2).euclidean();
    }

    @SqlFunction(value = "DOT_PRODUCT", doc = "The sum of the products of two vectors' magnitudes.")
    public static double dot(@SqlType(FLOAT64) ArrayValue vector1, @SqlType(FLOAT64) ArrayValue vector2) {
        Pair pair = Pair.dense(vector1, vector2);
        return pair.checked(sumOfProducts(pair.a, pair.b));
    }

    @SqlFunction("DOT_PRODUCT")
    public static double dotOfFloats(@SqlType(FLOAT32) ArrayValue vector1, @SqlType(FLOAT32) ArrayValue vector2) {
        return dot(vector1, vector2);
    }

    @SqlFunction("DOT_PRODUCT")
    public static double dotOfIntegers(@SqlType(INT64) ArrayValue vector1, @SqlType(INT64) ArrayValue vector2) {
        return dot(vector1, vector2);
    }

    private static double sumOfProducts(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    /** The magnitudes of two vectors, dimension by dimension. */
    private static final class Pair {
        private final double[] a;
        private final double[] b;

        private Pair(double[] a, double[] b) {
            this.a = a;
            this.b = b;
        }

        static Pair dense(ArrayValue first, ArrayValue second) {
            if (first.length() != second.length()) {
                throw SqlException.outOfRange(
                        "The vectors differ in length: " + first.length() + " and " + second.length());
            }
            return new Pair(magnitudes(first), magnitudes(second));
        }

        /** A signature cannot name a struct, so the type of a sparse vector is checked here. */
        static Pair of(ArrayValue first, ArrayValue second) {
            Type element = first.elements().type();
            if (isMagnitude(element)) {
                return dense(first, second);
            }
            if (element instanceof StructType(List<Field> fields)
                    && fields.size() == 2
                    && (fields.getFirst().type() == INT64 || fields.getFirst().type() == STRING)
                    && isMagnitude(fields.getLast().type())) {
                return sparse(first, second);
            }
            throw SqlException.invalid("An ARRAY<" + element + "> is not a vector")
                    .because("A vector holds floats, or structs of an INT64 or STRING dimension and a float.");
        }

        private static boolean isMagnitude(Type type) {
            return type == FLOAT64 || type == FLOAT32 || type == INT64;
        }

        private static Pair sparse(ArrayValue first, ArrayValue second) {
            Map<Object, Double> a = byDimension(first);
            Map<Object, Double> b = byDimension(second);
            a.keySet().forEach(dimension -> b.putIfAbsent(dimension, 0.0));
            b.keySet().forEach(dimension -> a.putIfAbsent(dimension, 0.0));
            return new Pair(
                    a.values().stream().mapToDouble(Double::doubleValue).toArray(),
                    b.values().stream().mapToDouble(Double::doubleValue).toArray());
        }

        double cosine() {
            double lengthA = Math.sqrt(checked(sumOfProducts(a, a)));
            double lengthB = Math.sqrt(checked(sumOfProducts(b, b)));
            if (lengthA == 0 || lengthB == 0) {
                throw SqlException.outOfRange("A zero vector has no cosine distance");
            }
            return 1 - Math.clamp(sumOfProducts(a, b) / (lengthA * lengthB), -1, 1);
        }

        double euclidean() {
            double sum = 0;
            for (int i = 0; i < a.length; i++) {
                sum += (a[i] - b[i]) * (a[i] - b[i]);
            }
            return Math.sqrt(checked(sum));
        }

        double checked(double sum) {
            if (!Double.isFinite(sum)
                    && Arrays.stream(a).allMatch(Double::isFinite)
                    && Arrays.stream(b).allMatch(Double::isFinite)) {
                throw SqlException.outOfRange("Floating point overflow in a sum over two vectors");
            }
            return sum;
        }

        private static double[] magnitudes(ArrayValue vector) {
            double[] magnitudes = new double[vector.length()];
            for (int i = 0; i < magnitudes.length; i++) {
                if (!(vector.get(i) instanceof Number magnitude)) {
                    throw holdsNull();
                }
                magnitudes[i] = magnitude.doubleValue();
            }
            return magnitudes;
        }

        private static Map<Object, Double> byDimension(ArrayValue vector) {
            Map<Object, Double> magnitudes = new TreeMap<>(Values::compare);
            for (int i = 0; i < vector.length(); i++) {
                if (!(vector.get(i) instanceof StructValue entry
                        && entry.get(0) != null
                        && entry.get(1) instanceof Number magnitude)) {
                    throw holdsNull();
                }
                Object dimension = requireNonNull(entry.get(0));
                if (magnitudes.put(dimension, magnitude.doubleValue()) != null) {
                    throw SqlException.outOfRange("A vector has the dimension " + dimension + " twice");
                }
            }
            return magnitudes;
        }

        private static SqlException holdsNull() {
            return SqlException.outOfRange("A vector cannot hold NULL");
        }
    }
}
