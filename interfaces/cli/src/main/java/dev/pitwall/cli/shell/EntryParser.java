package dev.pitwall.cli.shell;

import dev.pitwall.sql.Script;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;

/** Tells JLine whether Enter ends the entry or begins another line of it, and which word Tab should complete. */
final class EntryParser implements Parser {
    @Override
    public ParsedLine parse(String entry, int cursor, ParseContext context) {
        if (context == ParseContext.ACCEPT_LINE && !isComplete(entry)) {
            throw new EOFError(-1, -1, "The statement has no semicolon yet");
        }
        return WordAtCursor.of(entry, cursor);
    }

    /** Or JLine would take the backslashes out of string literals. */
    @Override
    public boolean isEscapeChar(char character) {
        return false;
    }

    static boolean isComplete(String entry) {
        return !(Command.parse(entry) instanceof Command.Sql)
                || Script.split(entry).ending() == Script.Ending.COMPLETE;
    }
}
