package dev.pitwall.csv.layout;

import dev.pitwall.csv.text.Defect;
import dev.pitwall.csv.text.Flaw;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sampled record that is not empty.
 *
 * @param end where the next record starts, on {@code nextLine}
 * @param afterGap whether an empty row stands above it
 * @param defect describes {@code flaw}
 */
record Row(
        long offset,
        long line,
        long end,
        long nextLine,
        List<Cell> cells,
        boolean afterGap,
        @Nullable Flaw flaw,
        @Nullable Defect defect) {
    int width() {
        return cells.size();
    }

    Cell cell(int place) {
        return place < cells.size() ? cells.get(place) : Cell.ABSENT;
    }

    /** The width without blank cells at the end. */
    int filledWidth() {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isBlank()) {
            width--;
        }
        return width;
    }

    int filledCount() {
        return (int) cells.stream().filter(cell -> !cell.isBlank()).count();
    }

    Cell firstFilled() {
        return cells.stream().filter(cell -> !cell.isBlank()).findFirst().orElse(Cell.ABSENT);
    }

    /** A comment, unless the row turns out to belong to the table, as a colour or a column named # does. */
    boolean startsWithHash() {
        return !cell(0).quoted() && cell(0).text().startsWith("#");
    }
}
