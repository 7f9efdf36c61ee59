package dev.pitwall.cli.shell;

import dev.pitwall.cli.format.Format;
import dev.pitwall.cli.run.Elapsed;
import dev.pitwall.cli.run.ScriptReader;
import dev.pitwall.cli.run.ScriptStatement;
import dev.pitwall.cli.run.StatementRunner;
import dev.pitwall.cli.run.Streams;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.Result;
import dev.pitwall.engine.StatementControl;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Reads entries at a prompt and runs them, until the user leaves. A failure ends only its own entry. */
public final class Shell {
    private static final String PROMPT = "pitwall> ";
    private static final String TRANSACTION_PROMPT = "pitwall* ";
    private static final String CONTINUATION_PROMPT = "      -> ";
    private static final String HISTORY_FILE = ".pitwall_history";
    private static final String HELP = """
            End each statement with a semicolon. A path in quotes is a table:
              SELECT city, SUM(amount) FROM 'examples/sales.csv' GROUP BY city;
              DESCRIBE 'examples/sales.csv';
            CREATE TABLE makes a stored one. Between BEGIN and COMMIT the prompt ends in *.

            format table|csv|jsonl   Choose how results are printed
            help                     Show this
            exit, quit, Ctrl-D       Leave
            Tab                      Complete a name, or a path inside quotes
            Up, Down, Ctrl-R         Recall and search earlier entries
            Ctrl-C                   Cancel the running query, or clear the entry""";

    private final StatementRunner setup;
    private final Terminal terminal;
    private final SqlCompleter completer;
    private final LineReader reader;
    private Format format;

    private Shell(StatementRunner setup, BooleanSupplier storeIsOpen, Terminal terminal) {
        this.setup = setup;
        this.terminal = terminal;
        format = setup.format();
        completer = new SqlCompleter(setup.session(), storeIsOpen, Path.of(""));
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .appName("pitwall")
                .parser(new EntryParser())
                .completer(completer)
                .variable(LineReader.HISTORY_FILE, Path.of(home, HISTORY_FILE)) // JLine makes it private.
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, CONTINUATION_PROMPT)
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.COMPLETE_MATCHER_TYPO, false)
                // Each of these would rewrite the SQL: != as a recall of history, and the blanks inside strings.
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.HISTORY_REDUCE_BLANKS, false)
                // A tab that indents pasted SQL is not a request to complete.
                .option(LineReader.Option.INSERT_TAB, true)
                .build();
    }

    public static void run(StatementRunner runner, BooleanSupplier storeIsOpen, String version) throws IOException {
        try (Terminal terminal = TerminalBuilder.builder()
                .systemOutput(TerminalBuilder.SystemOutput.SysErrOrSysOut)
                .dumb(true)
                .build()) {
            runner.streams().tell(version + ". End a statement with a semicolon, or type help.");
            new Shell(runner, storeIsOpen, terminal).converse();
        }
    }

    private void converse() throws IOException {
        // Ctrl-C never ends the process. Reading an entry and running one each put their own handler in place.
        terminal.handle(Terminal.Signal.INT, _ -> {});
        boolean staying = true;
        while (staying) {
            try {
                staying = obey(reader.readLine(setup.session().inTransaction() ? TRANSACTION_PROMPT : PROMPT));
            } catch (UserInterruptException _) {
                // Ctrl-C has cleared the entry.
            } catch (EndOfFileException _) {
                staying = false;
            } catch (SqlException failure) {
                setup.streams().tell(failure.report());
            }
        }
    }

    /** Returns whether to go on. */
    private boolean obey(String entry) throws IOException {
        switch (Command.parse(entry)) {
            case Command.Exit _ -> {
                return false;
            }
            case Command.Help _ -> setup.streams().tell(HELP);
            case Command.SetFormat(String name) -> format = Format.named(name);
            case Command.Sql(String script) -> runScript(new ScriptReader(script));
        }
        return true;
    }

    private void runScript(ScriptReader script) throws IOException {
        Streams streams = setup.streams().resized(terminal.getColumns());
        StatementRunner runner = new StatementRunner(setup.session(), setup.parameters(), format, streams);
        StatementControl control = new StatementControl();
        terminal.handle(Terminal.Signal.INT, _ -> control.cancel());
        for (ScriptStatement statement = script.next(); statement != null; statement = script.next()) {
            long startNanos = System.nanoTime();
            Optional<StatementRunner.Outcome> outcome = runner.run(statement, control);
            if (outcome.isEmpty()) {
                return;
            }
            completer.rememberColumns(outcome.get().columnNames());
            streams.tell(
                    summary(outcome.get()) + " in " + Elapsed.format(Duration.ofNanos(System.nanoTime() - startNanos)));
        }
    }

    private static String summary(StatementRunner.Outcome outcome) {
        if (outcome.updateCount().isPresent()) {
            return rows(outcome.updateCount().getAsLong()) + " changed";
        }
        return outcome.kind() == Result.Kind.ROWS ? rows(outcome.rowCount()) : "Done";
    }

    private static String rows(long count) {
        return count == 1 ? "1 row" : String.format(Locale.ROOT, "%,d rows", count);
    }
}
