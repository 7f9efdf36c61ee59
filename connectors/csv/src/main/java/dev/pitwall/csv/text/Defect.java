package dev.pitwall.csv.text;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.ByteSizes;
import java.util.function.IntFunction;

/**
 * Something in a file that stops it from being read, before the file's name is put to it.
 *
 * @param cause may be empty
 */
public record Defect(long line, String summary, String cause, String hint) {
    private static final int MAX_SHOWN_CHARACTERS = 60;

    public Defect afterLines(long count) {
        return new Defect(line + count, summary, cause, hint);
    }

    public SqlException in(String file) {
        SqlException error =
                SqlException.invalid(file + ", line " + line + ": " + summary).hint(hint);
        return cause.isEmpty() ? error : error.because(cause);
    }

    /** A value as messages show it: in quotes, short, and with no character that a terminal would act on. */
    public static String show(String value) {
        StringBuilder shown = new StringBuilder("'");
        value.codePoints().limit(MAX_SHOWN_CHARACTERS).forEach(character -> {
            switch (character) {
                case '\n' -> shown.append("\\n");
                case '\r' -> shown.append("\\r");
                case '\t' -> shown.append("\\t");
                default ->
                    shown.append(
                            Character.isISOControl(character)
                                    ? String.format("\\x%02x", character)
                                    : Character.toString(character));
            }
        });
        boolean cut = value.codePointCount(0, value.length()) > MAX_SHOWN_CHARACTERS;
        return shown.append(cut ? "...'" : "'").toString();
    }

    /** A value as it would be written in an option. */
    public static String literal(String value) {
        return show(value.replace("\\", "\\\\").replace("'", "\\'"));
    }

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Describes a record's flaw. {@code column} names a place in the record. */
    public static Defect of(Flaw flaw, Records records, int record, IntFunction<String> column) {
        long line = records.flawLine(record);
        String where = " in column " + column.apply(records.flawPlace(record));
        String text = show(records.flawText(record));
        String plainQuotes = "If quotes are plain text in this file, set quote => ''.";
        return switch (flaw) {
            case TEXT_AFTER_QUOTE ->
                new Defect(
                        line,
                        "text follows the closing quote of " + text + where,
                        "Either a closing quote is missing, or a quote inside the field is not doubled.",
                        plainQuotes + " If a backslash escapes them, set escape => '\\\\'.");
            case UNCLOSED_QUOTE ->
                new Defect(
                        line,
                        "the quote that opens " + text + where + " is never closed",
                        "The file ends inside that field, so it may be truncated.",
                        "Close the quote, or save the file again. " + plainQuotes);
            case TOO_LONG ->
                new Defect(
                        line,
                        "the record is longer than the limit of " + ByteSizes.format(RecordReader.MAX_RECORD_BYTES),
                        "No end was found for " + text + ".",
                        "Look for a quote that is never closed. " + plainQuotes);
            case TOO_MANY_FIELDS -> tooManyFields(line);
            case NOT_UTF8 ->
                new Defect(
                        line,
                        String.format("the text is not UTF-8: byte 0x%02X%s", records.flawByte(record), where),
                        "A file with no byte-order mark is read as UTF-8.",
                        "Name the file's encoding, as in encoding => 'windows-1252', or save it as UTF-8.");
        };
    }

    public static Defect tooManyFields(long line) {
        return new Defect(
                line,
                "the record has more than the limit of " + RecordReader.MAX_FIELDS + " fields",
                "",
                "Check the file's line ends and the delimiter option.");
    }
}
