package dev.pitwall.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.cli.run.ScriptReader;
import dev.pitwall.cli.run.ScriptStatement;
import dev.pitwall.cli.run.StatementRunner;
import dev.pitwall.cli.run.Streams;
import dev.pitwall.cli.shell.Shell;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.Engine;
import dev.pitwall.engine.Session;
import dev.pitwall.engine.StatementControl;
import dev.pitwall.engine.transaction.Storage;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;

/** The {@code pitwall} command. */
public final class Main {
    static final int SUCCESS = 0;
    static final int FAILURE = 1;
    static final int BAD_USAGE = 2;

    /** What a shell reports for any other program that writes to a closed pipe. */
    static final int CLOSED_PIPE = 141;

    private interface Work {
        int doWith(StatementRunner runner, Storage storage) throws IOException;
    }

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(run(Streams.ofProcess(), arguments));
    }

    /** Returns the exit status. */
    static int run(Streams streams, String... arguments) {
        Options options;
        try {
            options = OptionParser.parse(arguments);
        } catch (SqlException failure) {
            streams.tell(failure.report());
            return BAD_USAGE;
        }
        try {
            return run(options, streams);
        } catch (SqlException failure) {
            streams.tell(failure.report());
            return FAILURE;
        } catch (IOException failure) {
            if (isClosedPipe(failure)) {
                return CLOSED_PIPE;
            }
            streams.tell(new SqlException(ErrorCode.UNAVAILABLE, "Cannot write the output: " + failure.getMessage())
                    .report());
            return FAILURE;
        }
    }

    private static int run(Options options, Streams streams) throws IOException {
        return switch (options.task()) {
            case Options.Print(String text) -> {
                streams.out().write(text.getBytes(UTF_8));
                yield SUCCESS;
            }
            case Options.RunSql(String sql) -> runScript(new ScriptReader(sql), options, streams);
            case Options.RunFile(String path) -> {
                try (InputStream file = open(path)) {
                    yield runScript(new ScriptReader(file, path), options, streams);
                }
            }
            case Options.RunStdin(boolean mayPrompt)
            when mayPrompt && streams.inIsTerminal() ->
                inSession(options, streams, (runner, storage) -> {
                    Shell.run(runner, storage::isOpen, OptionParser.version());
                    return SUCCESS;
                });
            case Options.RunStdin _ -> runScript(new ScriptReader(streams.in(), "stdin"), options, streams);
        };
    }

    private static int runScript(ScriptReader script, Options options, Streams streams) throws IOException {
        return inSession(options, streams, (runner, _) -> {
            for (ScriptStatement statement = script.next(); statement != null; statement = script.next()) {
                if (runner.run(statement, new StatementControl()).isEmpty()) {
                    return FAILURE;
                }
            }
            return SUCCESS;
        });
    }

    private static int inSession(Options options, Streams streams, Work work) throws IOException {
        try (Storage storage = Engine.storageFor(
                        options.engine(), folder -> streams.tell("Created the data folder " + folder));
                Engine engine = new Engine(options.engine(), storage);
                Session session = engine.openSession(options.database())) {
            int status =
                    work.doWith(new StatementRunner(session, options.parameters(), options.format(), streams), storage);
            if (!session.inTransaction()) {
                return status;
            }
            session.rollback();
            streams.tell(
                    status == SUCCESS
                            ? "The input ended inside a transaction, which was rolled back. COMMIT would have kept its changes."
                            : "The open transaction was rolled back.");
            return FAILURE;
        }
    }

    private static InputStream open(String path) {
        try {
            return new FileInputStream(path);
        } catch (FileNotFoundException failure) {
            throw new SqlException(ErrorCode.NOT_FOUND, "Cannot open the script " + failure.getMessage(), failure);
        }
    }

    /** Java tells this failure only by a message in the user's language, so we cause one to compare it with. */
    private static boolean isClosedPipe(IOException failure) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException closedPipe) {
            return Objects.equals(closedPipe.getMessage(), failure.getMessage());
        }
    }
}
