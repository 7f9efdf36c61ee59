package dev.pitwall.functions.math;

import static dev.pitwall.core.type.ScalarType.FLOAT32;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;

import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Json;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.SqlType;

/** Spanner's searches of a vector index. There is no index to trade recall for speed, so their answers are exact. */
public final class ApproximateDistances {
    private ApproximateDistances() {}

    @SqlFunction(
            value = "APPROX_COSINE_DISTANCE",
            doc = "`COSINE_DISTANCE`, exact whatever the index `options` ask for.")
    public static double cosine(
            @SqlType(FLOAT64) ArrayValue vector1, @SqlType(FLOAT64) ArrayValue vector2, Json options) {
        return Distances.cosine(vector1, vector2);
    }

    @SqlFunction("APPROX_COSINE_DISTANCE")
    public static double cosineOfFloats(
            @SqlType(FLOAT32) ArrayValue vector1, @SqlType(FLOAT32) ArrayValue vector2, Json options) {
        return Distances.cosine(vector1, vector2);
    }

    @SqlFunction(
            value = "APPROX_EUCLIDEAN_DISTANCE",
            doc = "`EUCLIDEAN_DISTANCE`, exact whatever the index `options` ask for.")
    public static double euclidean(
            @SqlType(FLOAT64) ArrayValue vector1, @SqlType(FLOAT64) ArrayValue vector2, Json options) {
        return Distances.euclidean(vector1, vector2);
    }

    @SqlFunction("APPROX_EUCLIDEAN_DISTANCE")
    public static double euclideanOfFloats(
            @SqlType(FLOAT32) ArrayValue vector1, @SqlType(FLOAT32) ArrayValue vector2, Json options) {
        return Distances.euclidean(vector1, vector2);
    }

    @SqlFunction(value = "APPROX_DOT_PRODUCT", doc = "`DOT_PRODUCT`, exact whatever the index `options` ask for.")
    public static double dot(@SqlType(FLOAT64) ArrayValue vector1, @SqlType(FLOAT64) ArrayValue vector2, Json options) {
        return Distances.dot(vector1, vector2);
    }

    @SqlFunction("APPROX_DOT_PRODUCT")
    public static double dotOfFloats(
            @SqlType(FLOAT32) ArrayValue vector1, @SqlType(FLOAT32) ArrayValue vector2, Json options) {
        return Distances.dot(vector1, vector2);
    }

    @SqlFunction("APPROX_DOT_PRODUCT")
    public static double dotOfIntegers(
            @SqlType(INT64) ArrayValue vector1, @SqlType(INT64) ArrayValue vector2, Json options) {
        return Distances.dot(vector1, vector2);
    }
}
