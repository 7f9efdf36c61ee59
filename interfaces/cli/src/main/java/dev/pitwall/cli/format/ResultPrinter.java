package dev.pitwall.cli.format;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.engine.Result;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.OptionalInt;

/** Reads a result to its end and prints it. */
public final class ResultPrinter {
    /** How many rows the result had, and what a reader of the terminal should know was left out. */
    public record Summary(long rowCount, List<String> notes) {}

    private ResultPrinter() {}

    /** @param terminalWidth absent unless the stream is a terminal */
    public static Summary print(Result result, Format format, OutputStream stream, OptionalInt terminalWidth)
            throws IOException {
        if (result.kind() == Result.Kind.NOTHING) {
            return new Summary(0, List.of());
        }
        Output output = new Output(stream, terminalWidth.isPresent());
        RowWriter writer = writerFor(result, format, output, terminalWidth);
        long rowCount = 0;
        for (Batch batch = result.next(); batch != null; batch = result.next()) {
            writer.write(batch);
            output.flush(); // The next batch may be long in coming.
            rowCount += batch.rowCount();
        }
        List<String> notes = writer.finish();
        output.flush();
        return new Summary(rowCount, notes);
    }

    private static RowWriter writerFor(Result result, Format format, Output output, OptionalInt terminalWidth)
            throws IOException {
        return switch (format) {
            case CSV -> new CsvWriter(result.columns(), output);
            case JSONL -> new JsonLinesWriter(result.columns(), output);
            case TABLE -> {
                if (result.kind() == Result.Kind.TEXT) {
                    yield batch -> writeLines(batch, output);
                }
                yield terminalWidth.isPresent()
                        ? new FittedTableWriter(result.columns(), output, terminalWidth.getAsInt())
                        : new StreamedTableWriter(result.columns(), output);
            }
        };
    }

    private static void writeLines(Batch batch, Output output) throws IOException {
        for (int row = 0; row < batch.rowCount(); row++) {
            output.line(String.valueOf(batch.column(0).get(row)));
        }
    }
}
