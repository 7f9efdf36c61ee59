package dev.pitwall.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.Answer;
import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Parameters;
import dev.pitwall.engine.Session;
import dev.pitwall.engine.StatementControl;
import dev.pitwall.functions.FunctionLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/**
 * Runs Google's cases from {@code ../shared/conformance}. A case passes, is refused by the name of something that
 * Pitwall lacks, or fails this test. {@code -Dconformance.only=TEXT} picks the cases whose id or area contains the text.
 */
class ConformanceTest {
    private static final String ONLY = System.getProperty("conformance.only", "");

    /** So that no case slips from passing to refused unseen. It only ever rises. */
    private static final int LEAST_PASSING = 2654;

    private static final Pattern NO_FUNCTION = Pattern.compile("Function not found: (\\S+)");

    private enum Verdict {
        PASSED,
        UNSUPPORTED,
        MISSING_FUNCTION,
        FAILED
    }

    private record Outcome(Verdict verdict, String detail) {
        static final Outcome PASSED = new Outcome(Verdict.PASSED, "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"centralized", "distributed"})
    void eachCasePassesOrIsRefusedByName(String mode) throws IOException {
        Map<Verdict, Integer> counts = new TreeMap<>();
        Map<String, Integer> refusals = new TreeMap<>();
        List<String> failures = new ArrayList<>();
        try (Engine engine = new Engine(EngineOptions.defaults().withThreads(3))) {
            for (JsonNode testCase : cases()) {
                Outcome outcome = run(engine, mode, testCase);
                counts.merge(outcome.verdict(), 1, Integer::sum);
                if (outcome.verdict() == Verdict.FAILED) {
                    failures.add("== " + testCase.get("id").asString() + "\n"
                            + testCase.get("sql").asString() + "\n-- " + outcome.detail());
                } else if (outcome.verdict() != Verdict.PASSED) {
                    refusals.merge(outcome.detail(), 1, Integer::sum);
                }
            }
        }
        Path report = writeReport(mode, counts, refusals, failures);
        System.out.println("Conformance, " + mode + ": " + counts + ". Details are in " + report);
        assertThat(failures.size())
                .as(
                        "failures, all listed in %s, of which the first are:%n%s%n",
                        report, String.join("\n", failures.stream().limit(5).toList()))
                .isZero();
        assertThat(counts.getOrDefault(Verdict.PASSED, 0))
                .as("cases that pass")
                .isGreaterThanOrEqualTo(ONLY.isEmpty() ? LEAST_PASSING : 1);
    }

    private static List<JsonNode> cases() throws IOException {
        return Cases.read("queries.jsonl.gz").stream()
                .filter(testCase -> testCase.get("id").asString().contains(ONLY)
                        || testCase.get("area").asString().contains(ONLY))
                .toList();
    }

    private Outcome run(Engine engine, String mode, JsonNode testCase) {
        String expectedError = "";
        try (Session session = engine.openSession()) {
            String zone = testCase.path("time_zone").asString("America/Los_Angeles");
            Answer.of(session, "SET time_zone = '" + zone + "'; SET execution_mode = '" + mode + "'");
            testCase.get("setup").forEach(statement -> Answer.of(session, statement.asString()));
            expectedError = testCase.path("error").asString("");
            Answer answer = Answer.of(session.execute(
                    testCase.get("sql").asString(),
                    Parameters.NONE,
                    StatementControl.withTimeout(Duration.ofMinutes(1))));
            Optional<String> difference = expectedError.isEmpty()
                    ? Expectation.difference(testCase, answer)
                    : Optional.of("expected " + expectedError + " but got " + answer.rows());
            return difference.map(detail -> new Outcome(Verdict.FAILED, detail)).orElse(Outcome.PASSED);
        } catch (SqlException error) {
            return judge(error, expectedError);
        } catch (AssertionError malformedBatch) {
            return new Outcome(Verdict.FAILED, malformedBatch.getMessage());
        }
    }

    private static Outcome judge(SqlException error, String expectedError) {
        if (error.code() == ErrorCode.UNIMPLEMENTED) {
            return new Outcome(Verdict.UNSUPPORTED, error.getMessage());
        }
        Matcher missing = NO_FUNCTION.matcher(error.getMessage());
        if (missing.matches()
                && !FunctionLibrary.names().contains(missing.group(1).toUpperCase(Locale.ROOT))) {
            return new Outcome(
                    Verdict.MISSING_FUNCTION,
                    "Function not found: " + missing.group(1).toUpperCase(Locale.ROOT));
        }
        if (error.code().name().equals(expectedError)) {
            return Outcome.PASSED;
        }
        StringBuilder detail = new StringBuilder(
                "expected " + (expectedError.isEmpty() ? "rows" : expectedError) + " but got " + error.report());
        if (error.code() == ErrorCode.INTERNAL && error.getCause() != null) {
            Stream.of(error.getCause().getStackTrace())
                    .limit(6)
                    .forEach(frame -> detail.append("\n    at ").append(frame));
        }
        return new Outcome(Verdict.FAILED, detail.toString());
    }

    private static Path writeReport(
            String mode, Map<Verdict, Integer> counts, Map<String, Integer> refusals, List<String> failures)
            throws IOException {
        List<String> lines = new ArrayList<>(List.of(counts.toString()));
        refusals.forEach((reason, count) -> lines.add("%5d  %s".formatted(count, reason)));
        lines.addAll(failures);
        return Files.write(
                Files.createDirectories(Path.of("target"))
                        .resolve("conformance-" + mode + ".txt")
                        .toAbsolutePath(),
                lines);
    }
}
