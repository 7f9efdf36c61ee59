package dev.pitwall.csv.text;

/**
 * How fields are set apart. Each character is ASCII.
 *
 * @param quote or {@link #NONE}
 * @param escape what makes the next quote or escape literal inside quotes; the quote itself where quotes are doubled
 * @param padded whether spaces around a field are layout rather than content, so that they may precede a quote
 */
public record Dialect(char delimiter, char quote, char escape, boolean padded) {
    /** Equal to no byte. */
    public static final char NONE = 0xFFFF;

    public static String spell(char character) {
        return character == '\t' ? "tab" : "'" + character + "'";
    }
}
