package dev.pitwall.cli.format;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.vector.Batch;
import java.io.IOException;
import java.util.List;

/** RFC 4180 with a header and line feeds. NULL is an empty field, and the empty string is {@code ""}. */
final class CsvWriter implements RowWriter {
    private final Output output;
    private final TextBuffer text;
    private final boolean[] mayNeedQuotes;

    CsvWriter(List<Field> columns, Output output) {
        this.output = output;
        text = output.text();
        mayNeedQuotes = new boolean[columns.size()];
        List<String> headings = ColumnNames.headings(columns);
        for (int column = 0; column < columns.size(); column++) {
            mayNeedQuotes[column] = PlainValues.isFreeText(columns.get(column).type());
            text.repeat(',', Math.min(column, 1));
            int start = text.length();
            text.append(headings.get(column));
            quoteIfNeeded(start);
        }
        text.append('\n');
    }

    @Override
    public void write(Batch batch) throws IOException {
        ColumnText[] columns = ColumnText.of(batch);
        for (int row = 0; row < batch.rowCount(); row++) {
            for (int column = 0; column < columns.length; column++) {
                if (column > 0) {
                    text.append(',');
                }
                int start = text.length();
                if (columns[column].write(row, text) && mayNeedQuotes[column]) {
                    quoteIfNeeded(start);
                }
            }
            output.endLine();
        }
    }

    private void quoteIfNeeded(int start) {
        if (needsQuotes(text.bytes(), start, text.length())) {
            byte[] field = text.cutFrom(start);
            text.append('"');
            int written = 0;
            for (int i = 0; i < field.length; i++) {
                if (field[i] == '"') {
                    text.append(field, written, i + 1);
                    written = i;
                }
            }
            text.append(field, written, field.length);
            text.append('"');
        }
    }

    /** Spaces at either end are quoted as well, since many readers trim bare fields. */
    private static boolean needsQuotes(byte[] field, int start, int end) {
        if (start == end || field[start] == ' ' || field[end - 1] == ' ') {
            return true;
        }
        for (int i = start; i < end; i++) {
            if (field[i] == ',' || field[i] == '"' || Byte.toUnsignedInt(field[i]) < ' ') {
                return true;
            }
        }
        return false;
    }
}
