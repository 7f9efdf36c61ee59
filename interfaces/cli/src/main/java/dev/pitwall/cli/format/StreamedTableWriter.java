package dev.pitwall.cli.format;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.vector.Batch;
import java.io.IOException;
import java.util.List;

/** A whole table for a pipe or a file. It is aligned a page at a time, and a later page widens columns if it must. */
final class StreamedTableWriter implements RowWriter {
    private static final int PAGE_BYTES = 1 << 20;

    /** One enormous value must not be paid for in spaces by every other row. */
    private static final int WIDEST_PADDING = 200;

    private final Cells page;
    private final Grid grid;
    private boolean begun;

    StreamedTableWriter(List<Field> columns, Output output) {
        page = new Cells(columns);
        grid = new Grid(page, new int[columns.size()], false, output);
    }

    @Override
    public void write(Batch batch) throws IOException {
        ColumnText[] columns = ColumnText.of(batch);
        for (int row = 0; row < batch.rowCount(); row++) {
            if (page.rowCount() > 0 && page.retainedBytes() >= PAGE_BYTES) {
                drawPage();
            }
            page.addRow(columns, row);
        }
    }

    @Override
    public List<String> finish() throws IOException {
        boolean hasRows = page.rowCount() > 0;
        drawPage();
        if (hasRows) {
            grid.drawRule();
        }
        return List.of();
    }

    private void drawPage() throws IOException {
        int[] widths = grid.widths();
        for (int column = 0; column < widths.length; column++) {
            int needed = Math.max(page.width(Cells.HEADINGS, column), page.widestValue(column));
            widths[column] = Math.clamp(needed, widths[column], WIDEST_PADDING);
        }
        if (!begun) {
            grid.drawHeadings();
            begun = true;
        }
        grid.drawValues();
        page.keepRows(0);
    }
}
