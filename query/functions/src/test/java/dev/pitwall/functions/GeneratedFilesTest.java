package dev.pitwall.functions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Fails when a file that is written from the code is stale. With {@code -Dpitwall.regenerate=true} it writes them anew. */
class GeneratedFilesTest {
    private static final Path ROOT = Path.of(System.getProperty("pitwall.root"));
    private static final String END_OF_PREAMBLE = "-->\n";

    @Test
    void indexNamesEveryFunction() throws Exception {
        check(
                "query/functions/src/main/resources/dev/pitwall/functions/" + FunctionIndex.RESOURCE,
                CompiledFunctions.index());
    }

    @Test
    void referenceDescribesEveryFunction() throws Exception {
        String page = Files.readString(ROOT.resolve("docs/functions.md"));
        String preamble = page.substring(0, page.indexOf(END_OF_PREAMBLE) + END_OF_PREAMBLE.length());
        check("docs/functions.md", preamble + Reference.tables());
    }

    private static void check(String file, String expected) throws IOException {
        if (Boolean.getBoolean("pitwall.regenerate")) {
            Files.writeString(ROOT.resolve(file), expected);
        }
        assertThat(Files.readString(ROOT.resolve(file)))
                .withFailMessage(
                        "%s is stale: run this test with -Dpitwall.regenerate=true, twice after a new name", file)
                .isEqualTo(expected);
    }
}
