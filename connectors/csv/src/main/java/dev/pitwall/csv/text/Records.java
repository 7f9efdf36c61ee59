package dev.pitwall.csv.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A run of records in a read buffer. It is refilled in place. Lines count from 0 at where the reading began. */
public final class Records {
    byte[] data = {};
    long[] fields = {};
    int count;
    long baseOffset;
    long baseLine;

    // Each of these three has one more entry, for the record that would come next.
    final int[] firstFields;
    final int[] starts;
    final int[] lines;

    final @Nullable Flaw[] flaws;
    final int[] flawPositions;

    Records(int capacity) {
        firstFields = new int[capacity + 1];
        starts = new int[capacity + 1];
        lines = new int[capacity + 1];
        flaws = new Flaw[capacity + 1];
        flawPositions = new int[capacity + 1];
    }

    public int count() {
        return count;
    }

    /** The buffer. A byte that is no letter or digit follows each field, and a word can be read at any byte of one. */
    public byte[] data() {
        return data;
    }

    /** The fields of all the records, in the form that {@link Fields} reads. */
    public long[] fields() {
        return fields;
    }

    public int firstField(int record) {
        return firstFields[record];
    }

    public int fieldCount(int record) {
        return firstFields[record + 1] - firstFields[record];
    }

    public long field(int record, int place) {
        return fields[firstFields[record] + place];
    }

    public long offset(int record) {
        return baseOffset + starts[record];
    }

    public long line(int record) {
        return baseLine + lines[record];
    }

    /** Whether the record has only delimiters and spaces. */
    public boolean isEmpty(int record) {
        for (int i = firstFields[record]; i < firstFields[record + 1]; i++) {
            if (Fields.isQuoted(fields[i]) || !Fields.isBlank(data, fields[i])) {
                return false;
            }
        }
        return flaws[record] == null;
    }

    /** A field's content, with its escapes as they were written. */
    public String text(long field) {
        return new String(data, Fields.start(field), Fields.end(field) - Fields.start(field), UTF_8);
    }

    public String unescapedText(long field, Dialect dialect) {
        if (!Fields.hasEscapes(field)) {
            return text(field);
        }
        byte[] copy = Arrays.copyOfRange(data, Fields.start(field), Fields.end(field));
        return new String(copy, 0, Fields.unescape(copy, 0, copy.length, dialect), UTF_8);
    }

    /** The record as it stands in the file, without its line end. */
    public String rawText(int record) {
        int end = starts[record + 1];
        while (end > starts[record] && isLineBreak(data[end - 1])) {
            end--;
        }
        return text(Fields.of(starts[record], end));
    }

    public @Nullable Flaw flaw(int record) {
        return flaws[record];
    }

    public long flawLine(int record) {
        return line(record) + countLines(data, starts[record], flawPositions[record]);
    }

    /** The place in the record of the field that has the flaw. */
    public int flawPlace(int record) {
        int place = 0;
        while (place < fieldCount(record) && Fields.end(field(record, place)) < flawPositions[record]) {
            place++;
        }
        return place;
    }

    public byte flawByte(int record) {
        return data[flawPositions[record]];
    }

    /** The text from the flaw to the end of its line, or the start of that if it is long. */
    public String flawText(int record) {
        int start = flawPositions[record];
        int end = start;
        while (end < Math.min(starts[record + 1], start + 256) && !isLineBreak(data[end])) {
            end++;
        }
        return text(Fields.of(start, end));
    }

    void setFlaw(int record, Flaw flaw, int position) {
        flaws[record] = flaw;
        flawPositions[record] = position;
    }

    static boolean isLineBreak(int character) {
        return character == '\n' || character == '\r';
    }

    /** Whether a line ends with this byte, so that CR LF counts once. */
    static boolean endsLine(byte[] data, int at) {
        return data[at] == '\n' || (data[at] == '\r' && data[at + 1] != '\n');
    }

    private static int countLines(byte[] data, int start, int end) {
        int lines = 0;
        for (int at = start; at < end; at++) {
            lines += endsLine(data, at) ? 1 : 0;
        }
        return lines;
    }
}
