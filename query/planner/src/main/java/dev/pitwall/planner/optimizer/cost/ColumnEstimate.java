package dev.pitwall.planner.optimizer.cost;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Time;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.PairVector;
import dev.pitwall.source.ColumnStatistics;
import org.jspecify.annotations.Nullable;

/**
 * What is believed of a column where it is produced, before any filter.
 *
 * @param measured whether {@code distinct} was counted, and is not just the most that there can be
 * @param min as a number, or NaN if unknown; likewise {@code max}
 * @param tableRows the rows of the table, or other plan, that produces it
 * @param keptRows how many of those pass the filter that stands right on the table
 */
record ColumnEstimate(
        double distinct,
        boolean measured,
        double min,
        double max,
        double nullFraction,
        double tableRows,
        double keptRows) {
    private static final double ASSUMED_NULL_FRACTION = 0.05;

    static ColumnEstimate unknown(double distinct, double tableRows) {
        return new ColumnEstimate(
                Math.max(1, distinct), false, Double.NaN, Double.NaN, ASSUMED_NULL_FRACTION, tableRows, tableRows);
    }

    static ColumnEstimate of(Type type, ColumnStatistics statistics, double rows) {
        double min = toNumber(statistics.min());
        double max = toNumber(statistics.max());
        double most = ScalarType.isIntegral(type) && min <= max ? Math.min(rows, max - min + 1) : rows;
        double distinct = statistics.distinctCount().isPresent()
                ? Math.min(most, (double) statistics.distinctCount().getAsLong())
                : most;
        double nullFraction = statistics.nullCount().isPresent()
                ? (double) statistics.nullCount().getAsLong() / Math.max(1, rows)
                : ASSUMED_NULL_FRACTION;
        // As many integers between the bounds as rows is hardly chance: it is a key that numbers them.
        boolean measured =
                statistics.distinctCount().isPresent() || (ScalarType.isIntegral(type) && max - min + 1 == rows);
        return new ColumnEstimate(Math.max(1, distinct), measured, min, max, nullFraction, rows, rows);
    }

    /** The share of the rows that have any one value. */
    double valueShare() {
        return (measured ? Math.max(1 - nullFraction, 1 / tableRows) : 1) / distinct;
    }

    ColumnEstimate keeping(double rows) {
        return new ColumnEstimate(distinct, measured, min, max, nullFraction, tableRows, rows);
    }

    /** A number that lies among others as the value does, or NaN if there is none. */
    static double toNumber(@Nullable Object value) {
        if (value == null) {
            return Double.NaN;
        }
        return switch (value) {
            case Number number -> number.doubleValue();
            case Date _, Time _, Boolean _ -> (double) LongVector.encode(value);
            case Timestamp _, DateTime _ -> (double) PairVector.highOf(value);
            default -> Double.NaN;
        };
    }

    /**
     * The number of values from which two columns that are joined both draw. An upper bound says little, so the smaller
     * column is taken for a key that the larger refers to, and stretched if it covers only a part of the larger's range.
     */
    static double sharedDomain(ColumnEstimate a, ColumnEstimate b) {
        ColumnEstimate larger = a.distinct >= b.distinct ? a : b;
        ColumnEstimate smaller = larger == a ? b : a;
        if (larger.measured) {
            return Math.min(larger.distinct, larger.valuesInUse(smaller));
        }
        double stretch = (larger.max - larger.min + 1) / (smaller.max - smaller.min + 1);
        return stretch > 1 ? Math.min(larger.distinct, smaller.distinct * stretch) : smaller.distinct;
    }

    /**
     * A calendar may span centuries and the sales that refer to it a few years. A filter on it then picks among those
     * years, since nobody asks about the others.
     */
    private double valuesInUse(ColumnEstimate referring) {
        double share = (referring.max - referring.min + 1) / (max - min + 1);
        return share < 1 ? Math.max(Math.max(distinct * share, referring.distinct), keptRows) : distinct;
    }
}
