package dev.pitwall.cli;

import dev.pitwall.cli.format.Format;
import dev.pitwall.cli.run.Streams;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * The run from which the launcher makes its AOT cache, so that the classes and lambdas of common queries are ready when
 * the JVM starts. It runs in the project's root folder, and uses stored tables too if its argument is {@code tables}.
 */
public final class Training {
    static final String SCRIPT = "interfaces/cli/src/main/training/queries.sql";
    static final String TABLES_SCRIPT = "interfaces/cli/src/main/training/tables.sql";

    private Training() {}

    public static void main(String[] arguments) throws IOException {
        Streams process = Streams.ofProcess();
        OutputStream nowhere = OutputStream.nullOutputStream();
        Streams piped = Streams.redirected(InputStream.nullInputStream(), nowhere, process.err());
        for (Format format : Format.values()) {
            Main.run(piped, "--in-memory", "--format", format.name(), "--param", "least=10", "-f", SCRIPT);
        }
        Streams terminal = new Streams(piped.in(), nowhere, piped.err(), true, OptionalInt.of(60), true);
        Main.run(
                terminal,
                "--in-memory",
                "--memory",
                "16M",
                "--threads",
                "2",
                "-c",
                "SELECT * FROM 'examples/sales.csv'");
        Main.run(piped, "--in-memory", "-c", "SELECT misspelt FROM 'examples/sales.csv'");
        Path folder = Files.createTempDirectory("pitwall-training");
        try {
            Main.run(piped, "--data", folder.toString(), "-c", "SELECT 1");
            if (List.of(arguments).contains("tables")) {
                Main.run(piped, "--data", folder.toString(), "-f", TABLES_SCRIPT);
                Main.run(piped, "--data", folder.toString(), "-f", TABLES_SCRIPT);
            }
        } finally {
            delete(folder);
        }
        System.exit(Main.SUCCESS);
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
