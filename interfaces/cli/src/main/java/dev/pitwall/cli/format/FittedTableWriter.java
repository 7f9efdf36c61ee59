package dev.pitwall.cli.format;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.vector.Batch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A table for a person at a terminal: no longer than they would scroll, and no wider than the window. */
final class FittedTableWriter implements RowWriter {
    private static final int MOST_ROWS = 1000;
    private static final int MOST_BYTES = 16 << 20;
    private static final int SAMPLE_ROWS = 40;

    /** A result that is too wide is turned on its side, and so kept whole, if that takes no more lines than this. */
    private static final int MOST_RECORD_LINES = 40;

    private static final int NARROWEST_TEXT = 12;
    private static final int MOST_NAMES_IN_NOTE = 20;

    private final Cells cells;
    private final Output output;
    private final int screenWidth;
    private final List<String> notes = new ArrayList<>();
    private long rowCount;

    FittedTableWriter(List<Field> columns, Output output, int screenWidth) {
        cells = new Cells(columns);
        this.output = output;
        this.screenWidth = screenWidth;
    }

    @Override
    public void write(Batch batch) {
        rowCount += batch.rowCount();
        if (hasRoom()) {
            ColumnText[] columns = ColumnText.of(batch);
            for (int row = 0; row < batch.rowCount() && hasRoom(); row++) {
                cells.addRow(columns, row);
            }
        }
    }

    private boolean hasRoom() {
        return cells.rowCount() < MOST_ROWS && cells.retainedBytes() < MOST_BYTES;
    }

    @Override
    public List<String> finish() throws IOException {
        if (rowCount > cells.rowCount()) {
            cells.keepRows(Math.min(SAMPLE_ROWS, cells.rowCount()));
            notes.add(String.format(Locale.ROOT, "Showing the first %d of %,d rows.", cells.rowCount(), rowCount));
        }
        int[] widths = new int[cells.columnCount()];
        Arrays.setAll(widths, column -> Math.max(cells.width(Cells.HEADINGS, column), cells.widestValue(column)));
        if (lineWidth(widths) <= screenWidth) {
            drawGrid(widths);
        } else if (rowCount == 1 || (rowCount > 0 && rowCount * (widths.length + 1) <= MOST_RECORD_LINES)) {
            drawRecords();
        } else {
            drawGrid(narrowed(widths));
        }
        if (!notes.isEmpty()) {
            notes.add("The csv and jsonl formats, and a pipe, leave nothing out.");
        }
        return notes;
    }

    private void drawGrid(int[] widths) throws IOException {
        Grid grid = new Grid(cells, widths, true, output);
        grid.drawHeadings();
        grid.drawValues();
        if (rowCount > 0) {
            grid.drawRule();
        }
    }

    private void drawRecords() throws IOException {
        int nameWidth = IntStream.range(0, cells.columnCount())
                .map(column -> cells.width(Cells.HEADINGS, column))
                .max()
                .orElse(0);
        for (int row = 1; row <= cells.rowCount(); row++) {
            output.line("-- row " + row + " --");
            for (int column = 0; column < cells.columnCount(); column++) {
                String padding = " ".repeat(nameWidth - cells.width(Cells.HEADINGS, column));
                output.line(cells.text(Cells.HEADINGS, column) + padding + " | " + cells.text(row, column));
            }
        }
    }

    /** Keeps as many columns as fit at their narrowest, and then shares out the room that is left. */
    private int[] narrowed(int[] wanted) {
        int[] widths = new int[wanted.length];
        int room = screenWidth - 1;
        int count = 0;
        while (count < wanted.length && (count == 0 || narrowest(count, wanted) + Grid.COLUMN_FRAME <= room)) {
            widths[count] = narrowest(count, wanted);
            room -= widths[count++] + Grid.COLUMN_FRAME;
        }
        for (boolean grew = true; grew; ) {
            grew = false;
            for (int column = 0; column < count && room > 0; column++) {
                if (widths[column] < wanted[column]) {
                    widths[column]++;
                    room--;
                    grew = true;
                }
            }
        }
        noteHiddenColumns(count);
        return Arrays.copyOf(widths, count);
    }

    /** Part of a number or a date would mislead, so only text and headings are ever cut. */
    private int narrowest(int column, int[] wanted) {
        int uncuttable = cells.isFreeText(column) ? 0 : cells.widestValue(column);
        return Math.max(uncuttable, Math.min(wanted[column], NARROWEST_TEXT));
    }

    private void noteHiddenColumns(int shownCount) {
        int hiddenCount = cells.columnCount() - shownCount;
        if (hiddenCount > 0) {
            String names = IntStream.range(shownCount, cells.columnCount())
                    .limit(MOST_NAMES_IN_NOTE)
                    .mapToObj(column -> cells.text(Cells.HEADINGS, column))
                    .collect(Collectors.joining(", "));
            String others =
                    hiddenCount > MOST_NAMES_IN_NOTE ? " and " + (hiddenCount - MOST_NAMES_IN_NOTE) + " more" : "";
            notes.add("No room for " + names + others + ".");
        }
    }

    private static long lineWidth(int[] widths) {
        return 1 + Arrays.stream(widths).asLongStream().sum() + (long) Grid.COLUMN_FRAME * widths.length;
    }
}
