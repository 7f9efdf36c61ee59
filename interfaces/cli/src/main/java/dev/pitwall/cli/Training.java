package dev.pitwall.cli;

import dev.pitwall.cli.format.Format;
import dev.pitwall.cli.run.Streams;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.OptionalInt;

/**
 * The run from which the launcher makes its AOT cache, so that the classes and lambdas of common queries are ready when
 * the JVM starts. It runs in the project's root folder.
 */
public final class Training {
    static final String SCRIPT = "interfaces/cli/src/main/training/queries.sql";

    private Training() {}

    public static void main(String[] arguments) {
        Streams process = Streams.ofProcess();
        OutputStream nowhere = OutputStream.nullOutputStream();
        Streams piped = Streams.redirected(InputStream.nullInputStream(), nowhere, process.err());
        for (Format format : Format.values()) {
            Main.run(piped, "--format", format.name(), "--param", "least=10", "-f", SCRIPT);
        }
        Streams terminal = new Streams(piped.in(), nowhere, piped.err(), true, OptionalInt.of(60), true);
        Main.run(terminal, "--memory", "16M", "--threads", "2", "-c", "SELECT * FROM 'examples/sales.csv'");
        Main.run(piped, "-c", "SELECT misspelt FROM 'examples/sales.csv'");
        System.exit(Main.SUCCESS);
    }
}
