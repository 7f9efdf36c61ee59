package dev.pitwall.parquet.column;

import dev.pitwall.core.vector.Vector;
import dev.pitwall.parquet.encoding.Buffers;
import dev.pitwall.parquet.encoding.Picks;
import dev.pitwall.parquet.footer.RowGroup;
import dev.pitwall.parquet.schema.Shape.Leaf;
import java.util.Arrays;

/** A column that is one leaf. Each entry is a row, and its definition level is one bit: whether it has a value. */
final class FlatReader implements ColumnReader {
    private final int presentLevel;
    private final LeafValues values;
    private final Workspace workspace;
    private final Buffers buffers;
    private boolean[] nulls = {};
    private boolean hasNull;

    // Rows of the row group: the one at which the decoders stand, and the first of the next page.
    private long position;
    private long pageEnd;

    FlatReader(Leaf leaf, Workspace workspace, Buffers buffers) {
        this.presentLevel = leaf.levels().present();
        this.values = new LeafValues(leaf, workspace, buffers);
        this.workspace = workspace;
        this.buffers = buffers;
    }

    @Override
    public void open(RowGroup rowGroup) {
        values.open(rowGroup);
        position = 0;
        pageEnd = 0;
    }

    @Override
    public Vector read(long batchStart, int[] rows, int count) {
        values.startBatch();
        hasNull = false;
        for (int from = 0; from < count; ) {
            seek(batchStart + rows[from]);
            int to = count;
            if (batchStart + rows[count - 1] >= pageEnd) {
                int found = Arrays.binarySearch(rows, from, count, (int) (pageEnd - batchStart));
                to = found >= 0 ? found : -found - 1;
            }
            Picks picks = new Picks(rows, from, to - from, rows[from]);
            if (values.page().definitions().skipRunOf(presentLevel, picks.span())) {
                values.take(picks);
            } else {
                takeAmongNulls(picks, count);
            }
            position += picks.span();
            from = to;
        }
        return values.finishBatch(hasNull ? nulls : null, count);
    }

    private void seek(long row) {
        if (row >= pageEnd) {
            while (row >= pageEnd) {
                position = pageEnd;
                pageEnd += values.pages().next();
            }
            values.loadPage();
        }
        int skipped = (int) (row - position);
        values.skip(presentLevel == 0 ? skipped : values.page().definitions().skipCountingOnes(skipped));
        position = row;
    }

    private void takeAmongNulls(Picks picks, int batchCount) {
        int span = picks.span();
        int[] levels = workspace.levels;
        values.page().definitions().read(levels, 0, span);
        int[] places = workspace.valuePlaces;
        int total = 0;
        for (int i = 0; i < span; i++) {
            places[i] = total;
            total += levels[i];
        }
        if (!hasNull) {
            nulls = buffers.fit(nulls, batchCount);
            Arrays.fill(nulls, 0, batchCount, false);
        }
        // From each row's place among the values to the places of the wanted ones, in the same array.
        int found = 0;
        for (int i = 0; i < picks.count(); i++) {
            int row = picks.place(i);
            nulls[picks.from() + i] = levels[row] == 0;
            places[found] = places[row];
            found += levels[row];
        }
        hasNull |= found < picks.count();
        values.takeAmong(total, places, found);
    }
}
