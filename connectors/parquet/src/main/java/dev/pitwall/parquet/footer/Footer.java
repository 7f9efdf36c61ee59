package dev.pitwall.parquet.footer;

import dev.pitwall.parquet.schema.Schema;
import java.util.List;

/**
 * A file's footer, checked against the file's size.
 *
 * @param rowGroups those that have rows
 */
public record Footer(Schema schema, List<RowGroup> rowGroups) {
    /** About what the footer keeps alive. */
    long estimatedBytes() {
        return 300L * (rowGroups.size() + 1) * (schema.leaves().size() + 1);
    }
}
