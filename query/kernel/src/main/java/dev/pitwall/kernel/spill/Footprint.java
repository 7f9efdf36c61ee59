package dev.pitwall.kernel.spill;

import dev.pitwall.core.vector.ArrayVector;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BytesVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.PairVector;
import dev.pitwall.core.vector.RangeVector;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.StructVector;
import dev.pitwall.core.vector.VariableBytes;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.WideDecimalVector;

/** How much memory rows take. */
public final class Footprint {
    /** The objects around a column, which outweigh its values when a batch has only a few rows. */
    private static final int COLUMN_OVERHEAD_BYTES = 96;

    private Footprint() {}

    /** What a batch with storage of its own keeps alive. */
    public static long ofOwned(Batch batch) {
        return batch.retainedBytes() + (batch.columns().size() + 1L) * COLUMN_OVERHEAD_BYTES;
    }

    /** About what a compact copy of the batch's values would take. */
    public static long ofCopy(Batch batch) {
        long bytes = 0;
        for (Vector column : batch.columns()) {
            bytes += ofCopy(column.base(), column.ids(), batch.rowCount());
        }
        return bytes;
    }

    /** Up to {@code maxRows} rows from {@code start}, halved until a copy is within {@code maxBytes} or one is left. */
    public static Batch sliceWithin(Batch batch, int start, int maxRows, long maxBytes) {
        Batch slice = batch.slice(start, start + Math.min(maxRows, batch.rowCount() - start));
        while (slice.rowCount() > 1 && mayExceed(slice, maxBytes) && ofCopy(slice) > maxBytes) {
            slice = batch.slice(start, start + slice.rowCount() / 2);
        }
        return slice;
    }

    /** Looks at no row, which spares the pass over numbers and over strings from small dictionaries. */
    private static boolean mayExceed(Batch batch, long maxBytes) {
        long rowBytes = 0;
        for (Vector column : batch.columns()) {
            rowBytes += VariableBytes.occurIn(column.type()) ? column.base().retainedBytes() : Long.BYTES;
        }
        return rowBytes > maxBytes / batch.rowCount();
    }

    private static long ofCopy(FlatVector base, int[] ids, int count) {
        long values = switch (base) {
            case LongVector _ -> (long) Long.BYTES * count;
            case PairVector _ -> 2L * Long.BYTES * count;
            case WideDecimalVector _ -> bytesPerRow(base) * count;
            case BytesVector bytes -> 2L * Integer.BYTES * count + totalLength(bytes, ids, count);
            case ArrayVector arrays ->
                2L * Integer.BYTES * count + totalLength(arrays, ids, count) * bytesPerRow(arrays.elements());
            case StructVector structs ->
                structs.fields().stream()
                        .mapToLong(field -> ofCopy(field, ids, count))
                        .sum();
        };
        return values + (base.nulls() == null ? 0 : count);
    }

    private static long bytesPerRow(FlatVector vector) {
        int sample = Math.min(vector.size(), Batch.MAX_ROWS);
        long bytes = vector instanceof WideDecimalVector
                ? vector.retainedBytes() * sample / Math.max(1, vector.size())
                : ofCopy(vector, Rows.identity(sample), sample);
        return Math.ceilDiv(bytes, Math.max(1, sample));
    }

    private static long totalLength(RangeVector ranges, int[] ids, int count) {
        long total = 0;
        for (int i = 0; i < count; i++) {
            total += ranges.isNull(ids[i]) ? 0 : ranges.ends()[ids[i]] - ranges.starts()[ids[i]];
        }
        return total;
    }
}
