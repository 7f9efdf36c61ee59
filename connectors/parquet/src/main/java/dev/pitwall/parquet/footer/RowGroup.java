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

    /** The size of a column's pages, over all its leaves. */
    public long uncompressedBytes(Shape shape) {
        return switch (shape) {
            case Leaf leaf -> chunk(leaf).uncompressedBytes();
            case Shape.ListOf list -> uncompressedBytes(list.element());
            case Shape.Struct struct ->
                struct.fields().stream().mapToLong(this::uncompressedBytes).sum();
        };
    }

    /** Nothing is known of lists and structs as a whole. */
    public ColumnStatistics statistics(Shape shape) {
        return shape instanceof Leaf leaf ? statistics.get(leaf.index()) : ColumnStatistics.UNKNOWN;
    }
}
