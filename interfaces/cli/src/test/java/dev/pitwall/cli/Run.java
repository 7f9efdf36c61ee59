package dev.pitwall.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.cli.run.Streams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** One run of the command, in this process. */
record Run(int status, String out, String err) {
    static final Path ROOT = Path.of(System.getProperty("pitwall.root"));

    /** One of the project's scripts, made to run from any folder. */
    static String script(String path) throws IOException {
        return Files.readString(ROOT.resolve(path)).replace("'examples/", "'" + ROOT + "/examples/");
    }

    static Run run(String... arguments) {
        return runWithStdin("", arguments);
    }

    static Run runWithStdin(String stdin, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(Streams.redirected(new ByteArrayInputStream(stdin.getBytes(UTF_8)), out, err), arguments);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
