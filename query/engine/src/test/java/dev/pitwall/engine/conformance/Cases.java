package dev.pitwall.engine.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import tools.jackson.databind.JsonNode;

/** The files of cases in {@code ../shared/conformance}. */
public final class Cases {
    private Cases() {}

    /** Skips the test if the file is not there. */
    public static List<JsonNode> read(String name) throws IOException {
        Path file = Path.of(System.getProperty("pitwall.root"), "../shared/conformance", name);
        assumeTrue(Files.exists(file), "Skipped: the conformance cases are not in ../shared/conformance");
        try (BufferedReader reader =
                new BufferedReader(new InputStreamReader(new GZIPInputStream(Files.newInputStream(file)), UTF_8))) {
            return reader.lines().map(Expectation.JSON::readTree).toList();
        }
    }
}
