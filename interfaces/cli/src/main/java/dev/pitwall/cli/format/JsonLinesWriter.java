package dev.pitwall.cli.format;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.vector.Batch;
import java.io.IOException;
import java.util.List;

/** One JSON object a row, keyed by column name. */
final class JsonLinesWriter implements RowWriter {
    private final byte[][] keys;
    private final Output output;

    JsonLinesWriter(List<Field> columns, Output output) {
        keys = JsonValues.keys(columns);
        this.output = output;
    }

    @Override
    public void write(Batch batch) throws IOException {
        ValueWriter objects = JsonValues.objects(keys, batch.columns());
        for (int row = 0; row < batch.rowCount(); row++) {
            objects.write(row, output.text());
            output.endLine();
        }
    }
}
