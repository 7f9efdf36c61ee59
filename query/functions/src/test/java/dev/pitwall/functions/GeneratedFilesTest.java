package dev.pitwall.functions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Fails when a file that is written from the code is stale. With {@code -Dpitwall.regenerate} it writes them anew. */
class GeneratedFilesTest {
    private static final Path ROOT = Path.of(System.getProperty("pitwall.root"));

    @Test
    void indexNamesEveryFunction() throws Exception {
        check("query/functions/src/main/resources/dev/pitwall/functions/" + FunctionIndex.RESOURCE, Reference.index());
    }

    private static void check(String file, String expected) throws IOException {
        if (Boolean.getBoolean("pitwall.regenerate")) {
            Files.writeString(ROOT.resolve(file), expected);
        }
        assertThat(Files.readString(ROOT.resolve(file)))
                .withFailMessage("%s is stale: run this test with -Dpitwall.regenerate", file)
                .isEqualTo(expected);
    }
}
