package dev.pitwall.csv.layout;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.csv.options.CsvOptions;
import dev.pitwall.csv.text.Defect;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds where the table starts among a file's first rows, and whether that row is a header. */
final class TableFinder {
    private static final int MAX_ROWS_TO_SECOND_HEADER = 20;
    private static final Pattern UNIT = Pattern.compile("\\D*|[\\[(].*[\\])]");

    private final String file;
    private final CsvOptions options;
    private final List<Row> rows;
    private final Predicate<Row> shape;
    private final int filledWidth;

    TableFinder(String file, CsvOptions options, Sample sample) {
        this.file = file;
        this.options = options;
        rows = sample.rows();
        shape = sample.shape();
        filledWidth = sample.filledWidth();
    }

    /** The place of the table's first row. Rows above it are skipped only if they are clearly no part of the table. */
    int findStart() {
        if (options.skipRows().isPresent()) {
            return 0;
        }
        int afterComments = 0;
        while (afterComments < rows.size() - 1 && isComment(afterComments)) {
            afterComments++;
        }
        int start = afterComments;
        while (start < rows.size() && (!shape.test(rows.get(start)) || isSparse(rows.get(start)) || isComment(start))) {
            start++;
        }
        boolean skippable = start > afterComments
                && start < rows.size()
                && options.header().orElse(true)
                && isPreamble(rows.subList(afterComments, start), start);
        return skippable ? start : afterComments;
    }

    /** Whether the rows above the table are plainly comments or titles, so that skipping them needs no warning. */
    boolean isPlainPreamble(int start) {
        boolean setApart = rows.get(start).afterGap() || contrast(start).verdict() == Contrast.Verdict.HEADER;
        return rows.subList(0, start).stream()
                .allMatch(row -> row.startsWithHash()
                        ? setApart || row.filledCount() == 1 || !shape.test(row)
                        : setApart && row.filledCount() <= 1);
    }

    boolean isHeader(int start) {
        if (options.header().isPresent()) {
            return options.header().get();
        }
        Row row = rows.get(start);
        if (!options.columns().isEmpty()) {
            Set<String> names = new HashSet<>();
            row.cells().forEach(cell -> names.add(cell.text().strip().toLowerCase(Locale.ROOT)));
            if (options.columns().stream()
                    .anyMatch(column -> names.contains(column.name().toLowerCase(Locale.ROOT)))) {
                return true;
            }
            if (options.columns().size() >= row.filledWidth()) {
                refuseOtherNames(start);
                return false;
            }
        }
        Contrast contrast = contrast(start);
        if (contrast.verdict() == Contrast.Verdict.UNCLEAR) {
            throw unclearHeader(row, contrast);
        }
        return contrast.verdict() != Contrast.Verdict.DATA;
    }

    boolean isPresumedHeader(int start) {
        return options.header().isEmpty()
                && options.columns().isEmpty()
                && contrast(start).verdict() == Contrast.Verdict.PRESUMED_HEADER;
    }

    /** Fails if a row of units, or the real header, seems to stand below the row that was taken for the header. */
    void refuseSecondHeader(int header) {
        int last = options.skipRows().isPresent() ? header + 1 : header + MAX_ROWS_TO_SECOND_HEADER;
        for (int place = header + 1; place <= last && place < rows.size(); place++) {
            Row row = rows.get(place);
            boolean adjacent = place == header + 1;
            if ((adjacent || row.afterGap()) && shape.test(row) && isSecondHeader(place, header)) {
                String ifAdjacent = "Set skip_rows_after_header => "
                        + (row.nextLine() - rows.get(header).nextLine()) + " to drop it, or to 0 if it is data.";
                throw new Defect(
                                row.line(),
                                "the row that has "
                                        + Defect.show(row.firstFilled().text())
                                        + " may be a second header or a row of units",
                                "Line " + rows.get(header).line() + " was taken for the header, but this row too has"
                                        + " only words above the values of the rows below.",
                                "If it is the header, set skip_rows => " + (row.line() - 1) + ". "
                                        + (adjacent ? ifAdjacent : "If it is data, set skip_rows_after_header => 0."))
                        .in(file);
            }
        }
    }

    private boolean isSecondHeader(int place, int header) {
        Row row = rows.get(place);
        Contrast contrast = contrast(place);
        List<String> words = contrast.labels().stream()
                .map(label -> row.cell(label).text().strip())
                .toList();
        if (filledWidth == 1 && words.isEmpty()) {
            // In one column of text, only the gap below a phrase tells of a title.
            return place == header + 1
                    && row.afterGap()
                    && !row.cell(0).kind().isTyped()
                    && wordsIn(rows.get(header)) > 1
                    && options.skipRows().isEmpty();
        }
        if (place == header + 1 && filledWidth > 1 && isUnitsWithDashes(row, contrast)) {
            return true;
        }
        if (words.isEmpty() || !contrast.matches().isEmpty() || !words.stream().allMatch(UNIT.asMatchPredicate())) {
            return false;
        }
        if (place > header + 1 || row.afterGap()) {
            return row.filledCount() == filledWidth;
        }
        return Set.copyOf(words).size() > 1
                || (row.filledCount() == words.size() && filledWidth > 1)
                || rows.get(header).filledCount() < row.filledCount();
    }

