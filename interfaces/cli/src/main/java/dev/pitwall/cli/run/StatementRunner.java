package dev.pitwall.cli.run;

import dev.pitwall.cli.format.Format;
import dev.pitwall.cli.format.ResultPrinter;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.engine.Parameters;
import dev.pitwall.engine.Result;
import dev.pitwall.engine.Session;
import dev.pitwall.engine.StatementControl;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Runs statements one at a time, and prints what each gives or why it failed. */
public record StatementRunner(Session session, Parameters parameters, Format format, Streams streams) {
    /** What a statement that succeeded gave. */
    public record Outcome(Result.Kind kind, long rowCount, List<String> columnNames, OptionalLong updateCount) {}

    private record Printed(Outcome outcome, List<String> remarks) {}

    /**
     * Returns nothing if the statement failed.
     *
     * @throws IOException if its result could not be written
     */
    public Optional<Outcome> run(ScriptStatement statement, StatementControl control) throws IOException {
        try {
            Printed printed = streams.errIsTerminal()
                    ? printWithProgress(statement, control)
                    : print(statement, control, streams.out());
            printed.remarks().forEach(streams::tell);
            return Optional.of(printed.outcome());
        } catch (RuntimeException | OutOfMemoryError failure) {
            report(statement, SqlException.from(failure));
            return Optional.empty();
        }
    }

    private Printed printWithProgress(ScriptStatement statement, StatementControl control) throws IOException {
        try (ProgressBar bar = new ProgressBar(session::progress, streams.err())) {
            boolean intoFile = Files.isRegularFile(Path.of("/dev/stdout"));
            return print(statement, control, intoFile ? streams.out() : bar.givingWayTo(streams.out()));
        }
    }

    private Printed print(ScriptStatement statement, StatementControl control, OutputStream out) throws IOException {
        try (Result result = session.execute(statement.sql(), parameters, control)) {
            ResultPrinter.Summary summary = ResultPrinter.print(result, format, out, streams.outWidth());
            List<String> names = result.columns().stream().map(Field::name).toList();
            Stream<String> warnings = result.warnings().stream().map(warning -> "Warning: " + warning);
            return new Printed(
                    new Outcome(result.kind(), summary.rowCount(), names, result.updateCount()),
                    Stream.concat(summary.notes().stream(), warnings).toList());
        }
    }

    private void report(ScriptStatement statement, SqlException failure) {
        String report = statement.locate(failure).report();
        if (failure.span().isEmpty() && statement.linesBefore() > 0) {
            report += "\n  In the statement on line " + (statement.linesBefore() + 1) + ".";
        }
        streams.tell(report);
        if (failure.code() == ErrorCode.INTERNAL && Boolean.getBoolean("pitwall.trace")) {
            failure.printStackTrace(streams.err());
        }
    }
}
