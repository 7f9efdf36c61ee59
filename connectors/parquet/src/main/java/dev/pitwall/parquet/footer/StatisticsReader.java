package dev.pitwall.parquet.footer;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Values;
import dev.pitwall.parquet.encoding.Buffers;
import dev.pitwall.parquet.encoding.ByteCursor;
import dev.pitwall.parquet.encoding.Decoders;
import dev.pitwall.parquet.encoding.Picks;
import dev.pitwall.parquet.encoding.RawValues;
import dev.pitwall.parquet.encoding.Storage;
import dev.pitwall.parquet.schema.DecimalConversion;
import dev.pitwall.parquet.schema.FixedConversion;
import dev.pitwall.parquet.schema.NumberConversion;
import dev.pitwall.parquet.schema.Schema;
import dev.pitwall.parquet.schema.Shape.Leaf;
import dev.pitwall.source.ColumnStatistics;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.ColumnOrder;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.Statistics;
import org.jspecify.annotations.Nullable;

/** Turns stored statistics into SQL values. Rows are dropped on their word, so whatever is doubtful is left unknown. */
final class StatisticsReader {
    private final List<ColumnOrder> orders;
    private final boolean misordersDecimals;
    private final Buffers buffers;
    private final Map<Storage, RawValues> scratch = new EnumMap<>(Storage.class);

    StatisticsReader(FileMetaData metadata, Schema schema, Buffers buffers) {
        List<ColumnOrder> stored = metadata.getColumn_orders();
        this.orders = stored != null && stored.size() == schema.leaves().size() ? stored : List.of();
        // Arrow's C++ writer had this name while it compared decimals in byte arrays wrongly.
        this.misordersDecimals =
                metadata.getCreated_by() != null && metadata.getCreated_by().startsWith("parquet-cpp version");
        this.buffers = buffers;
    }

    ColumnStatistics read(Leaf leaf, ColumnMetaData chunk) {
        if (leaf.levels().repetition() > 0) {
            return ColumnStatistics.UNKNOWN;
        }
        Statistics stored = chunk.getStatistics() != null ? chunk.getStatistics() : new Statistics();
        Object min = null;
        Object max = null;
        if ((stored.isSetMin_value() || stored.isSetMax_value()) && trustsBounds(leaf, stored)) {
            min = decode(leaf, stored.getMin_value());
            max = decode(leaf, stored.getMax_value());
        } else if (ordersAsSigned(leaf)) {
            min = decode(leaf, stored.getMin());
            max = decode(leaf, stored.getMax());
        }
        // A writer that let a NaN become one bound compared with NaN on the way to the other.
        if (Values.isNaN(min) || Values.isNaN(max) || (min != null && max != null && Values.compare(min, max) > 0)) {
            min = null;
            max = null;
        }
        OptionalLong nullCount = leaf.levels().present() == 0
                ? OptionalLong.of(0)
                : count(stored.isSetNull_count(), stored.getNull_count(), chunk);
        OptionalLong distinctCount = count(stored.getDistinct_count() > 0, stored.getDistinct_count(), chunk);
        return new ColumnStatistics(min, max, nullCount, distinctCount);
    }

    private static OptionalLong count(boolean isSet, long count, ColumnMetaData chunk) {
        return isSet && count >= 0 && count <= chunk.getNum_values() ? OptionalLong.of(count) : OptionalLong.empty();
    }

    /** Whether {@code min_value} and {@code max_value} bound the values in SQL's order. Truncated text still does. */
    private boolean trustsBounds(Leaf leaf, Statistics stored) {
        if (leaf.conversion() == FixedConversion.INT96
                || leaf.type() == ScalarType.INTERVAL
                || leaf.type() == ScalarType.JSON) {
            return false;
        }
        if (leaf.conversion() instanceof DecimalConversion decimal && decimal.fromBytes()) {
            boolean isTruncated = (stored.isSetIs_min_value_exact() && !stored.isIs_min_value_exact())
                    || (stored.isSetIs_max_value_exact() && !stored.isIs_max_value_exact());
            if (misordersDecimals || isTruncated) {
                return false;
            }
        }
        return orders.isEmpty()
                ? ordersAsSigned(leaf)
                : orders.get(leaf.index()).isSet();
    }

    /** The legacy {@code min} and {@code max} compare every number, and every byte, as signed. */
    private static boolean ordersAsSigned(Leaf leaf) {
        return !leaf.storage().isBytes()
                && leaf.conversion() != NumberConversion.UNSIGNED_32
                && leaf.conversion() != NumberConversion.UNSIGNED_64;
    }

    private @Nullable Object decode(Leaf leaf, byte @Nullable [] bound) {
        if (bound == null || (leaf.width() > 0 && bound.length != leaf.width())) {
            return null;
        }
        RawValues raw = scratch.computeIfAbsent(leaf.storage(), storage -> new RawValues(storage, buffers));
        raw.clear();
        try {
            if (leaf.storage().isBytes()) {
                raw.appendCopy(bound, 0, bound.length);
            } else {
                ByteCursor padded =
                        new ByteCursor(Arrays.copyOf(bound, bound.length + Buffers.PADDING), 0, bound.length);
                new Decoders(leaf.storage(), leaf.width(), buffers)
                        .plain(padded)
                        .read(Picks.all(1), raw);
            }
            return Values.copy(leaf.conversion().convert(raw, null, 1).get(0));
        } catch (SqlException _) {
            return null; // Outside the type's range, or text that was cut within a character.
        }
    }
}
