package dev.pitwall.csv.layout;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.csv.options.CsvOptions;
import dev.pitwall.csv.text.Defect;
import dev.pitwall.csv.text.Dialect;
import dev.pitwall.csv.text.Fields;
import dev.pitwall.csv.text.Records;
import dev.pitwall.csv.text.TextFile;
import dev.pitwall.csv.value.NullValues;
import dev.pitwall.io.InputFile;
import dev.pitwall.io.OpenFile;
import java.util.List;
import java.util.Optional;

/**
 * Where a file's rows are and how they are cut.
 *
 * @param names one for each column, in the file's order
 * @param header the header's own words, if a row that repeats them is to be refused; otherwise empty
 * @param trailingDelimiters whether a row may have blank fields after its last column
 * @param start the offset of the first row of data, which is on {@code firstLine}
 * @param end the offset after the last
 * @param footer last rows that seem to be no data
 * @param notes what was inferred, for DESCRIBE
 * @param warnings what was assumed on weaker evidence
 */
public record FileLayout(
        InputFile file,
        Dialect dialect,
        List<String> names,
        List<byte[]> header,
        boolean trailingDelimiters,
        long start,
        long firstLine,
        long end,
        Optional<Footer> footer,
        List<String> notes,
        List<String> warnings) {
    /** @param lines how many that are not empty stand from {@code offset} on */
    public record Footer(long offset, long lines, String kind, String reason) {
        public Defect defect(long line) {
            return new Defect(
                    line,
                    "the row may be " + kind,
                    reason,
                    "Set skip_footer_rows => " + lines + " to drop it, or skip_footer_rows => 0 if it is data.");
        }
    }

    /** Empty for a file that has nothing but empty lines. */
    public static Optional<FileLayout> of(TextFile text, CsvOptions options, MemoryBudget memory) {
        try (OpenFile file = text.bytes().open();
                Sample.Taker taker = new Sample.Taker(file, new NullValues(options.nullValues()), memory)) {
            return new LayoutFinder(text, file, options, taker).find();
        }
    }

    public int width() {
        return names.size();
    }

    /** Past the end if there is no footer. */
    public long footerOffset() {
        return footer.map(Footer::offset).orElse(Long.MAX_VALUE);
    }

    public boolean hasShape(Records records, int record) {
        int count = records.fieldCount(record);
        if (count <= width() || !trailingDelimiters) {
            return count == width();
        }
        for (int place = width(); place < count; place++) {
            if (!Fields.isBlank(records.data(), records.field(record, place))) {
                return false;
            }
        }
        return true;
    }

    /** What counts as blank in a footer's lines, beside spaces. */
    public static String delimiters(CsvOptions options) {
        return options.delimiter().map(String::valueOf).orElse(DialectSniffer.DELIMITERS);
    }
}
