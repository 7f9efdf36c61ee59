package dev.pitwall.parquet.schema;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.WideDecimalVector;
import dev.pitwall.parquet.encoding.Bits;
import dev.pitwall.parquet.encoding.RawValues;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Unscaled decimals, stored as integers or as big-endian two's complement. */
public record DecimalConversion(ScalarType type, int scale, boolean fromBytes) implements Conversion {
    private static final int NUMERIC_WHOLE_DIGITS = 29;

    /** Twice BIGNUMERIC's. Longer values are refused unseen, since even counting their digits is slow. */
    private static final int MAX_BITS = 512;

    static DecimalConversion of(int precision, int scale, boolean fromBytes) {
        boolean fitsNumeric = scale <= Decimals.NUMERIC_SCALE && precision - scale <= NUMERIC_WHOLE_DIGITS;
        return new DecimalConversion(fitsNumeric ? ScalarType.NUMERIC : ScalarType.BIGNUMERIC, scale, fromBytes);
    }

    @Override
    public FlatVector convert(RawValues raw, boolean @Nullable [] nulls, int count) {
        if (scale <= Decimals.LONG_DIGITS) {
            long[] unscaled = fromBytes ? narrow(raw, count) : raw.longs();
            if (unscaled != null) {
                return new LongVector(type, unscaled, scale, nulls, count);
            }
        }
        @Nullable BigDecimal[] values = new BigDecimal[count];
        Arrays.setAll(values, row -> exact(unscaled(raw, row)));
        return new WideDecimalVector(type, values, nulls, count);
    }

    /** The values as {@code long}s, or null if one is too large for that. */
    private static long @Nullable [] narrow(RawValues raw, int count) {
        byte[] data = raw.data();
        int[] starts = raw.starts();
        int[] ends = raw.ends();
        long[] values = raw.spare(0);
        for (int i = 0; i < count; i++) {
            int length = Math.min(ends[i] - starts[i], Long.BYTES);
            int low = ends[i] - length;
            long value = length == 0 ? 0 : Long.reverseBytes(Bits.longAt(data, low)) >> (Long.SIZE - 8 * length);
            // The bytes above the lowest eight must only repeat the sign.
            for (int position = starts[i]; position < low; position += Long.BYTES) {
                int unused = Long.SIZE - 8 * Math.min(low - position, Long.BYTES);
                if ((Bits.longAt(data, position) ^ (value >> 63)) << unused != 0) {
                    return null;
                }
            }
            values[i] = value;
        }
        return values;
    }

    private BigInteger unscaled(RawValues raw, int row) {
        if (!fromBytes) {
            return BigInteger.valueOf(raw.longs()[row]);
        }
        int length = raw.ends()[row] - raw.starts()[row];
        return length == 0 ? BigInteger.ZERO : new BigInteger(raw.data(), raw.starts()[row], length);
    }

    private BigDecimal exact(BigInteger unscaled) {
        if (unscaled.bitLength() > MAX_BITS) {
            throw SqlException.outOfRange("a decimal of " + unscaled.bitLength() + " bits does not fit " + type);
        }
        BigDecimal value = new BigDecimal(unscaled, scale);
        BigDecimal fitted = Decimals.fit(value, type);
        if (fitted.compareTo(value) != 0) {
            throw SqlException.outOfRange(value + " has more decimal places than " + type + " keeps");
        }
        return fitted;
    }
}
