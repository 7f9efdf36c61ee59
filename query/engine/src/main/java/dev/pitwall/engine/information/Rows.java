package dev.pitwall.engine.information;

import dev.pitwall.core.error.Invariants;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.schema.QualifiedName;
import dev.pitwall.schema.model.SchemaObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the rows of a listing. */
final class Rows {
    private final int width;
    private final BatchBuilder batch;

    Rows(List<Type> types) {
        width = types.size();
        batch = new BatchBuilder(types);
    }

    static QualifiedName nameOf(SchemaObject object) {
        return QualifiedName.of(object.name());
    }

    static String yesOrNo(boolean answer) {
        return answer ? "YES" : "NO";
    }

    /** Takes Java's strings, numbers and booleans. A name fills three columns: an empty catalog, and its two parts. */
    void add(@Nullable Object... values) {
        List<@Nullable Object> row = new ArrayList<>(width);
        for (Object value : values) {
            switch (value) {
                case QualifiedName name ->
                    row.addAll(List.of(Utf8.of(""), Utf8.of(name.namespace()), Utf8.of(name.simple())));
                case String text -> row.add(Utf8.of(text));
                case Integer number -> row.add(number.longValue());
                case null, default -> row.add(value);
            }
        }
        Invariants.check(row.size() == width, "a listing's row has a value for each column");
        batch.appendRow(row);
    }

    Batch build() {
        return batch.build();
    }
}
