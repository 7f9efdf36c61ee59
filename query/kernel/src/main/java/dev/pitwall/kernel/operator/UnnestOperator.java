package dev.pitwall.kernel.operator;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.vector.ArrayVector;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.kernel.pipeline.Operator;
import dev.pitwall.kernel.runtime.Scratch;
import dev.pitwall.plan.node.Plan;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The array join. Its output points at the rows and at the elements, and copies neither. */
public final class UnnestOperator implements Operator {
    private static final int NO_ELEMENT = -1;

    private final Plan.Unnest node;
    private final int arrayPosition;
    private @Nullable Batch input;
    private int row;
    private int offset;
    private int[] rows = {};
    private int[] elements = {};
    private long[] offsets = {};

    public UnnestOperator(Plan.Unnest node) {
        this.node = node;
        this.arrayPosition = node.input().outputs().indexOf(node.array());
    }

    @Override
    public void accept(Batch batch) {
        input = batch;
        row = 0;
        offset = 0;
    }

    @Override
    public @Nullable Batch next() {
        Batch batch = input;
        if (batch == null || row == batch.rowCount()) {
            return null;
        }
        ArrayVector arrays = (ArrayVector) batch.column(arrayPosition).base();
        int room = (int) Math.min(Batch.MAX_ROWS, (arrays.elements().size() + 1L) * batch.rowCount());
        rows = Scratch.ints(rows, room);
        elements = Scratch.ints(elements, room);
        offsets = Scratch.longs(offsets, room);
        int count = list(arrays, batch.column(arrayPosition).ids(), batch.rowCount(), room);

        List<Vector> columns = new ArrayList<>(batch.select(rows, count).columns());
        boolean[] missing = node.outer() ? missing(count) : null;
        columns.add(missing == null ? arrays.elements().select(elements, count) : padded(arrays.elements(), count));
        if (node.offset() != null) {
            columns.add(new LongVector(ScalarType.INT64, offsets, missing, count));
        }
        return new Batch(columns, count);
    }

    private int list(ArrayVector arrays, int[] ids, int rowCount, int room) {
        int count = 0;
        while (row < rowCount && count < room) {
            int start = arrays.starts()[ids[row]];
            int length = arrays.isNull(ids[row]) ? 0 : arrays.ends()[ids[row]] - start;
            if (length == 0 && node.outer()) {
                rows[count] = row;
                elements[count++] = NO_ELEMENT;
            }
            for (; offset < length && count < room; offset++) {
                rows[count] = row;
                offsets[count] = offset;
                elements[count++] = start + offset;
            }
            if (offset == length) {
                row++;
                offset = 0;
            }
        }
        return count;
    }

    /** Which output rows have no element, or null if all have one. */
    private boolean @Nullable [] missing(int count) {
        boolean[] missing = new boolean[count];
        boolean any = false;
        for (int i = 0; i < count; i++) {
            missing[i] = elements[i] == NO_ELEMENT;
            any |= missing[i];
        }
        return any ? missing : null;
    }

    /** The listed elements, copied behind a NULL for the missing ones to point at. */
    private Vector padded(FlatVector all, int count) {
        int[] ids = new int[count];
        int present = 0;
        for (int i = 0; i < count; i++) {
            if (elements[i] != NO_ELEMENT) {
                elements[present++] = elements[i];
                ids[i] = present;
            }
        }
        VectorBuilder values = VectorBuilder.of(all.type());
        values.appendNull();
        values.append(all, elements, present);
        return values.build().select(ids, count);
    }
}
