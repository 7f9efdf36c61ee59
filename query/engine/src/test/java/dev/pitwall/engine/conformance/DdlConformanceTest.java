package dev.pitwall.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.Answer;
import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Session;
import dev.pitwall.engine.transaction.Storage;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.DdlPrinter;
import dev.pitwall.tables.catalog.Database;
import dev.pitwall.tables.catalog.DatabaseName;
import dev.pitwall.tables.catalog.Databases;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Runs the schema changes that Google's emulator is tested with, from {@code ../shared/conformance}, in strict mode. */
class DdlConformanceTest {
    /**
     * Two tables refer to each other. The emulator prints a foreign key before the table that it refers to, which cannot
     * be run. Pitwall prints an ALTER TABLE after both.
     */
    private static final String PRINTED_OTHERWISE = "foreign_key/011";

    private static final String DATABASE = "db";

    private final EngineOptions options = EngineOptions.defaults().withStrict(true);
    private final Storage storage = Engine.storageFor(options);
    private final Engine engine = new Engine(options, storage);

    @AfterEach
    void close() {
        engine.close();
        storage.close();
    }

    @Test
    void validCasesGiveTheRecordedDdl() throws IOException {
        List<JsonNode> cases = cases("ok");
        Map<String, String> failures = new TreeMap<>();
        for (JsonNode testCase : cases) {
            List<String> expected = Lists.map(strings(testCase, "ddl"), DdlConformanceTest::squeezed);
            try {
                List<String> printed = run(strings(testCase, "statements"));
                assertThat(run(printed))
                        .as("the DDL of a copy of %s", id(testCase))
                        .isEqualTo(printed);
                List<String> actual = Lists.map(printed, DdlConformanceTest::squeezed);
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
                run(strings(testCase, "statements"));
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

    /** Runs the statements in a new database, and gives its DDL. */
    private List<String> run(List<String> statements) {
        try (Session session = engine.openSession(DATABASE)) {
            Answer.of(session, "CREATE DATABASE " + DATABASE);
            Databases databases = storage.existing().orElseThrow();
            Database database = databases.find(DatabaseName.parse(DATABASE)).orElseThrow();
            try {
                statements.forEach(statement -> Answer.of(session, statement));
                return DdlPrinter.statements(database.version().visible().schema(), DATABASE);
            } finally {
                databases.drop(database);
            }
        }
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
        return Lists.filter(
                Cases.read("ddl.jsonl.gz"),
                testCase -> testCase.get("outcome").asString().equals(outcome));
    }

    private static String squeezed(String text) {
        return text.replaceAll("\\s+", " ").strip();
    }
}
