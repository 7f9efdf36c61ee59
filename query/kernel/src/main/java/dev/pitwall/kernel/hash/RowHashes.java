package dev.pitwall.kernel.hash;

import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Hashes;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BytesVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.PairVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.kernel.runtime.Scratch;

/** Hashes the rows of some vectors, a column at a time. A value hashes as {@link Values#hash} has it. */
public final class RowHashes {
    private long[] hashes = {};
    private long[] columnHashes = {};

    /** A hash for each row, lent until the next call. The caller may overwrite it. */
    public long[] hash(Batch keys) {
        int count = keys.rowCount();
        hashes = Scratch.longs(hashes, count);
        hashColumn(keys.column(0), hashes, count);
        for (Vector column : keys.columns().subList(1, keys.columns().size())) {
            columnHashes = Scratch.longs(columnHashes, count);
            hashColumn(column, columnHashes, count);
            combine(hashes, columnHashes, count);
        }
        return hashes;
    }

    private static void combine(long[] hashes, long[] more, int count) {
        for (int i = 0; i < count; i++) {
            hashes[i] = Hashes.combine(hashes[i], more[i]);
        }
    }

    private static void hashColumn(Vector column, long[] hashes, int count) {
        int[] ids = column.ids();
        Type type = column.type();
        switch (column.base()) {
            case LongVector longs when ScalarType.isFloat(type) -> hashFloats(longs.values(), ids, hashes, count);
            case LongVector longs
            when longs.scale() <= Decimals.NUMERIC_SCALE -> {
                boolean decimal = type.layout() == Layout.DECIMAL;
                long factor = decimal ? Decimals.powerOfTen(Decimals.NUMERIC_SCALE - longs.scale()) : 1;
                hashLongs(longs.values(), factor, ids, hashes, count);
            }
            case BytesVector bytes -> hashBytes(bytes, ids, hashes, count);
            case PairVector pairs -> {
                long comparedBits = PairVector.comparedBits(type);
                for (int i = 0; i < count; i++) {
                    hashes[i] = Hashes.ofPair(pairs.highs()[ids[i]], pairs.lows()[ids[i]] & comparedBits);
                }
            }
            default -> {
                for (int i = 0; i < count; i++) {
                    hashes[i] = Values.hash(column.get(i));
                }
            }
        }
        boolean[] nulls = column.base().nulls();
        if (nulls != null) {
            for (int i = 0; i < count; i++) {
                hashes[i] = nulls[ids[i]] ? Hashes.OF_NULL : hashes[i];
            }
        }
    }

    private static void hashLongs(long[] values, long factor, int[] ids, long[] hashes, int count) {
        for (int i = 0; i < count; i++) {
            hashes[i] = Hashes.ofLong(values[ids[i]] * factor);
        }
    }

    private static void hashFloats(long[] bits, int[] ids, long[] hashes, int count) {
        for (int i = 0; i < count; i++) {
            hashes[i] = Hashes.ofLong(Values.rank(Double.longBitsToDouble(bits[ids[i]])));
        }
    }

    private static void hashBytes(BytesVector bytes, int[] ids, long[] hashes, int count) {
        byte[] data = bytes.data();
        int[] starts = bytes.starts();
        int[] ends = bytes.ends();
        for (int i = 0; i < count; i++) {
            hashes[i] = Hashes.ofBytes(data, starts[ids[i]], ends[ids[i]]);
        }
    }
}
