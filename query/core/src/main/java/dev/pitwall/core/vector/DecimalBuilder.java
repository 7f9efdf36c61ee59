package dev.pitwall.core.vector;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Decimals;
import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Builds decimals as scaled {@code long}s at the largest scale seen, and widens when one does not fit. */
public final class DecimalBuilder extends VectorBuilder {
    private long[] unscaled = {};
    private int scale;
    private @Nullable BigDecimal @Nullable [] wide;

    public DecimalBuilder(Type type) {
        super(type);
    }

    /** Appends {@code digits / 10^digitsScale}. The scale is from 0 to the type's, and at most 18. */
    public void appendDecimal(long digits, int digitsScale) {
        reserve(1);
        put(size, digits, digitsScale);
        size++;
    }

    @Override
    public void clear() {
        super.clear();
        scale = 0;
        if (wide != null) {
            wide = null;
            unscaled = new long[capacity];
        }
    }

    @Override
    void resize() {
        if (wide == null) {
            unscaled = Arrays.copyOf(unscaled, capacity);
        } else {
            wide = Arrays.copyOf(wide, capacity);
        }
    }

    @Override
    void store(Object value) {
        put(size, (BigDecimal) value);
    }

    @Override
    void storeNull() {
        put(size, 0, scale);
    }

    @Override
    void storeRows(FlatVector source, int[] rows, int count) {
        if (source instanceof LongVector narrow && wide == null) {
            if (size == 0) {
                scale = narrow.scale();
            }
            if (narrow.scale() == scale) {
                Rows.gather(narrow.values(), rows, count, unscaled, size);
                return;
            }
        }
        for (int i = 0; i < count; i++) {
            if (source.isNull(rows[i])) {
                put(size + i, 0, scale);
            } else if (source instanceof LongVector narrow) {
                put(size + i, narrow.values()[rows[i]], narrow.scale());
            } else {
                put(size + i, (BigDecimal) source.valueAt(rows[i]));
            }
        }
    }

    @Override
    FlatVector view(boolean @Nullable [] nullRows) {
        return wide == null
                ? new LongVector(type, unscaled, scale, nullRows, size)
                : new WideDecimalVector(type, wide, nullRows, size);
    }

    private void put(int row, BigDecimal value) {
        BigDecimal shortest = isNarrow(value) || wide != null ? value : value.stripTrailingZeros();
        if (shortest.scale() < 0) {
            shortest = shortest.setScale(0);
        }
        if (wide == null && isNarrow(shortest)) {
            put(row, shortest.scaleByPowerOfTen(shortest.scale()).longValue(), shortest.scale());
        } else {
            widen(row)[row] = shortest;
        }
    }

    private boolean isNarrow(BigDecimal value) {
        return value.precision() <= Decimals.LONG_DIGITS
                && value.scale() <= Math.min(Decimals.LONG_DIGITS, Decimals.maxScale(type));
    }

    private void put(int row, long digits, int digitsScale) {
        if (wide == null && (digitsScale <= scale || raiseScale(row, digitsScale))) {
            long factor = Decimals.powerOfTen(scale - digitsScale);
            if (productFits(digits, factor)) {
                unscaled[row] = digits * factor;
                return;
            }
        }
        widen(row)[row] = BigDecimal.valueOf(digits, digitsScale);
    }

    /** Rescales into a new array, since vectors already built still read the old one at the old scale. */
    private boolean raiseScale(int rowCount, int newScale) {
        long factor = Decimals.powerOfTen(newScale - scale);
        long[] rescaled = rowCount == 0 ? unscaled : new long[capacity];
        for (int row = 0; row < rowCount; row++) {
            if (!productFits(unscaled[row], factor)) {
                return false;
            }
            rescaled[row] = unscaled[row] * factor;
        }
        unscaled = rescaled;
        scale = newScale;
        return true;
    }

    private @Nullable BigDecimal[] widen(int rowCount) {
        if (wide == null) {
            wide = new BigDecimal[capacity];
            for (int row = 0; row < rowCount; row++) {
                wide[row] = BigDecimal.valueOf(unscaled[row], scale);
            }
            unscaled = new long[0];
        }
        return wide;
    }

    private static boolean productFits(long a, long b) {
        return Math.multiplyHigh(a, b) == (a * b) >> 63;
    }
}
