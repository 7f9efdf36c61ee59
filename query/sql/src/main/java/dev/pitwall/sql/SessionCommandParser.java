package dev.pitwall.sql;

import dev.pitwall.sql.tree.SessionCommand;

/** Transaction control, SET, SHOW and USE. */
final class SessionCommandParser {
    private final Grammar grammar;
    private final Tokens tokens;

    SessionCommandParser(Grammar grammar) {
        this.grammar = grammar;
        this.tokens = grammar.tokens;
    }

    boolean atCommand() {
        return switch (tokens.peek().key()) {
            case "BEGIN", "COMMIT", "ROLLBACK", "SET", "SHOW", "USE" -> true;
            case "START" -> tokens.peek(1).is("TRANSACTION");
            default -> false;
        };
    }

    SessionCommand command() {
        Token first = tokens.next();
        return switch (first.key()) {
            case "SET" -> set(first);
            case "USE" -> new SessionCommand.Use(tokens.identifier("a database's name"), tokens.since(first));
            case "SHOW" -> show(first);
            default -> transactionControl(first);
        };
    }

    private SessionCommand show(Token first) {
        if (tokens.accept("VARIABLE")) {
            return new SessionCommand.ShowVariable(tokens.anyWord("a variable's name"), tokens.since(first));
        }
        if (tokens.accept("DATABASES")) {
            return new SessionCommand.ShowDatabases(tokens.since(first));
        }
        if (tokens.accept("TABLES")) {
            return new SessionCommand.ShowTables(tokens.since(first));
        }
        if (tokens.accept("DDL")) {
            return new SessionCommand.ShowDdl(tokens.since(first));
        }
        boolean isView = tokens.accept("CREATE", "VIEW");
        if (!isView && !tokens.accept("CREATE", "TABLE")) {
            throw tokens.unexpected("TABLES, DATABASES, DDL, CREATE TABLE, CREATE VIEW or VARIABLE");
        }
        return new SessionCommand.ShowCreate(isView, tokens.name("a name"), tokens.since(first));
    }

    private SessionCommand transactionControl(Token first) {
        tokens.accept("TRANSACTION");
        tokens.refuse("TO", "A savepoint");
        return switch (first.key()) {
            case "COMMIT" -> new SessionCommand.Commit(tokens.since(first));
            case "ROLLBACK" -> new SessionCommand.Rollback(tokens.since(first));
            default -> new SessionCommand.Begin(modes(false), tokens.since(first));
        };
    }

    private SessionCommand set(Token first) {
        if (tokens.accept("TRANSACTION")) {
            return new SessionCommand.SetTransaction(modes(true), tokens.since(first));
        }
        tokens.refuse("@@", "A system variable");
        tokens.refuse("@", "Setting a parameter with SET");
        if (!tokens.peek(1).is("=")) {
            tokens.anyWord("a setting's name");
            throw tokens.unexpected("\"=\"").hint("Write SET name = value, as in SET time_zone = 'Asia/Tokyo'.");
        }
        return new SessionCommand.SetOption(grammar.options.option("="), tokens.since(first));
    }

    private SessionCommand.Modes modes(boolean required) {
        Boolean readOnly = null;
        Boolean repeatableRead = null;
        for (boolean more = required; more || !tokens.at(TokenKind.END); more = tokens.accept(",")) {
            if (readOnly == null && tokens.accept("READ")) {
                readOnly = tokens.accept("ONLY");
                if (!readOnly && !tokens.accept("WRITE")) {
                    throw tokens.unexpected("ONLY or WRITE");
                }
            } else if (repeatableRead == null && tokens.accept("ISOLATION", "LEVEL")) {
                tokens.refuseIf(
                        tokens.at("READ"),
                        "The isolation level READ " + tokens.peek(1).key());
                repeatableRead = tokens.accept("REPEATABLE", "READ");
                if (!repeatableRead && !tokens.accept("SERIALIZABLE")) {
                    throw tokens.unexpected("SERIALIZABLE or REPEATABLE READ");
                }
            } else {
                throw tokens.unexpected("READ ONLY, READ WRITE or ISOLATION LEVEL, each at most once");
            }
        }
        return new SessionCommand.Modes(readOnly, repeatableRead);
    }
}
