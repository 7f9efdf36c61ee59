package dev.pitwall.engine;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a statement gives.
 *
 * @param batches the next rows at each call, and then null
 */
record Output(Result.Kind kind, List<Field> columns, Supplier<@Nullable Batch> batches, OptionalLong updateCount) {
    static final Output NOTHING = withoutRows(Result.Kind.NOTHING, List.of());

    Output(Result.Kind kind, List<Field> columns, Supplier<@Nullable Batch> batches) {
        this(kind, columns, batches, OptionalLong.empty());
    }

    static Output withoutRows(Result.Kind kind, List<Field> columns) {
        return new Output(kind, columns, () -> null);
    }

    /** Rows that are already known, all of whose columns are STRING. */
    static Output ofStrings(Result.Kind kind, List<String> names, List<List<@Nullable String>> rows) {
        List<Field> columns =
                names.stream().map(name -> new Field(name, ScalarType.STRING)).toList();
        BatchBuilder builder =
                new BatchBuilder(columns.stream().map(Field::type).toList());
        for (List<@Nullable String> row : rows) {
            List<@Nullable Utf8> values = new ArrayList<>();
            row.forEach(text -> values.add(text == null ? null : Utf8.of(text)));
            builder.appendRow(values);
        }
        Batch all = builder.build();
        Deque<Batch> batches = new ArrayDeque<>();
        for (int start = 0; start < all.rowCount(); start += Batch.MAX_ROWS) {
            batches.add(all.slice(start, Math.min(all.rowCount(), start + Batch.MAX_ROWS)));
        }
        return new Output(kind, columns, batches::poll);
    }
}
