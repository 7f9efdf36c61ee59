package dev.pitwall.cli.format;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import java.util.Arrays;
import java.util.List;

/** The text of some rows of a table, safe to show and measured, held until the columns' widths are known. */
final class Cells {
    /** The row that holds the headings. The values follow it. */
    static final int HEADINGS = 0;

    private static final int FIRST_CAPACITY = 256;

    private final int columnCount;
    private final boolean[] isNumber;
    private final boolean[] isFreeText;
    private final TextBuffer text = new TextBuffer();

    /** Cell {@code i}, counted along the rows, runs from {@code bounds[i]} to {@code bounds[i + 1]}. */
    private int[] bounds = new int[FIRST_CAPACITY];

    private int[] widths = new int[FIRST_CAPACITY];
    private int cellCount;
    private int rowCount;

    Cells(List<Field> columns) {
        columnCount = columns.size();
        isNumber = new boolean[columnCount];
        isFreeText = new boolean[columnCount];
        List<String> headings = ColumnNames.headings(columns);
        for (int column = 0; column < columnCount; column++) {
            Type type = columns.get(column).type();
            isNumber[column] = type == ScalarType.INT64 || ScalarType.isFloat(type) || type.layout() == Layout.DECIMAL;
            isFreeText[column] = PlainValues.isFreeText(type);
            text.append(headings.get(column));
            endCell(true);
        }
    }

    int columnCount() {
        return columnCount;
    }

    /** The rows of values, which are numbered from 1. */
    int rowCount() {
        return rowCount;
    }

    long retainedBytes() {
        return text.length() + 2L * Integer.BYTES * cellCount;
    }

    boolean isNumber(int column) {
        return isNumber[column];
    }

    boolean isFreeText(int column) {
        return isFreeText[column];
    }

    void addRow(ColumnText[] columns, int row) {
        for (int column = 0; column < columnCount; column++) {
            if (!columns[column].write(row, text)) {
                text.append("NULL");
            }
            endCell(isFreeText[column]);
        }
        rowCount++;
    }

    void keepRows(int count) {
        rowCount = count;
        cellCount = (count + 1) * columnCount;
        text.truncate(bounds[cellCount]);
    }

    int width(int row, int column) {
        return widths[row * columnCount + column];
    }

    /** The greatest width among a column's values, without its heading. */
    int widestValue(int column) {
        int widest = 0;
        for (int row = 1; row <= rowCount; row++) {
            widest = Math.max(widest, width(row, column));
        }
        return widest;
    }

    String text(int row, int column) {
        int cell = row * columnCount + column;
        return text.substring(bounds[cell], bounds[cell + 1]);
    }

    void copy(int row, int column, TextBuffer out) {
        int cell = row * columnCount + column;
        out.append(text.bytes(), bounds[cell], bounds[cell + 1]);
    }

    private void endCell(boolean mayHoldAnything) {
        int start = bounds[cellCount];
        int width = text.length() - start;
        if (mayHoldAnything && !isPrintableAscii(text.bytes(), start, text.length())) {
            String safe = DisplayText.safeLine(text.substring(start, text.length()));
            text.truncate(start);
            text.append(safe);
            width = DisplayText.width(safe);
        }
        if (cellCount + 1 == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * bounds.length);
            widths = Arrays.copyOf(widths, bounds.length);
        }
        widths[cellCount++] = width;
        bounds[cellCount] = text.length();
    }

    private static boolean isPrintableAscii(byte[] bytes, int start, int end) {
        for (int i = start; i < end; i++) {
            if (bytes[i] < ' ' || bytes[i] > '~') {
                return false;
            }
        }
        return true;
    }
}
