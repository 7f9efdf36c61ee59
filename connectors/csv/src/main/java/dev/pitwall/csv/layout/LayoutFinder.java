package dev.pitwall.csv.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.csv.options.CsvOptions;
import dev.pitwall.csv.text.Defect;
import dev.pitwall.csv.text.Dialect;
import dev.pitwall.csv.text.Flaw;
import dev.pitwall.csv.text.Lines;
import dev.pitwall.csv.text.RecordReader;
import dev.pitwall.csv.text.TextFile;
import dev.pitwall.io.OpenFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Works out one file's layout, from the outside in: stated skips, the dialect, the header, the last row. */
final class LayoutFinder {
    private static final Pattern SEPARATOR_LINE =
            Pattern.compile("\"?sep=([\\p{Punct}\\t ])\"?[,;\\t]*(\\R|$)", Pattern.CASE_INSENSITIVE);
    private static final int MAX_FOOTER_LINES = 20;
    private static final int MAX_SEPARATOR_LINE_BYTES = 256;

    private final TextFile text;
    private final OpenFile file;
    private final CsvOptions options;
    private final Sample.Taker taker;
    private final long end;
    private final List<String> notes = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    LayoutFinder(TextFile text, OpenFile file, CsvOptions options, Sample.Taker taker) {
        this.text = text;
        this.file = file;
        this.options = options;
        this.taker = taker;
        end = startOfLast(options.skipFooterRows().orElse(0L), text.bytes().size());
    }

    Optional<FileLayout> find() {
        Sample sample = sniff();
        if (sample.rows().isEmpty()) {
            return Optional.empty();
        }
        TableFinder table = new TableFinder(text.name(), options, sample);
        int place = table.findStart();
        Row first = sample.rows().get(place);
        refuseUnreadable(sample.rows(), place);
        notePreamble(table, sample, place);

        boolean isHeader = table.isHeader(place);
        noteHeader(first, isHeader, isHeader && table.isPresumedHeader(place));
        if (isHeader && options.skipRowsAfterHeader().isEmpty()) {
            table.refuseSecondHeader(place);
        }
        long skipped = options.skipRowsAfterHeader().orElse(0L);
        if (skipped > 0 && !isHeader) {
            throw new Defect(
                            first.line(),
                            "skip_rows_after_header is set, but this row is no header",
                            "",
                            "Set header => TRUE, or use skip_rows.")
                    .in(text.name());
        }
        long start = isHeader ? Lines.skip(file, first.end(), end, skipped) : first.offset();
        List<Row> data =
                sample.rows().stream().filter(row -> row.offset() >= start).toList();

        int width = isHeader || !options.columns().isEmpty() ? widthOf(first, data) : first.width();
        boolean refusesRepeats = isHeader && options.header().isEmpty() && width > 1;
        return Optional.of(new FileLayout(
                text.bytes(),
                sample.dialect(),
                ColumnNames.of(text.name(), first, isHeader, width, options),
                refusesRepeats
                        ? first.cells().stream()
                                .limit(width)
                                .map(cell -> cell.text().getBytes(UTF_8))
                                .toList()
                        : List.of(),
                first.width() > width || hasTrailingDelimiters(data, width),
                start,
                isHeader ? first.nextLine() + skipped : first.line(),
                end,
                findFooter(sample, data, start, width),
                List.copyOf(notes),
                List.copyOf(warnings)));
    }

    private Sample sniff() {
        Optional<Character> announced = separatorLine();
        long skipped = Math.max(options.skipRows().orElse(0L), announced.isPresent() ? 1 : 0);
        long start = Lines.skip(file, text.start(), end, skipped);
        boolean tabLikely =
                options.namedTsv() || text.name().toLowerCase(Locale.ROOT).matches("(?s).*\\.(tsv|tab)");
        Sample sample = new DialectSniffer(options, dialect -> taker.take(dialect, start, skipped + 1, end))
                .sniff(options.delimiter().or(() -> announced), tabLikely);

        notes.add("Encoding: " + text.storedAs() + (text.start() > 0 ? ", with a byte-order mark" : ""));
        notes.add("Delimiter: " + Dialect.spell(sample.dialect().delimiter())
                + (announced.isPresent() && options.delimiter().isEmpty() ? ", from the sep= line" : ""));
        if (sample.dialect().padded() && options.trim().isEmpty()) {
            notes.add(
                    "Spaces around unquoted text are dropped, since one follows every delimiter; trim => FALSE keeps them");
        }
        return sample;
    }

