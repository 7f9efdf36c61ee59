package dev.pitwall.csv.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** How a row differs from the rows beneath it, which is what marks a header. */
final class Contrast {
    enum Verdict {
        /** It has words where the rows beneath have numbers, dates or truth values. */
        HEADER,
        /** Nothing tells it from data, as in a table of text alone. Most files have a header. */
        PRESUMED_HEADER,
        DATA,
        UNCLEAR
    }

    private static final Pattern YEAR = Pattern.compile("(19|20)\\d\\d");

    private final Row row;
    private final List<Row> beneath;
    private final List<Integer> labels = new ArrayList<>();
    private final List<Integer> matches = new ArrayList<>();
    private final List<Integer> gaps = new ArrayList<>();

    Contrast(Row row, List<Row> beneath) {
        this.row = row;
        this.beneath = beneath;
        for (int place = 0; place < row.width(); place++) {
            int[] counts = new int[CellKind.values().length];
            for (Row other : beneath) {
                counts[other.cell(place).kind().ordinal()]++;
            }
            int typed = counts[CellKind.NUMBER.ordinal()]
                    + counts[CellKind.TEMPORAL.ordinal()]
                    + counts[CellKind.BOOL.ordinal()];
            CellKind kind = row.cell(place).kind();
            if (kind.isTyped() && (beneath.isEmpty() || counts[kind.ordinal()] > 0)) {
                matches.add(place);
            } else if (typed > counts[CellKind.TEXT.ordinal()]) {
                (kind == CellKind.BLANK || kind == CellKind.MISSING ? gaps : labels).add(place);
            }
        }
    }

    /** The places where the row has something else than the typed values beneath it. */
    List<Integer> labels() {
        return labels;
    }

    /** The places where the row has a typed value like those beneath it. */
    List<Integer> matches() {
        return matches;
    }

    /** The places where the row has no value above typed ones. */
    List<Integer> gaps() {
        return gaps;
    }

    Verdict verdict() {
        if (matches.isEmpty()) {
            if (!labels.isEmpty()) {
                return Verdict.HEADER;
            }
            // Data frames leave the name of their first column, the index, blank.
            boolean onlyIndex = gaps.equals(List.of(0)) && row.cell(0).isBlank();
            return gaps.isEmpty() || onlyIndex ? Verdict.PRESUMED_HEADER : Verdict.UNCLEAR;
        }
        if (matches.stream().allMatch(this::isYearAboveOtherNumbers)) {
            return matches.size() > 1 || !labels.isEmpty() ? Verdict.HEADER : Verdict.UNCLEAR;
        }
        if (numbersItsColumns()) {
            return Verdict.HEADER;
        }
        return labels.isEmpty() ? Verdict.DATA : Verdict.UNCLEAR;
    }

    private boolean isYearAboveOtherNumbers(int place) {
        long years = beneath.stream().filter(other -> isYear(other.cell(place))).count();
        return isYear(row.cell(place)) && 2 * years < beneath.size();
    }

    private static boolean isYear(Cell cell) {
        return YEAR.matcher(cell.text().strip()).matches();
    }

    /** As a data frame with no column names is written: a blank, then 0, 1, 2. */
    private boolean numbersItsColumns() {
        return row.cell(0).isBlank()
                && row.width() > 2
                && IntStream.range(1, row.width())
                        .allMatch(place -> row.cell(place).text().equals(String.valueOf(place - 1)));
    }
}
