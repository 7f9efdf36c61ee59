package dev.pitwall.jdbc;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.engine.Result;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rows that the driver makes up itself, for metadata, generated keys and the elements of an array. */
final class Listing implements Result {
    private final List<Field> columns;
    private final BatchBuilder rows;
    private boolean delivered;

    Listing(List<Field> columns) {
        this.columns = columns;
        rows = new BatchBuilder(columns.stream().map(Field::type).toList());
    }

    /** Takes names with commas between them, each followed by its type unless that is STRING. */
    static Listing of(String columns) {
        return new Listing(Stream.of(columns.split(",\\s+"))
                .map(column -> column.split(" ", 2))
                .map(words -> new Field(words[0], words.length == 1 ? ScalarType.STRING : ScalarType.valueOf(words[1])))
                .toList());
    }

    void addRow(List<@Nullable Object> values) {
        rows.appendRow(values);
    }

    Listing addAll(Result result) {
        for (Batch batch = result.next(); batch != null; batch = result.next()) {
            rows.append(batch);
        }
        return this;
    }

    /** Adds a row of Java's strings, numbers and booleans by column name. The other columns are NULL. */
    void add(Map<String, ?> values) {
        List<@Nullable Object> row = new ArrayList<>();
        for (Field column : columns) {
            Object value = values.get(column.name());
            row.add(
                    value == null
                            ? null
                            : new FromJava(() -> ZoneOffset.UTC).infer(value).value());
        }
        addRow(row);
    }

    Listing addAll(List<? extends Map<String, ?>> more) {
        more.forEach(this::add);
        return this;
    }

    ResultSet toResultSet(ZoneId timeZone) throws SQLException {
        delivered = false;
        return new PitwallResultSet(null, this, Long.MAX_VALUE, timeZone);
    }

    @Override
    public Kind kind() {
        return Kind.ROWS;
    }

    @Override
    public List<Field> columns() {
        return columns;
    }

    @Override
    public @Nullable Batch next() {
        Batch batch = delivered || rows.rowCount() == 0 ? null : rows.build();
        delivered = true;
        return batch;
    }

    @Override
    public List<String> warnings() {
        return List.of();
    }

    @Override
    public void close() {}
}
