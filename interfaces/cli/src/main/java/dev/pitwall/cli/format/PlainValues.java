package dev.pitwall.cli.format;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.vector.BytesVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.PairVector;
import java.math.BigDecimal;

/** Values as bare text, spelled as Cloud Spanner's API spells them. Arrays and structs are JSON. */
final class PlainValues {
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    private PlainValues() {}

    /** Whether the type's text may be empty or hold any character, and so may need quotes or escapes. */
    static boolean isFreeText(Type type) {
        return switch (type.layout()) {
            case BYTES, ARRAY, STRUCT -> true;
            case LONG, PAIR, DECIMAL -> false;
        };
    }

    /** A writer for the rows that are not NULL: each format has its own way with the others. */
    static ValueWriter of(FlatVector vector) {
        if (!(vector.type() instanceof ScalarType type)) {
            return JsonValues.of(vector);
        }
        return switch (vector) {
            case LongVector longs -> ofLongs(type, longs.values(), longs.scale());
            case BytesVector text
            when type != ScalarType.BYTES ->
                (row, out) -> out.append(text.data(), text.starts()[row], text.ends()[row]);
            case PairVector pairs
            when type == ScalarType.DATETIME || type == ScalarType.TIMESTAMP ->
                (row, out) -> {
                    Digits.dateTime(pairs.highs()[row], pairs.lows()[row], out);
                    if (type == ScalarType.TIMESTAMP) {
                        out.append('Z');
                    }
                };
            default ->
                (row, out) -> {
                    Object value = requireNonNull(vector.get(row));
                    out.append(value instanceof BigDecimal decimal ? Decimals.toText(decimal) : value.toString());
                };
        };
    }

    private static ValueWriter ofLongs(ScalarType type, long[] values, int scale) {
        return switch (type) {
            case BOOL -> (row, out) -> out.append(values[row] != 0 ? "true" : "false");
            case INT64 -> (row, out) -> Digits.integer(values[row], out);
            case NUMERIC, BIGNUMERIC -> (row, out) -> Digits.decimal(values[row], scale, out);
            case FLOAT64 -> (row, out) -> Digits.float64(Double.longBitsToDouble(values[row]), out);
            case FLOAT32 -> (row, out) -> Digits.float32((float) Double.longBitsToDouble(values[row]), out);
            case DATE -> (row, out) -> Digits.date(values[row], out);
            case TIME -> (row, out) -> Digits.time(values[row] / NANOS_PER_SECOND, values[row] % NANOS_PER_SECOND, out);
            default -> throw new IllegalArgumentException(type + " is not stored as one long");
        };
    }
}
