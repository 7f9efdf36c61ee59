package dev.pitwall.engine.statement;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a statement gives.
 *
 * @param columns none if it gives no rows
 * @param batches the next rows at each call, and then null
 * @param isText whether the rows are lines to be read as they stand
 */
public record Output(List<Field> columns, Supplier<@Nullable Batch> batches, OptionalLong updateCount, boolean isText) {
    public static final Output NOTHING = withoutRows(List.of());

    /** At most one batch, which has been read already and depends on nothing else. */
    public static final class Finished implements Supplier<@Nullable Batch> {
        private @Nullable Batch batch;

        public Finished(@Nullable Batch batch) {
            this.batch = batch;
        }

        @Override
        public @Nullable Batch get() {
            Batch given = batch;
            batch = null;
            return given;
        }
    }

    public static Output rows(List<Field> columns, Supplier<@Nullable Batch> batches) {
        return new Output(columns, batches, OptionalLong.empty(), false);
    }

    public static Output withoutRows(List<Field> columns) {
        return rows(columns, () -> null);
    }

    public static Output changed(long count, List<Field> returned, Supplier<@Nullable Batch> batches) {
        return new Output(returned, batches, OptionalLong.of(count), false);
    }

    public static Output text(String column, List<String> lines) {
        List<List<@Nullable String>> rows = new ArrayList<>();
        lines.forEach(line -> rows.add(Collections.<@Nullable String>singletonList(line)));
        Output output = ofStrings(List.of(column), rows);
        return new Output(output.columns, output.batches, OptionalLong.empty(), true);
    }

    /** Rows that are already known, all of whose columns are STRING. */
    public static Output ofStrings(List<String> names, List<List<@Nullable String>> rows) {
        List<List<@Nullable Object>> values = new ArrayList<>();
        for (List<@Nullable String> row : rows) {
            List<@Nullable Object> encoded = new ArrayList<>();
            row.forEach(text -> encoded.add(text == null ? null : Utf8.of(text)));
            values.add(encoded);
        }
        return ofRows(
                names.stream().map(name -> new Field(name, ScalarType.STRING)).toList(), values);
    }

    /** Rows that are already known. */
    public static Output ofRows(List<Field> columns, List<List<@Nullable Object>> rows) {
        BatchBuilder builder =
                new BatchBuilder(columns.stream().map(Field::type).toList());
        rows.forEach(builder::appendRow);
        Batch all = builder.build();
        Deque<Batch> batches = new ArrayDeque<>();
        for (int start = 0; start < all.rowCount(); start += Batch.MAX_ROWS) {
            batches.add(all.slice(start, Math.min(all.rowCount(), start + Batch.MAX_ROWS)));
        }
        return rows(columns, batches::poll);
    }
}
