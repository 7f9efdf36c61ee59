package dev.pitwall.functions.aggregate;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.value.StructValue;

/**
 * The mean of some floats and their squared deviations from it, by Chan's pairwise update, which unlike a sum of
 * squares loses no digits when values lie far from zero. The caller keeps the count.
 */
final class FloatMoments {
    /** Past this a square could overflow, so values are counted in a large unit. */
    private static final double LARGE = 0x1p450;

    private static final double LARGE_UNIT = 0x1p600;

    double mean;
    double squares;
    double unit = 1;

    static FloatMoments of(double value) {
        FloatMoments moments = new FloatMoments();
        moments.unit = Math.abs(value) > LARGE ? LARGE_UNIT : 1;
        moments.mean = value / moments.unit;
        moments.squares = Double.isFinite(value) ? 0 : Double.NaN;
        return moments;
    }

    /** Reads the mean, squares and unit from three fields of a state. */
    static FloatMoments read(StructValue state, int firstField) {
        FloatMoments moments = new FloatMoments();
        moments.mean = (Double) requireNonNull(state.get(firstField));
        moments.squares = (Double) requireNonNull(state.get(firstField + 1));
        moments.unit = (Double) requireNonNull(state.get(firstField + 2));
        return moments;
    }

    /** Takes in other values, and returns how far their mean lay from this one's, in the unit that now holds. */
    double combine(long count, FloatMoments other, long otherCount) {
        if (other.unit > unit) {
            mean /= other.unit;
            squares = squares / other.unit / other.unit;
            unit = other.unit;
        }
        double ratio = other.unit / unit;
        double distance = other.mean * ratio - mean;
        double share = (double) otherCount / (double) (count + otherCount);
        squares += other.squares * ratio * ratio + distance * distance * share * (double) count;
        mean += distance * share;
        return distance;
    }
}
