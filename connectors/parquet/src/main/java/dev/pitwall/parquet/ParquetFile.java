package dev.pitwall.parquet;

import dev.pitwall.core.type.Type;
import dev.pitwall.files.ColumnMatching;
import dev.pitwall.io.InputFile;
import dev.pitwall.parquet.footer.Footer;
import dev.pitwall.parquet.footer.RowGroup;
import dev.pitwall.parquet.schema.Schema;
import dev.pitwall.source.ColumnStatistics;
import java.util.ArrayList;
import java.util.List;

/**
 * One file of a table.
 *
 * @param columns in the table's order, which is that of its first file
 */
record ParquetFile(InputFile input, List<Schema.Column> columns, List<RowGroup> rowGroups) {
    static ParquetFile align(InputFile input, Footer footer, InputFile first, Schema firstSchema) {
        Schema schema = footer.schema();
        List<Schema.Column> columns = new ArrayList<>();
        for (int place : ColumnMatching.byName(first, firstSchema.names(), input, schema.names())) {
            Schema.Column column = schema.columns().get(place);
            Type expected = firstSchema.columns().get(columns.size()).shape().type();
            if (!column.shape().type().equals(expected)) {
                throw ColumnMatching.mismatch(
                        first,
                        input,
                        column.name() + " is " + expected + " in the first and "
                                + column.shape().type() + " in the second.");
            }
            columns.add(column);
        }
        return new ParquetFile(input, columns, footer.rowGroups());
    }

    ColumnStatistics statistics(RowGroup rowGroup, int column) {
        return rowGroup.statistics(columns.get(column).shape());
    }
}
