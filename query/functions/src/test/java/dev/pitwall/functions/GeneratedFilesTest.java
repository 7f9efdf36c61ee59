package dev.pitwall.functions;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.functions.aggregate.ApproximateAggregate;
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
        check("docs/functions.md", preamble + Reference.tables() + approximateAggregates());
    }

    private static String approximateAggregates() {
        StringBuilder text = new StringBuilder(
                "\n## Approximate aggregates\n\n| Name | Arguments | Result | Meaning |\n|---|---|---|---|\n");
        for (ApproximateAggregate aggregate : ApproximateAggregate.values()) {
            String forms = aggregate.signatures().stream()
                    .map(signature -> signature.arguments().stream()
                            .map(argument -> argument.name() + " " + argument.type())
                            .collect(joining(", ", "`(", ")`")))
                    .collect(joining("<br>"));
            text.append("| `%s` | %s | `%s` | %s |\n"
                    .formatted(aggregate.sqlName(), forms, aggregate.result(), aggregate.doc()));
        }
        return text.toString();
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
