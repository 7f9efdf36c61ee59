package dev.pitwall.engine.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.Answer;
import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Session;
import dev.pitwall.sql.Parser;
import dev.pitwall.sql.tree.Statement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs each file in {@code src/test/resources/golden}, centralized and distributed, in fresh sessions whose paths are
 * relative to the project's root. Rows may come in any order unless the query has ORDER BY. EXPLAIN shows the mode that
 * the optimizer or a hint chooses. {@link Sessions} says how a file has several.
 *
 * <p>{@code -Dgolden.only=joins,sets} picks files by part of their names. {@code -Dgolden.update=true} rewrites their
 * outputs, which are then claims to be read and checked. It never records an internal error or modes that disagree.
 */
class GoldenTest {
    private static final Path ROOT = Path.of(System.getProperty("pitwall.root"));
    private static final Path FOLDER = ROOT.resolve("query/engine/src/test/resources/golden");
    private static final boolean UPDATE = Boolean.getBoolean("golden.update");

    @TestFactory
    List<DynamicTest> files() throws IOException {
        List<String> wanted = List.of(System.getProperty("golden.only", "").split(",", -1));
        try (Stream<Path> paths = Files.walk(FOLDER)) {
            List<DynamicTest> tests = paths.map(path -> FOLDER.relativize(path).toString())
                    .filter(name -> name.endsWith(".sql") || name.endsWith(".txt"))
                    .filter(name -> wanted.stream().anyMatch(name::contains))
                    .sorted()
                    .map(name -> dynamicTest(name, () -> check(name)))
                    .toList();
            assertThat(tests).as("golden files").isNotEmpty();
            return tests;
        }
    }

    private static void check(String name) throws IOException {
        Path file = FOLDER.resolve(name);
        List<String> faults = new ArrayList<>();
        StringJoiner updated = new StringJoiner("\n");
        EngineOptions options = EngineOptions.defaults().withThreads(3).withDirectory(ROOT);
        // Each mode has an engine of its own, since both run every statement on the stored tables.
        try (Engine first = new Engine(options);
                Engine second = new Engine(options)) {
            Sessions centralized = new Sessions(first);
            Sessions distributed = new Sessions(second);
            for (GoldenCase golden : GoldenCase.parse(Files.readAllLines(file))) {
                List<String> output = golden.expected();
                if (!golden.sql().isEmpty()) {
                    List<String> actual = run(centralized.of(golden.sql()), "centralized", golden.sql());
                    List<String> other = run(distributed.of(golden.sql()), "distributed", golden.sql());
                    String place = name + ":" + golden.line() + "\n" + golden.sql();
                    if (actual.getFirst().startsWith(ErrorCode.INTERNAL + ":")) {
                        faults.add(place + section("failed", actual));
                    } else if (!agree(golden.sql(), actual, other)) {
                        faults.add(place + section("centralized", actual) + section("distributed", other));
                    } else if (!agree(golden.sql(), golden.expected(), actual)) {
                        output = actual;
                        if (!UPDATE) {
                            faults.add(place + section("expected", golden.expected()) + section("actual", actual));
                        }
                    }
                }
                updated.add(golden.format(output));
            }
        }
        if (UPDATE) {
            Files.writeString(file, updated.toString());
        }
        assertThat(faults).withFailMessage(() -> String.join("\n\n", faults)).isEmpty();
    }

    private static List<String> run(Session session, String mode, String sql) {
        try {
            Statement last = Parser.parseScript(sql).getLast();
            boolean explain = last instanceof Statement.Explain || last instanceof Statement.ExplainChange;
            Answer.of(session, "SET execution_mode = '" + (explain ? "auto" : mode) + "'");
            return withoutRoot(Rendering.of(Answer.of(session, sql)));
        } catch (SqlException error) {
            List<String> lines = new ArrayList<>(
                    error.report().lines().map(String::stripTrailing).toList());
            if (error.code() == ErrorCode.INTERNAL && error.getCause() != null) {
                Stream.of(error.getCause().getStackTrace()).limit(8).forEach(frame -> lines.add("    at " + frame));
            }
            return withoutRoot(lines);
        }
    }

    private static List<String> withoutRoot(List<String> lines) {
        return lines.stream()
                .map(line -> line.replace(ROOT + "/", "").replace(ROOT.toString(), "."))
                .toList();
    }

    private static boolean agree(String sql, List<String> some, List<String> others) {
        return some.equals(others)
                || (isUnordered(sql)
                        && some.stream()
                                .sorted()
                                .toList()
                                .equals(others.stream().sorted().toList()));
    }

    private static boolean isUnordered(String sql) {
        try {
            return Parser.parseScript(sql).getLast() instanceof Statement.QueryStatement statement
                    && statement.query().orderBy().isEmpty();
        } catch (SqlException _) {
            return false;
        }
    }

    private static String section(String title, List<String> lines) {
        return "\n---- " + title + "\n" + String.join("\n", lines);
    }
}
