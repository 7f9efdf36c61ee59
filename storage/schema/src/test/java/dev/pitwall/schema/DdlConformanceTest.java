package dev.pitwall.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.Schema;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs the schema changes that Google's emulator is tested with, from {@code ../shared/conformance}, in strict mode. */
class DdlConformanceTest {
    private static final Path CASES = Path.of(System.getProperty("pitwall.root"), "../shared/conformance/ddl.jsonl.gz");

    /**
     * Two tables refer to each other. The emulator prints a foreign key before the table that it refers to, which cannot
     * be run. Pitwall prints an ALTER TABLE after both.
     */
    private static final String PRINTED_OTHERWISE = "foreign_key/011";

    @Test
    void validCasesGiveTheRecordedDdl() throws IOException {
        List<JsonNode> cases = cases("ok");
        Map<String, String> failures = new TreeMap<>();
        for (JsonNode testCase : cases) {
            List<String> expected = Lists.map(strings(testCase, "ddl"), Schemas::squeezed);
            try {
                List<String> actual = Lists.map(Schemas.printChecked(run(testCase), true), Schemas::squeezed);
                if (!actual.equals(expected)) {
                    failures.put(id(testCase), "printed " + actual);
                }
            } catch (SqlException failure) {
                failures.put(id(testCase), failure.report());
            }
        }
        report("ok", cases, failures);
        assertThat(failures).containsOnlyKeys(PRINTED_OTHERWISE);
        assertThat(failures.get(PRINTED_OTHERWISE)).contains("ALTER TABLE T ADD FOREIGN KEY(B) REFERENCES U(X)");
    }

    @Test
    void invalidCasesAreRefused() throws IOException {
        List<JsonNode> cases = cases("error");
        Map<String, String> failures = new TreeMap<>();
        for (JsonNode testCase : cases) {
            try {
                run(testCase);
                failures.put(id(testCase), "accepted");
            } catch (SqlException failure) {
                // To lack a feature is not to know that a statement is wrong.
                if (failure.code() == ErrorCode.UNIMPLEMENTED
                        || failure.code() == ErrorCode.INTERNAL
                        || !testCase.path("status")
                                .asString(failure.code().name())
                                .equals(failure.code().name())) {
                    failures.put(id(testCase), failure.report());
                }
            }
        }
        report("error", cases, failures);
        assertThat(failures).isEmpty();
    }

    private static Schema run(JsonNode testCase) {
        Schema schema = Schema.EMPTY;
        for (String statement : strings(testCase, "statements")) {
            schema = Schemas.apply(schema, statement, true);
        }
        return schema;
    }

    private static void report(String outcome, List<JsonNode> cases, Map<String, String> failures) {
        System.out.printf("DDL conformance, %s: %d of %d%n", outcome, cases.size() - failures.size(), cases.size());
        assertThat(cases).isNotEmpty();
    }

    private static String id(JsonNode testCase) {
        return testCase.get("id").asString();
    }

    private static List<String> strings(JsonNode testCase, String field) {
        return testCase.get(field).valueStream().map(JsonNode::asString).toList();
    }

    private static List<JsonNode> cases(String outcome) throws IOException {
        assumeTrue(Files.exists(CASES), "Skipped: the conformance cases are not in ../shared/conformance");
        try (InputStream in = new GZIPInputStream(Files.newInputStream(CASES))) {
            List<JsonNode> all = JsonMapper.shared()
                    .readerFor(JsonNode.class)
                    .<JsonNode>readValues(in)
                    .readAll();
            return Lists.filter(
                    all, testCase -> testCase.get("outcome").asString().equals(outcome));
        }
    }
}
