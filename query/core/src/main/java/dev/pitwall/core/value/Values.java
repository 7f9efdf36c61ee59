package dev.pitwall.core.value;

import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.PairVector;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What can be done with a value of any type. */
public final class Values {
    private Values() {}

    /**
     * The order of ORDER BY, whose ties are the groups of GROUP BY: NULL first, then NaN, and the two zeros equal. It
     * is not the meaning of {@code <} and {@code =}, for which NULL and NaN have no place in the order.
     */
    public static int compare(@Nullable Object a, @Nullable Object b) {
        if (a == null || b == null) {
            return Boolean.compare(a != null, b != null);
        }
        return switch (a) {
            case Long x -> x.compareTo((Long) b);
            case ByteSpan x -> ByteSpan.compare(x, (ByteSpan) b);
            case BigDecimal x -> x.compareTo((BigDecimal) b);
            case Number x -> Long.compare(rank(x.doubleValue()), rank(((Number) b).doubleValue()));
            case Boolean x -> x.compareTo((Boolean) b);
            case Date x -> Long.compare(x.days(), ((Date) b).days());
            case Time x -> Long.compare(x.nanos(), ((Time) b).nanos());
            case ArrayValue x -> compareLists(x.toList(), ((ArrayValue) b).toList());
            case StructValue x -> compareLists(x.fields(), ((StructValue) b).fields());
            default ->
                PairVector.compare(
                        PairVector.highOf(a),
                        PairVector.lowOf(a),
                        PairVector.highOf(b),
                        PairVector.lowOf(b),
                        a instanceof Interval ? Interval.LENGTH_BITS : -1L);
        };
    }

    /** A number that orders and equates floats as {@link #compare} does. */
    public static long rank(double value) {
        if (Double.isNaN(value)) {
            return Long.MIN_VALUE;
        }
        long bits = Double.doubleToRawLongBits(value + 0.0); // Adding zero turns -0.0 into 0.0.
        return bits ^ ((bits >> 63) >>> 1);
    }

    /** A hash that is the same in every process, and for all values that {@link #compare} takes as equal. */
    public static long hash(@Nullable Object value) {
        return switch (value) {
            case null -> Hashes.OF_NULL;
            case ByteSpan span -> Hashes.ofBytes(span.data(), span.start(), span.end());
            case Long _, Boolean _, Date _, Time _ -> Hashes.ofLong(LongVector.encode(value));
            case BigDecimal decimal -> hashDecimal(decimal);
            case Number number -> Hashes.ofLong(rank(number.doubleValue()));
            case ArrayValue array -> hashList(array.toList());
            case StructValue struct -> hashList(struct.fields());
            case Interval interval -> Hashes.ofPair(interval.lengthMicros(), interval.parts() & Interval.LENGTH_BITS);
            default -> Hashes.ofPair(PairVector.highOf(value), PairVector.lowOf(value));
        };
    }

    /** The hash of its lowest 64 bits at NUMERIC's scale, which a scaled {@code long} gives by one multiplication. */
    private static long hashDecimal(BigDecimal decimal) {
        if (decimal.scale() <= Decimals.NUMERIC_SCALE && Decimals.isCompact(decimal)) {
            return Hashes.ofLong(
                    Decimals.digitsOf(decimal) * Decimals.powerOfTen(Decimals.NUMERIC_SCALE - decimal.scale()));
        }
        BigDecimal shortest = decimal.stripTrailingZeros();
        int scale = Math.max(shortest.scale(), Decimals.NUMERIC_SCALE);
        return Hashes.ofLong(shortest.setScale(scale).unscaledValue().longValue());
    }

    private static long hashList(List<@Nullable Object> values) {
        long hash = values.size();
        for (Object value : values) {
            hash = Hashes.combine(hash, hash(value));
        }
        return hash;
    }

    public static boolean isNaN(@Nullable Object value) {
        return (value instanceof Double wide && wide.isNaN()) || (value instanceof Float narrow && narrow.isNaN());
    }

    /** The same value in storage of its own, which outlives the batch that it came from. */
    public static @Nullable Object copy(@Nullable Object value) {
        return switch (value) {
            case Utf8 text -> new Utf8(text.toArray(), 0, text.length());
            case Bytes bytes -> Bytes.of(bytes.toArray());
            case Json json -> new Json(json.toArray(), 0, json.length());
            case ArrayValue array -> ArrayValue.of(array.elements().type(), array.toList());
            case StructValue struct -> {
                List<@Nullable Object> fields = new ArrayList<>(struct.fields());
                fields.replaceAll(Values::copy);
                yield new StructValue(fields);
            }
            case null, default -> value;
        };
    }

    /** About how much heap a value takes once it is copied. */
    public static long heapBytes(@Nullable Object value) {
        return switch (value) {
            case ByteSpan span -> 48 + span.length();
            case ArrayValue array -> heapBytes(array.toList());
            case StructValue struct -> heapBytes(struct.fields());
            case null, default -> 32;
        };
    }

    public static long heapBytes(List<? extends @Nullable Object> values) {
        long bytes = 64;
        for (Object value : values) {
            bytes += heapBytes(value);
        }
        return bytes;
    }

    private static int compareLists(List<@Nullable Object> a, List<@Nullable Object> b) {
        for (int i = 0; i < Math.min(a.size(), b.size()); i++) {
            int order = compare(a.get(i), b.get(i));
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(a.size(), b.size());
    }
}