    /** Excel's way to name the delimiter. */
    private Optional<Character> separatorLine() {
        byte[] head = file.read(text.start(), (int) Math.min(MAX_SEPARATOR_LINE_BYTES, end - text.start()));
        Matcher line = SEPARATOR_LINE.matcher(new String(head, UTF_8));
        return line.lookingAt()
                ? Optional.of(line.group(1).charAt(0))
                        .filter(named -> named != options.quote() && named != options.escape())
                : Optional.empty();
    }

    /** A title may have odd quotes, unless they swallow the lines below it. */
    private void refuseUnreadable(List<Row> rows, int first) {
        for (int place = 0; place <= first; place++) {
            Row row = rows.get(place);
            boolean harmless = place < first && row.flaw() == Flaw.TEXT_AFTER_QUOTE && row.nextLine() == row.line() + 1;
            if (row.defect() != null && !harmless) {
                throw row.defect().in(text.name());
            }
        }
        if (rows.get(first).width() > RecordReader.MAX_FIELDS) {
            throw Defect.tooManyFields(rows.get(first).line()).in(text.name());
        }
    }

    private void notePreamble(TableFinder table, Sample sample, int place) {
        if (place == 0) {
            return;
        }
        long lines = sample.rows().get(place).line() - 1;
        String skipped = "Skipped above the table: " + Defect.count(lines, "line") + ", from "
                + Defect.show(sample.rows().getFirst().firstFilled().text());
        notes.add(skipped);
        if (!table.isPlainPreamble(place)) {
            warnings.add(text.name() + ": " + skipped + ". Set skip_rows => " + lines
                    + " to confirm, or to another number.");
        }
    }

    private void noteHeader(Row first, boolean isHeader, boolean presumed) {
        String doubt =
                presumed ? ", presumed since no value tells it from data; header => FALSE reads it as a row" : "";
        notes.add(isHeader ? "Header: line " + first.line() + doubt : "Header: none");
    }

    /** Columns at the end with neither a name nor a value are what trailing delimiters leave. */
    private int widthOf(Row first, List<Row> data) {
        int width = Math.max(
                first.filledWidth(), Math.min(first.width(), options.columns().size()));
        for (Row row : data) {
            width = Math.max(width, Math.min(first.width(), row.filledWidth()));
        }
        return Math.max(width, 1);
    }

    /** Where the last column can be blank, one more blank field may as well come from a delimiter that lacks quotes. */
    private static boolean hasTrailingDelimiters(List<Row> data, int width) {
        return data.stream().anyMatch(row -> row.width() > width && row.filledWidth() <= width)
                && data.stream().noneMatch(row -> row.width() == width && row.filledWidth() < width);
    }

    private Optional<FileLayout.Footer> findFooter(Sample sample, List<Row> data, long start, int width) {
        if (options.skipFooterRows().equals(Optional.of(0L))) {
            return Optional.empty();
        }
        List<Row> tail = sample.complete()
                ? data
                : taker.take(sample.dialect(), Math.max(start, startOfLast(MAX_FOOTER_LINES, end)), 0, end)
                        .rows();
        Optional<FileLayout.Footer> footer = FooterFinder.find(data, tail, width, sample.complete());
        if (footer.isEmpty() || options.skipFooterRows().isEmpty()) {
            return footer;
        }
        warnings.add(text.name() + ": the row before the skipped footer may be "
                + footer.get().kind() + ". Set skip_footer_rows => "
                + (options.skipFooterRows().get() + footer.get().lines()) + " to drop it too.");
        return Optional.empty();
    }

    private long startOfLast(long lines, long limit) {
        return Lines.startOfLast(file, text.start(), limit, lines, FileLayout.delimiters(options));
    }
}
