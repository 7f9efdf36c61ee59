package dev.pitwall.parquet;

import dev.pitwall.core.value.Values;
import dev.pitwall.source.ColumnStatistics;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Adds up one column's statistics over a table's row groups, in their order. */
final class ColumnSummary {
    private @Nullable Object min;
    private @Nullable Object max;
    private boolean hasBounds = true;
    private boolean hasNullCount = true;
    private long nullCount;
    private long rowCount;

    /** Whether each row group starts where the one before ends, so that they share almost no values. */
    private boolean isSorted = true;

    // The row group with the most distinct values, among those that tell.
    private long sampleDistinct;
    private long sampleRows;

    void add(ColumnStatistics part, long partRows) {
        rowCount += partRows;
        hasNullCount &= part.nullCount().isPresent();
        nullCount += part.nullCount().orElse(0);
        if (part.distinctCount().orElse(0) > sampleDistinct) {
            sampleDistinct = part.distinctCount().orElse(0);
            sampleRows = partRows;
        }
        if (part.min() != null && part.max() != null) {
            isSorted &= max == null || Values.compare(part.min(), max) >= 0;
            min = min == null || Values.compare(part.min(), min) < 0 ? part.min() : min;
            max = max == null || Values.compare(part.max(), max) > 0 ? part.max() : max;
        } else if (part.nullCount().orElse(0) < partRows) {
            hasBounds = false;
        }
    }

    ColumnStatistics statistics() {
        return new ColumnStatistics(
                hasBounds ? min : null,
                hasBounds ? max : null,
                hasNullCount ? OptionalLong.of(nullCount) : OptionalLong.empty(),
                distinctCount());
    }

    /**
     * Values that repeat often in one row group are mostly those of the others too. Values that are sorted or rarely
     * repeat grow in number with the rows.
     */
    private OptionalLong distinctCount() {
        if (hasBounds && min != null && Values.compare(min, max) == 0) {
            return OptionalLong.of(1);
        }
        if (sampleDistinct == 0) {
            return OptionalLong.empty();
        }
        boolean grows = (hasBounds && isSorted) || sampleDistinct > sampleRows / 2;
        return OptionalLong.of(grows ? Math.round((double) sampleDistinct * rowCount / sampleRows) : sampleDistinct);
    }
}
