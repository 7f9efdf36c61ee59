package dev.pitwall.cli.format;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.utils.WCWidth;

/** Text as a terminal shows it: how wide it is, and what in it would be taken as a command. */
public final class DisplayText {
    static final String ELLIPSIS = "…";

    /** What a reader sees as one character: a letter with its accents, a flag, a family of emoji. */
    private static final Pattern GRAPHEME = Pattern.compile("\\X");

    private DisplayText() {}

    /** Spells out control characters, other than line feeds, as escapes that both JSON and GoogleSQL read. */
    public static String safeLines(String text) {
        return safe(text, true);
    }

    /** As {@link #safeLines}, line feeds too. */
    public static String safeLine(String text) {
        return safe(text, false);
    }

    private static String safe(String text, boolean keepLineFeeds) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (isControl(next) && !(keepLineFeeds && next == '\n')) {
                safe.append(escape(next));
            } else {
                safe.append(next);
            }
        }
        return safe.toString();
    }

    /** Beside the classic ones, Unicode's line breaks and the marks that reorder the text after them. */
    private static boolean isControl(char c) {
        return Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }

    static String escape(char control) {
        return switch (control) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> "\\u" + HexFormat.of().toHexDigits(control);
        };
    }

    /** The terminal cells that safe text takes. */
    static int width(String text) {
        int width = 0;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            int cells = next < 0x80 ? 1 : WCWidth.wcwidth(next);
            if (cells <= 0 || Character.isSurrogate(next)) {
                return widthOfGraphemes(text);
            }
            width += cells;
        }
        return width;
    }

    private static int widthOfGraphemes(String text) {
        int width = 0;
        for (Matcher grapheme = GRAPHEME.matcher(text); grapheme.find(); ) {
            width += widthOfGrapheme(text, grapheme);
        }
        return width;
    }

    /** The start of safe text that is too wide, with an ellipsis, in at most {@code width} cells. */
    static String shorten(String text, int width) {
        int room = width - 1;
        for (Matcher grapheme = GRAPHEME.matcher(text); grapheme.find(); ) {
            room -= widthOfGrapheme(text, grapheme);
            if (room < 0) {
                return text.substring(0, grapheme.start()) + ELLIPSIS;
            }
        }
        return text;
    }

    private static int widthOfGrapheme(String text, Matcher grapheme) {
        return Math.max(0, WCWidth.wcwidthForGraphemeCluster(text, grapheme.start()));
    }
}
