package dev.pitwall.cli.shell;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.engine.Parameters;
import dev.pitwall.engine.Result;
import dev.pitwall.engine.Session;
import dev.pitwall.sql.Keywords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.SequencedSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** Completes keywords, functions, tables and columns, and inside a string, paths. */
final class SqlCompleter implements Completer {
    private static final int MOST_REMEMBERED_COLUMNS = 5000;

    private final Session session;
    private final BooleanSupplier storeIsOpen;
    private final Path directory;
    private final SequencedSet<String> seenColumns = new LinkedHashSet<>();

    SqlCompleter(Session session, BooleanSupplier storeIsOpen, Path directory) {
        this.storeIsOpen = storeIsOpen;
        this.session = session;
        this.directory = directory;
    }

    void rememberColumns(Collection<String> names) {
        names.stream().filter(name -> !name.isEmpty()).forEach(seenColumns::addLast);
        while (seenColumns.size() > MOST_REMEMBERED_COLUMNS) {
            seenColumns.removeFirst();
        }
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        candidates.addAll(candidates(WordAtCursor.of(line.line(), line.cursor())));
    }

    List<Candidate> candidates(WordAtCursor word) {
        String typed = word.word();
        Stream<Candidate> candidates = switch (word.quote()) {
            case WordAtCursor.UNQUOTED -> unquoted(typed);
            case '`' -> names().stream().map(name -> Candidates.closingQuote(word, "", name));
            default -> Candidates.paths(word, directory).stream();
        };
        return candidates
                .filter(candidate -> startsWith(candidate.value(), typed))
                .toList();
    }

    /** Keywords and functions follow the case of what was typed. Names keep their own. */
    private Stream<Candidate> unquoted(String typed) {
        boolean lower = !typed.isEmpty() && typed.equals(typed.toLowerCase(Locale.ROOT));
        Set<String> words = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        names().stream()
                .filter(name -> Keywords.quoteIfNeeded(name).equals(name))
                .forEach(words::add);
        Stream.concat(Keywords.all().stream(), session.functionNames().stream())
                .forEach(word -> words.add(lower ? word.toLowerCase(Locale.ROOT) : word));
        return words.stream().map(Candidates::word);
    }

    private List<String> names() {
        List<String> names = new ArrayList<>(seenColumns);
        for (String table : session.tableNames()) {
            names.add(table);
            columnsOf(table).forEach(column -> names.add(column.name()));
        }
        if (storeIsOpen.getAsBoolean()) { // A key press is no reason to take the data folder from other processes.
            addStoredNames(names);
        }
        return names;
    }

    private void addStoredNames(List<String> names) {
        String sql =
                "SELECT table_name, column_name FROM INFORMATION_SCHEMA.COLUMNS WHERE table_schema != 'INFORMATION_SCHEMA'";
        try (Session outsideTransaction = session.sibling();
                Result result = outsideTransaction.execute(sql, Parameters.NONE)) {
            for (Batch batch = result.next(); batch != null; batch = result.next()) {
                for (Vector column : batch.columns()) {
                    for (int row = 0; row < batch.rowCount(); row++) {
                        names.add(String.valueOf(column.get(row)));
                    }
                }
            }
        } catch (SqlException _) {
            // The database has been dropped, which the next statement will say.
        }
    }

    private List<Field> columnsOf(String table) {
        try {
            return session.columnsOf(table);
        } catch (SqlException _) {
            return List.of(); // Its file has gone or changed. A query will say so; the middle of a word is no place to.
        }
    }

    private static boolean startsWith(String candidate, String typed) {
        return candidate.regionMatches(true, 0, typed, 0, typed.length());
    }
}
