package dev.pitwall.kernel.expression;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A batch that filters narrow down, and whose columns are read only when needed, for the rows then left. */
public final class LazyBatch {
    /** Reads some rows of a column. It is asked once for each column, and {@code rows} stays unchanged. */
    public interface Loader {
        Vector read(int column, int[] rows, int count);
    }

    private final Loader loader;
    private final @Nullable Vector[] columns;
    /** For each column, how many narrowings its vector has had applied. */
    private final int[] versions;

    private final List<int[]> narrowings = new ArrayList<>();
    private int[] rows;
    private int count;

    public LazyBatch(int columnCount, int rowCount, Loader loader) {
        this.loader = loader;
        this.columns = new Vector[columnCount];
        this.versions = new int[columnCount];
        this.rows = Rows.identity(rowCount);
        this.count = rowCount;
    }

    public static LazyBatch of(Batch batch) {
        return new LazyBatch(
                batch.columns().size(),
                batch.rowCount(),
                (column, rows, count) -> count == batch.rowCount()
                        ? batch.column(column)
                        : batch.column(column).select(rows, count));
    }

    /** The rows that are left, by their places in the whole batch. */
    public int[] rows() {
        return rows;
    }

    public int count() {
        return count;
    }

    /** Keeps the given ones of the rows that are left. {@code kept} is borrowed for as long as this batch is used. */
    void narrow(int[] kept, int keptCount) {
        if (keptCount < count) {
            rows = narrowings.isEmpty() ? kept : Rows.gather(rows, kept, keptCount);
            narrowings.add(kept);
            count = keptCount;
        }
    }

    /** The given columns of the rows that are left, of which there must be some. */
    public Batch read(int[] wanted) {
        List<Vector> vectors = new ArrayList<>(wanted.length);
        for (int column : wanted) {
            Vector vector = columns[column];
            if (vector == null) {
                vector = loader.read(column, rows, count);
            } else if (versions[column] < narrowings.size()) {
                vector = vector.select(keptSince(versions[column]), count);
            }
            columns[column] = vector;
            versions[column] = narrowings.size();
            vectors.add(vector);
        }
        return new Batch(vectors, count);
    }

    /** Where the rows that are left stood after an earlier number of narrowings. */
    private int[] keptSince(int version) {
        if (version == 0) {
            return rows;
        }
        int[] kept = narrowings.getLast();
        for (int earlier = narrowings.size() - 2; earlier >= version; earlier--) {
            kept = Rows.gather(narrowings.get(earlier), kept, count);
        }
        return kept;
    }
}