    /** A row of units marks a quantity that has none with a dash, which elsewhere is a missing value. */
    private static boolean isUnitsWithDashes(Row row, Contrast contrast) {
        long dashes = row.cells().stream()
                .filter(cell -> cell.text().strip().equals("-"))
                .count();
        long units = contrast.labels().stream()
                .map(label -> row.cell(label).text().strip())
                .filter(UNIT.asMatchPredicate())
                .count();
        return dashes > 0 && !contrast.gaps().isEmpty() && dashes + units == row.filledCount();
    }

    private boolean isComment(int place) {
        Row row = rows.get(place);
        if (!row.startsWithHash() || !shape.test(row) || row.defect() != null) {
            return row.startsWithHash();
        }
        // It has the table's shape, so it is a comment only if a header follows.
        int next = place + 1;
        while (next < rows.size() && rows.get(next).startsWithHash()) {
            next++;
        }
        if (next == rows.size()) {
            return false;
        }
        if (row.cell(0).text().matches("(?s)#[# ].*")) {
            return next > place + 1 || filledWidth == 1 || contrast(next).verdict() != Contrast.Verdict.DATA;
        }
        return next == place + 1 && contrast(next).verdict() == Contrast.Verdict.HEADER;
    }

    /** As a title is when a spreadsheet pads it with delimiters. */
    private boolean isSparse(Row row) {
        return 2 * row.filledCount() <= filledWidth
                && (filledWidth > 2 || !row.cell(0).isBlank());
    }

    private boolean isPreamble(List<Row> above, int start) {
        Row header = rows.get(start);
        Contrast.Verdict verdict = contrast(start).verdict();
        boolean titlesOnly = above.stream().allMatch(row -> row.filledCount() <= 1 || row.startsWithHash());
        if (verdict == Contrast.Verdict.DATA || verdict == Contrast.Verdict.UNCLEAR) {
            return titlesOnly
                    && header.afterGap()
                    && filledWidth > 1
                    && above.stream().noneMatch(row -> row.firstFilled().kind().isTyped());
        }
        if (titlesOnly) {
            if (verdict == Contrast.Verdict.PRESUMED_HEADER && !header.afterGap()) {
                refuseShortTitle(above.getFirst(), header);
            }
            return true;
        }
        boolean labelled = above.stream()
                .noneMatch(
                        row -> row.filledCount() > 1 && row.firstFilled().kind().isTyped());
        boolean anotherTable = above.size() > 2
                && new Contrast(above.getFirst(), above.subList(1, above.size())).verdict() == Contrast.Verdict.HEADER
                && above.stream()
                        .allMatch(row -> row.filledWidth() == above.getFirst().filledWidth());
        boolean narrower = above.stream().allMatch(row -> row.filledCount() < header.filledCount());
        boolean setApart = header.afterGap() || (verdict == Contrast.Verdict.HEADER && narrower);
        return labelled && !anotherTable && setApart && !beneath(start).isEmpty();
    }

    /** "Name" above "Smith, Ann" is as likely the header of one column as a title above two. */
    private void refuseShortTitle(Row title, Row next) {
        if (title.width() == 1 && next.width() == 2 && wordsIn(title) == 1) {
            throw new Defect(
                            title.line(),
                            Defect.show(title.cell(0).text()) + " may be a title, or the header of a single column",
                            "It is one field, and the rows below are two fields of text.",
                            "Set skip_rows => " + (next.line() - 1) + " if it is a title. If the file has one column,"
                                    + " name a delimiter that it does not hold, as in delimiter => '\\t'.")
                    .in(file);
        }
    }

    private void refuseOtherNames(int start) {
        if (contrast(start).verdict() == Contrast.Verdict.HEADER) {
            Row row = rows.get(start);
            throw new Defect(
                            row.line(),
                            "the row that has " + Defect.show(row.firstFilled().text())
                                    + " looks like a header, but has no name from the option columns",
                            "",
                            "Use the header's names, or set header => TRUE to replace them or header => FALSE if the row is data.")
                    .in(file);
        }
    }

    private SqlException unclearHeader(Row row, Contrast contrast) {
        int place = Stream.of(contrast.matches(), contrast.gaps())
                .flatMap(List::stream)
                .findFirst()
                .orElse(0);
        return new Defect(
                        row.line(),
                        "cannot tell whether this row is a header or data",
                        "It differs from the rows below, but column " + (place + 1) + " has "
                                + Defect.show(row.cell(place).text()) + ", which could be a value.",
                        "Set header => TRUE or header => FALSE.")
                .in(file);
    }

    private static int wordsIn(Row title) {
        return title.cell(0).text().strip().split("\\s+", -1).length;
    }

    private Contrast contrast(int place) {
        return new Contrast(rows.get(place), beneath(place));
    }

    private List<Row> beneath(int place) {
        return rows.subList(place + 1, rows.size()).stream().filter(shape).toList();
    }
}
