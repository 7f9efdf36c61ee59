package dev.pitwall.source;

import java.util.Map;
import java.util.OptionalLong;

/**
 * Estimates for the optimizer. No answer depends on them.
 *
 * @param columns by the column's place in {@link Table#columns}; any may be missing
 */
public record TableStatistics(OptionalLong rowCount, Map<Integer, ColumnStatistics> columns) {
    public static final TableStatistics UNKNOWN = new TableStatistics(OptionalLong.empty(), Map.of());

    public ColumnStatistics column(int index) {
        return columns.getOrDefault(index, ColumnStatistics.UNKNOWN);
    }
}
