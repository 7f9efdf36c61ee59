package dev.pitwall.parquet.schema;

import dev.pitwall.parquet.schema.Shape.Leaf;
import java.util.List;
import org.apache.parquet.format.SchemaElement;

/** A file's columns, and all their leaves in the order of a row group's chunks. */
public record Schema(List<Column> columns, List<Leaf> leaves) {
    /** @param note how the file declares it */
    public record Column(String name, Shape shape, String note) {}

    public static Schema of(List<SchemaElement> elements) {
        return new SchemaReader(elements).read();
    }

    public List<String> names() {
        return columns.stream().map(Column::name).toList();
    }
}
