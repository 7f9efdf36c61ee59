package dev.pitwall.cli.format;

import java.io.IOException;

/**
 * Draws cells between rules.
 *
 * @param widths of the columns to draw, which are the first ones
 * @param shortens whether a cell that is too wide is cut, rather than left to push its row out
 */
record Grid(Cells cells, int[] widths, boolean shortens, Output output) {
    /** The bar and two spaces that come with each column. A line has one more bar. */
    static final int COLUMN_FRAME = 3;

    void drawHeadings() throws IOException {
        drawRule();
        drawRow(Cells.HEADINGS);
        drawRule();
    }

    void drawValues() throws IOException {
        for (int row = 1; row <= cells.rowCount(); row++) {
            drawRow(row);
        }
    }

    void drawRule() throws IOException {
        for (int width : widths) {
            output.text().append('+');
            output.text().repeat('-', width + 2);
        }
        output.line("+");
    }

    private void drawRow(int row) throws IOException {
        TextBuffer text = output.text();
        for (int column = 0; column < widths.length; column++) {
            text.append('|');
            int spare = widths[column] - cells.width(row, column);
            if (spare < 0 && shortens) {
                String start = DisplayText.shorten(cells.text(row, column), widths[column]);
                text.append(" " + start + " ".repeat(1 + widths[column] - DisplayText.width(start)));
            } else {
                int padding = Math.max(0, spare);
                int before = cells.isNumber(column) ? padding : 0;
                text.repeat(' ', 1 + before);
                cells.copy(row, column, text);
                text.repeat(' ', 1 + padding - before);
            }
        }
        text.append('|');
        output.endLine();
    }
}
