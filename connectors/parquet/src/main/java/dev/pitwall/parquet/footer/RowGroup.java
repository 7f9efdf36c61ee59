package dev.pitwall.parquet.footer;

import dev.pitwall.parquet.page.Chunk;
import dev.pitwall.parquet.schema.Shape;
import dev.pitwall.parquet.schema.Shape.Leaf;
import dev.pitwall.source.ColumnStatistics;
import java.util.List;

/** A run of rows, with a chunk and its statistics for each leaf. */
public record RowGroup(long rowCount, List<Chunk> chunks, List<ColumnStatistics> statistics) {
    public Chunk chunk(Leaf leaf) {
        return chunks.get(leaf.index());
    }

    /** Nothing is known of lists and structs as a whole. */
    public ColumnStatistics statistics(Shape shape) {
        return shape instanceof Leaf leaf ? statistics.get(leaf.index()) : ColumnStatistics.UNKNOWN;
    }
}
