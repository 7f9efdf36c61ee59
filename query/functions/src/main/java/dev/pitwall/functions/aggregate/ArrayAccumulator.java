package dev.pitwall.functions.aggregate;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.vector.ArrayVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import java.util.Arrays;
import java.util.List;

/** ARRAY_AGG and ARRAY_CONCAT_AGG. All elements go into one vector, where each group's are chained in order. */
final class ArrayAccumulator extends NullSkippingAccumulator {
    private final ArrayType type;
    private final boolean concatenates;
    private final VectorBuilder elements;
    private final SeenGroups seen = new SeenGroups();

    /** For each element, the one before it in its group. */
    private int[] previous = {};

    private int[] lasts = {};
    private int[] lengths = {};

    ArrayAccumulator(ArrayType type, boolean concatenates) {
        this.type = type;
        this.concatenates = concatenates;
        this.elements = VectorBuilder.of(type.element());
    }

    @Override
    void resize(int newCapacity) {
        lasts = Arrays.copyOf(lasts, newCapacity);
        lengths = Arrays.copyOf(lengths, newCapacity);
        seen.resize(newCapacity);
    }

    @Override
    public void add(int[] groups, List<Vector> arguments, int count) {
        if (concatenates) {
            super.add(groups, arguments, count);
        } else {
            Vector values = arguments.getFirst();
            GroupedRows rows = allRows(groups, values.ids(), count);
            append(values.base(), rows);
            seen.mark(rows);
        }
    }

    @Override
    void addValues(FlatVector values, GroupedRows rows) {
        ArrayVector arrays = (ArrayVector) values;
        int total = 0;
        for (int i = 0; i < rows.count(); i++) {
            total = Math.addExact(total, arrays.ends()[rows.ids()[i]] - arrays.starts()[rows.ids()[i]]);
        }
        int[] groups = new int[total];
        int[] ids = new int[total];
        for (int i = 0, next = 0; i < rows.count(); i++) {
            int row = rows.ids()[i];
            for (int element = arrays.starts()[row]; element < arrays.ends()[row]; element++, next++) {
                groups[next] = rows.groups()[i];
                ids[next] = element;
            }
        }
        append(arrays.elements(), allRows(groups, ids, total));
        seen.mark(rows);
    }

    @Override
    public Vector results(int start, int end) {
        int[] starts = new int[end - start];
        int[] ends = new int[end - start];
        int total = 0;
        for (int i = 0; i < starts.length; i++) {
            starts[i] = total;
            total += lengths[start + i];
            ends[i] = total;
        }
        int[] order = new int[total];
        for (int i = 0; i < starts.length; i++) {
            int element = lasts[start + i];
            for (int position = ends[i] - 1; position >= starts[i]; position--) {
                order[position] = element;
                element = previous[element];
            }
        }
        FlatVector ordered = elements.build().gather(order, total);
        return new ArrayVector(type, ordered, starts, ends, seen.nulls(start, end), end - start);
    }

    @Override
    public long retainedBytes() {
        return elements.retainedBytes() + Integer.BYTES * (previous.length + 2L * lasts.length) + seen.retainedBytes();
    }

    private void append(FlatVector values, GroupedRows rows) {
        int first = elements.size();
        elements.append(values, rows.ids(), rows.count());
        if (previous.length < elements.size()) {
            previous = Arrays.copyOf(previous, Math.max(elements.size(), 2 * previous.length));
        }
        for (int i = 0; i < rows.count(); i++) {
            int group = rows.groups()[i];
            previous[first + i] = lasts[group];
            lasts[group] = first + i;
            lengths[group]++;
        }
    }
}
