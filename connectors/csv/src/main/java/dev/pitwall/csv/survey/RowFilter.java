package dev.pitwall.csv.survey;

import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.csv.layout.FileLayout;
import dev.pitwall.csv.text.Defect;
import dev.pitwall.csv.text.Dialect;
import dev.pitwall.csv.text.Fields;
import dev.pitwall.csv.text.Flaw;
import dev.pitwall.csv.text.Records;
import dev.pitwall.csv.value.NullValues;
import dev.pitwall.csv.value.Traits;
import dev.pitwall.csv.value.ValueParser;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks the table's rows from a run of records. The survey and the scan both use it, so they agree on what a row is. */
public final class RowFilter {
    private record Check(int column, ScalarType type, ValueParser parser) {}

    private final NullValues nullValues;
    private final List<Check> checks = new ArrayList<>();
    private final List<BadRow> badRows = new ArrayList<>();
    private final int[] records;
    private final int[] firstFields;

    public RowFilter(TableShape shape, int maxRecords) {
        nullValues = new NullValues(shape.options().nullValues());
        records = new int[maxRecords];
        firstFields = new int[maxRecords];
        for (int column = 0; column < shape.names().size(); column++) {
            ScalarType type = shape.declared().get(column).orElse(ScalarType.STRING);
            if (type != ScalarType.STRING) {
                checks.add(new Check(column, type, new ValueParser(shape.conventions(column))));
            }
        }
    }

    /**
     * Returns the number of rows.
     *
     * @param strict false if the records are known to hold no bad row, which spares the dearer checks
     */
    public int filter(Records run, TableShape.Member member, boolean strict) {
        badRows.clear();
        FileLayout layout = member.layout();
        long footerOffset = layout.footerOffset();
        int count = 0;
        for (int record = 0; record < run.count(); record++) {
            if (run.isEmpty(record)) {
                continue;
            }
            Flaw flaw = run.flaw(record);
            Defect defect = null;
            if (flaw != null) {
                defect = Defect.of(
                        flaw,
                        run,
                        record,
                        place -> place < layout.width() ? layout.names().get(place) : String.valueOf(place + 1));
            } else if (run.offset(record) >= footerOffset) {
                defect = layout.footer().orElseThrow().defect(run.line(record));
            } else if (!layout.hasShape(run, record)) {
                defect = wrongWidth(run, record, layout);
            } else if (strict) {
                defect = repeatsHeader(run, record, layout.header())
                        ? repeatedHeader(run, record)
                        : checkTypes(run, record, member);
            }
            if (defect == null) {
                records[count] = record;
                firstFields[count++] = run.firstField(record);
            } else {
                boolean rejectable = flaw == null || flaw == Flaw.TEXT_AFTER_QUOTE;
                badRows.add(new BadRow(defect, run.offset(record), run.rawText(record), rejectable));
            }
        }
        return count;
    }

    /** For each row, where its fields start in {@link Records#fields}. */
    public int[] firstFields() {
        return firstFields;
    }

    /** Those of the last run, in order. */
    public List<BadRow> badRows() {
        return badRows;
    }

    int record(int row) {
        return records[row];
    }

    private static boolean repeatsHeader(Records run, int record, List<byte[]> header) {
        for (int place = 0; place < header.size(); place++) {
            if (!Fields.holds(run.data(), run.field(record, place), header.get(place))) {
                return false;
            }
        }
        return !header.isEmpty();
    }

    private @Nullable Defect checkTypes(Records run, int record, TableShape.Member member) {
        for (int i = 0; i < checks.size(); i++) {
            Check check = checks.get(i);
            int place = member.places()[check.column()];
            long field = run.field(record, place);
            if (!nullValues.isNull(run.data(), field) && !check.parser().parse(check.type(), run.data(), field)) {
                return badValue(run.line(record), member.layout().names().get(place), run.text(field), check);
            }
        }
        return null;
    }

    private static Defect badValue(long line, String column, String value, Check check) {
        int traits = check.parser().classify(value);
        String hint = "Correct the value, or declare another type.";
        if (NullValues.isCustomary(value)) {
            hint = NullValues.hint(value);
        } else if (check.type() == ScalarType.TIMESTAMP && Traits.has(traits, Traits.DATE | Traits.DATETIME)) {
            hint = "It has no offset. Say where it was written, as in time_zone => 'UTC', or declare a DATETIME.";
        }
        boolean inexact = Traits.has(traits, Traits.NUMBER)
                && (check.type() == ScalarType.INT64 || check.type().layout() == Layout.DECIMAL);
        return new Defect(
                line,
                Defect.show(value) + " in column " + column + " is not a valid " + check.type(),
                inexact ? "The type cannot hold it exactly, and no value is rounded." : "",
                hint);
    }

    private static Defect wrongWidth(Records run, int record, FileLayout layout) {
        int count = run.fieldCount(record);
        String summary = "the row has " + Defect.count(count, "field") + ", but the table has "
                + Defect.count(layout.width(), "column");
        String row = "The row is " + Defect.show(run.rawText(record));
        if (count < layout.width()) {
            String truncated = run.offset(record + 1) > layout.end()
                    ? " The file ends there with no line end, so it may be truncated."
                    : "";
            return new Defect(
                    run.line(record),
                    summary,
                    row + ", and stops before column " + layout.names().get(count) + "." + truncated,
                    "Complete the row, or quote a value that holds a line break.");
        }
        return new Defect(
                run.line(record),
                summary,
                row + ", and has " + Defect.show(run.text(run.field(record, layout.width())))
                        + " after its last column, " + layout.names().getLast() + ".",
                "Quote values that hold the delimiter "
                        + Dialect.spell(layout.dialect().delimiter())
                        + ", or set delimiter or skip_rows if the table was misjudged.");
    }

    private static Defect repeatedHeader(Records run, int record) {
        return new Defect(
                run.line(record),
                "the row repeats the header",
                "The file seems to be several files joined end to end.",
                "Read the parts with a glob, or set header => TRUE if the row is data.");
    }
}
