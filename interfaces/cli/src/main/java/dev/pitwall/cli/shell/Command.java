package dev.pitwall.cli.shell;

import java.util.List;
import java.util.Locale;

/** What an entry at the prompt asks for. The shell's own commands need no semicolon, and no SQL begins as they do. */
sealed interface Command {
    record Sql(String script) implements Command {}

    record Exit() implements Command {}

    record Help() implements Command {}

    record SetFormat(String name) implements Command {}

    static Command parse(String entry) {
        List<String> words =
                List.of(entry.replace(';', ' ').strip().toLowerCase(Locale.ROOT).split("\\s+", 3));
        return switch (words.getFirst()) {
            case "exit", "quit" -> words.size() == 1 ? new Exit() : new Sql(entry);
            case "help" -> new Help();
            case "format" -> new SetFormat(String.join(" ", words.subList(1, words.size())));
            default -> new Sql(entry);
        };
    }
}
