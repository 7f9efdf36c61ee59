package dev.pitwall.cli.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.engine.Result;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;

/** Prints columns of given values, with no engine behind them. */
final class Printing {
    record Column(String name, Vector values) {}

    record Printed(String text, List<String> notes) {}

    record Batches(Result.Kind kind, List<Field> columns, Iterator<Batch> batches) implements Result {
        @Override
        public Batch next() {
            return batches.hasNext() ? batches.next() : null;
        }

        @Override
        public List<String> warnings() {
            return List.of();
        }

        @Override
        public void close() {}
    }

    private Printing() {}

    static Column column(String name, Type type, Object... values) {
        return new Column(name, Vector.of(type, Arrays.asList(values)));
    }

    static Column strings(String name, String... values) {
        return column(
                name,
                ScalarType.STRING,
                Arrays.stream(values)
                        .map(text -> text == null ? null : Utf8.of(text))
                        .toArray());
    }

    static String piped(Format format, Column... columns) {
        return print(Result.Kind.ROWS, format, OptionalInt.empty(), columns).text();
    }

    static Printed onTerminal(Format format, int width, Column... columns) {
        return print(Result.Kind.ROWS, format, OptionalInt.of(width), columns);
    }

    static Printed print(Result.Kind kind, Format format, OptionalInt width, Column... columns) {
        List<Field> fields = Arrays.stream(columns)
                .map(column -> new Field(column.name(), column.values().type()))
                .toList();
        Batch all = new Batch(
                Arrays.stream(columns).map(Column::values).toList(),
                columns[0].values().size());
        List<Batch> batches = new ArrayList<>();
        for (int start = 0; start < all.rowCount(); start += Batch.MAX_ROWS) {
            batches.add(all.slice(start, Math.min(all.rowCount(), start + Batch.MAX_ROWS)));
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            var summary = ResultPrinter.print(new Batches(kind, fields, batches.iterator()), format, out, width);
            return new Printed(out.toString(UTF_8), summary.notes());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
