package dev.pitwall.cli.shell;

import java.util.List;
import org.jline.reader.CompletingParsedLine;

/**
 * The text that completion replaces: the name before the cursor, or all of a quoted string or name so far.
 *
 * @param quote the quotation mark that is open at the cursor, or {@link #UNQUOTED}
 */
record WordAtCursor(String line, int start, int cursor, char quote) implements CompletingParsedLine {
    static final char UNQUOTED = 0;

    /** Only the cursor's own line is read: a path or a quoted name never spans two. */
    static WordAtCursor of(String entry, int cursor) {
        char quote = UNQUOTED;
        int start = entry.lastIndexOf('\n', cursor - 1) + 1;
        boolean escaped = false;
        for (int i = start; i < cursor; i++) {
            char next = entry.charAt(i);
            if (quote == UNQUOTED) {
                quote = next == '\'' || next == '"' || next == '`' ? next : UNQUOTED;
                start = Character.isLetterOrDigit(next) || next == '_' ? start : i + 1;
            } else if (next == quote && !escaped) {
                quote = UNQUOTED;
                start = i + 1;
            } else {
                escaped = !escaped && next == '\\';
            }
        }
        return new WordAtCursor(entry, start, cursor, quote);
    }

    @Override
    public String word() {
        return line.substring(start, cursor);
    }

    @Override
    public int wordCursor() {
        return cursor - start;
    }

    @Override
    public int wordIndex() {
        return 0;
    }

    @Override
    public List<String> words() {
        return List.of(word());
    }

    @Override
    public CharSequence escape(CharSequence candidate, boolean complete) {
        return candidate;
    }

    @Override
    public int rawWordCursor() {
        return wordCursor();
    }

    @Override
    public int rawWordLength() {
        return wordCursor();
    }
}
