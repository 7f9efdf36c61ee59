package dev.pitwall.cli.shell;

import dev.pitwall.cli.format.DisplayText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jline.reader.Candidate;

/** Completions as they must be typed into SQL. None adds a space, since a comma or a bracket is as likely to follow. */
final class Candidates {
    private Candidates() {}

    static Candidate word(String word) {
        return candidate(word, word);
    }

    /** A name that ends its quoted text, and so closes the quotes unless they are closed already. */
    static Candidate closingQuote(WordAtCursor word, String before, String name) {
        String quote = String.valueOf(word.quote());
        String closing = word.line().startsWith(quote, word.cursor()) ? "" : quote;
        return candidate(before + escape(name, word.quote()) + closing, name);
    }

    /** What is in the folder that the string names so far. Hidden files wait for their dot to be typed. */
    static List<Candidate> paths(WordAtCursor word, Path directory) {
        String folder = word.word().substring(0, word.word().lastIndexOf('/') + 1);
        boolean showHidden = word.word().startsWith(".", folder.length());
        try (Stream<Path> entries = Files.list(directory.resolve(folder.replaceAll("\\\\(.)", "$1")))) {
            return entries.filter(entry -> showHidden || !name(entry).startsWith("."))
                    .map(entry -> Files.isDirectory(entry)
                            ? candidate(folder + escape(name(entry), word.quote()) + "/", name(entry) + "/")
                            : closingQuote(word, folder, name(entry)))
                    .toList();
        } catch (IOException | UncheckedIOException | InvalidPathException _) {
            return List.of(); // Most strings are not paths.
        }
    }

    private static String name(Path entry) {
        return String.valueOf(entry.getFileName());
    }

    private static String escape(String text, char quote) {
        return DisplayText.safeLine(text.replace("\\", "\\\\").replace(String.valueOf(quote), "\\" + quote));
    }

    private static Candidate candidate(String value, String shown) {
        return new Candidate(value, DisplayText.safeLine(shown), null, null, null, null, false);
    }
}
