package dev.pitwall.sql;

import dev.pitwall.core.error.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * Text cut into statements at its semicolons, with nothing parsed, so a mistake spoils only its own statement.
 *
 * @param statements each from its first token to its last, without the semicolon, which the last may lack
 */
public record Script(List<Span> statements, Ending ending) {
    /** Where the text stops, which tells a prompt whether to ask for more. */
    public enum Ending {
        /** Only blanks and comments follow the last semicolon. */
        COMPLETE,
        IN_STATEMENT,
        /** Inside triple quotes, the only kind that may span lines. */
        IN_QUOTES,
        IN_COMMENT
    }

    public static Script split(String text) {
        List<Span> statements = new ArrayList<>();
        Lexer lexer = new Lexer(text);
        Span open = null;
        Ending ending = Ending.COMPLETE;
        for (Token token = lexer.next(); token.kind() != TokenKind.END; token = lexer.next()) {
            if (token.is(";")) {
                if (open != null) {
                    statements.add(open);
                }
                open = null;
                ending = Ending.COMPLETE;
            } else {
                open = open == null ? token.span() : open.to(token.span());
                ending = switch (token.kind()) {
                    case UNCLOSED_TRIPLE_QUOTE -> Ending.IN_QUOTES;
                    case UNCLOSED_COMMENT -> Ending.IN_COMMENT;
                    default -> Ending.IN_STATEMENT;
                };
            }
        }
        if (open != null) {
            statements.add(open);
        }
        return new Script(List.copyOf(statements), ending);
    }
}
