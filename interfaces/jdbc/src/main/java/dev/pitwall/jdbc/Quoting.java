package dev.pitwall.jdbc;

/** Writes text between GoogleSQL's quotation marks, so that nothing in it can end the quotation. */
final class Quoting {
    private Quoting() {}

    static String quote(String text, String mark) {
        return mark
                + text.replace("\\", "\\\\")
                        .replace(mark, "\\" + mark)
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                + mark;
    }
}
