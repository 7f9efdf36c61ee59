package dev.pitwall.csv.layout;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.csv.text.Defect;
import dev.pitwall.csv.text.Dialect;
import dev.pitwall.csv.text.Fields;
import dev.pitwall.csv.text.Flaw;
import dev.pitwall.csv.text.RecordReader;
import dev.pitwall.csv.text.Records;
import dev.pitwall.csv.value.Conventions;
import dev.pitwall.csv.value.NullValues;
import dev.pitwall.csv.value.ValueParser;
import dev.pitwall.io.OpenFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The first rows of a stretch of a file, read in one dialect. */
record Sample(Dialect dialect, List<Row> rows, boolean complete) {
    private static final int MAX_ROWS = 200;
    private static final int MAX_COMMENTS = 10_000;
    private static final int MAX_BYTES = 1 << 20;
    private static final int MIN_ROWS = 4;
    private static final int RECORDS_IN_RUN = 64;

    /** Takes samples of one file. */
    static final class Taker implements AutoCloseable {
        private final OpenFile file;
        private final NullValues nullValues;
        private final RecordReader reader;
        private final ValueParser parser = new ValueParser(Conventions.NONE);

        Taker(OpenFile file, NullValues nullValues, MemoryBudget memory) {
            this.file = file;
            this.nullValues = nullValues;
            reader = new RecordReader(RECORDS_IN_RUN, memory);
        }

        Sample take(Dialect dialect, long start, long firstLine, long end) {
            List<Row> rows = new ArrayList<>();
            Records records = reader.records();
            boolean afterGap = false;
            int plainRows = 0;
            long bytes = 0;
            reader.open(file, dialect, start, end, end);
            while (plainRows < MAX_ROWS
                    && rows.size() - plainRows < MAX_COMMENTS
                    && (bytes < MAX_BYTES || plainRows < MIN_ROWS)
                    && bytes < 2L * RecordReader.MAX_RECORD_BYTES
                    && reader.next()) {
                reader.checkEncoding();
                for (int record = 0; record < records.count(); record++) {
                    boolean empty = records.isEmpty(record);
                    if (!empty) {
                        Row row = rowOf(records, record, dialect, firstLine, afterGap, end);
                        rows.add(row);
                        plainRows += row.startsWithHash() ? 0 : 1;
                        bytes += row.end() - row.offset();
                    }
                    afterGap = empty;
                }
            }
            return new Sample(dialect, rows, reader.offset() == end);
        }

        private Row rowOf(Records records, int record, Dialect dialect, long firstLine, boolean afterGap, long end) {
            List<Cell> cells = new ArrayList<>();
            for (int place = 0; place < records.fieldCount(record); place++) {
                long field = records.field(record, place);
                String text = records.unescapedText(field, dialect);
                cells.add(new Cell(text, kindOf(records.data(), field, text), Fields.isQuoted(field)));
            }
            Flaw flaw = records.flaw(record);
            return new Row(
                    records.offset(record),
                    firstLine + records.line(record),
                    Math.min(records.offset(record + 1), end),
                    firstLine + records.line(record + 1),
                    cells,
                    afterGap,
                    flaw,
                    flaw == null
                            ? null
                            : Defect.of(flaw, records, record, place -> String.valueOf(place + 1))
                                    .afterLines(firstLine));
        }

        private CellKind kindOf(byte[] data, long field, String text) {
            if (Fields.isBlank(data, field)) {
                return CellKind.BLANK;
            }
            if (nullValues.isNull(data, field) || NullValues.isCustomary(text)) {
                return CellKind.MISSING;
            }
            return CellKind.of(parser.classify(data, field));
        }

        @Override
        public void close() {
            reader.close();
        }
    }

    /** The rows that have a say in the table's shape: all but comments, unless every row looks like one. */
    List<Row> voters() {
        List<Row> plain = rows.stream().filter(row -> !row.startsWithHash()).toList();
        return plain.isEmpty() ? rows : plain;
    }

    /** The number of fields in the rows that hold most of the cells. */
    int usualWidth() {
        Map<Integer, Integer> cellsByWidth = new LinkedHashMap<>();
        voters().forEach(row -> cellsByWidth.merge(row.width(), row.width(), Integer::sum));
        return cellsByWidth.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    /** The same, less the columns at the end that none of those rows fills. */
    int filledWidth() {
        int width = usualWidth();
        return voters().stream()
                .filter(row -> row.width() == width)
                .mapToInt(Row::filledWidth)
                .max()
                .orElse(0);
    }

    /** Tells which rows have the table's shape, give or take delimiters at the end. */
    Predicate<Row> shape() {
        int width = usualWidth();
        int filled = filledWidth();
        return row -> row.width() >= filled && row.filledWidth() <= width;
    }
}
