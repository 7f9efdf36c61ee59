package dev.pitwall.core.vector;

import dev.pitwall.core.type.StructType;
import dev.pitwall.core.value.StructValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a {@link StructVector}. */
final class StructBuilder extends VectorBuilder {
    private final List<VectorBuilder> fields;

    StructBuilder(StructType type) {
        super(type);
        fields = type.fields().stream()
                .map(field -> VectorBuilder.of(field.type()))
                .toList();
    }

    @Override
    public void clear() {
        super.clear();
        fields.forEach(VectorBuilder::clear);
    }

    @Override
    public long variableBytes() {
        long bytes = 0;
        for (VectorBuilder field : fields) {
            bytes += field.variableBytes();
        }
        return bytes;
    }

    @Override
    void resize() {
        fields.forEach(field -> field.reserve(capacity - size));
    }

    @Override
    void store(Object value) {
        for (int i = 0; i < fields.size(); i++) {
            fields.get(i).appendValue(((StructValue) value).get(i));
        }
    }

    @Override
    void storeNull() {
        fields.forEach(VectorBuilder::appendNull);
    }

    @Override
    void storeRows(FlatVector source, int[] rows, int count) {
        for (int i = 0; i < fields.size(); i++) {
            fields.get(i).append(((StructVector) source).fields().get(i), rows, count);
        }
    }

    @Override
    FlatVector view(boolean @Nullable [] nullRows) {
        return new StructVector(type, fields.stream().map(VectorBuilder::build).toList(), nullRows, size);
    }
}
