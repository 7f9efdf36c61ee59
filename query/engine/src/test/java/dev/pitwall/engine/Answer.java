package dev.pitwall.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.vector.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** A whole result, held in memory. */
public record Answer(
        Result.Kind kind, List<Field> columns, List<Batch> batches, List<String> warnings, OptionalLong updateCount) {
    public static Answer of(Session session, String sql) {
        return of(session.execute(sql, Parameters.NONE));
    }

    public static Answer of(Result result) {
        try (result) {
            List<Batch> batches = new ArrayList<>();
            for (Batch batch = result.next(); batch != null; batch = result.next()) {
                assertThat(batch.rowCount()).as("rows in a batch").isPositive();
                assertThat(batch.columns().stream().map(column -> column.type().layout()))
                        .as("layouts of %s", result.columns())
                        .isEqualTo(result.columns().stream()
                                .map(column -> column.type().layout())
                                .toList());
                batches.add(batch.copy());
            }
            return new Answer(result.kind(), result.columns(), batches, result.warnings(), result.updateCount());
        }
    }

    public List<List<Object>> rows() {
        List<List<Object>> rows = new ArrayList<>();
        for (Batch batch : batches) {
            for (int i = 0; i < batch.rowCount(); i++) {
                int row = i;
                rows.add(batch.columns().stream().map(column -> column.get(row)).toList());
            }
        }
        return rows;
    }
}
