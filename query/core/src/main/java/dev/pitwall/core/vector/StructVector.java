package dev.pitwall.core.vector;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.StructValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Structs, as a vector for each field. Every field of a NULL struct is NULL, so a field can be read on its own. */
public final class StructVector extends FlatVector {
    private final List<FlatVector> fields;

    public StructVector(Type type, List<FlatVector> fields, boolean @Nullable [] nulls, int size) {
        super(type, size, nulls);
        this.fields = fields;
    }

    public List<FlatVector> fields() {
        return fields;
    }

    @Override
    Object valueAt(int row) {
        List<@Nullable Object> values = new ArrayList<>(fields.size());
        for (FlatVector field : fields) {
            values.add(field.get(row));
        }
        return new StructValue(values);
    }

    @Override
    FlatVector gatherValues(int[] rows, int count, boolean @Nullable [] gatheredNulls) {
        List<FlatVector> picked =
                fields.stream().map(field -> field.gather(rows, count)).toList();
        return new StructVector(type(), picked, gatheredNulls, count);
    }

    @Override
    long valueBytes() {
        return fields.stream().mapToLong(FlatVector::retainedBytes).sum();
    }
}
