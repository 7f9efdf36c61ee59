package dev.pitwall.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.schema.model.Schema;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each limit admits exactly what it says. */
class SchemaLimitsTest {
    @Test
    void columns() {
        assertLimit(1024, false, count -> "CREATE TABLE t (" + each(count, "c# INT64", ",") + ") PRIMARY KEY ()");
    }

    @Test
    void keyColumns() {
        assertLimit(
                16,
                false,
                count -> "CREATE TABLE t (" + each(count, "c# INT64", ",") + ") PRIMARY KEY (" + each(count, "c#", ",")
                        + ")");
    }

    @Test
    void indexesOfATable() {
        assertLimit(128, false, count -> "CREATE TABLE t (a INT64);" + each(count, "CREATE INDEX i# ON t (a)", ";"));
    }

    @Test
    void interleaving() {
        assertLimit(
                7,
                false,
                count -> "CREATE TABLE t0 (a INT64 PRIMARY KEY);"
                        + each(count - 1, "CREATE TABLE t# (a INT64 PRIMARY KEY), INTERLEAVE IN PARENT t^", ";"));
    }

    @Test
    void viewsOfViews() {
        assertLimit(
                10,
                true,
                count -> "CREATE TABLE v0 (a INT64);"
                        + each(count, "CREATE VIEW v# SQL SECURITY INVOKER AS SELECT v.a FROM v^ AS v", ";"));
    }

    @Test
    void nameLength() {
        assertLimit(128, false, count -> "CREATE SEQUENCE " + "s".repeat(count));
    }

    @Test
    void generatedNamesFitTheLimit() {
        String name = "t".repeat(128);
        Schema schema = Schemas.of("CREATE TABLE " + name + " (a INT64, FOREIGN KEY (a) REFERENCES " + name + " (a))");
        assertThat(schema.objects()).hasSize(4).allMatch(object -> object.name().length() <= 128);
    }

    @Test
    void expressionDepth() {
        assertLimit(98, false, count -> "CREATE TABLE t (a INT64, b INT64 AS (a" + " + 1".repeat(count) + "))");
    }

    private static void assertLimit(int limit, boolean strict, IntFunction<String> script) {
        Schemas.apply(Schema.EMPTY, script.apply(limit), strict);
        assertThat(Schemas.failure(Schema.EMPTY, script.apply(limit + 1), strict)
                        .getMessage())
                .containsAnyOf("limit", "longer than");
    }

    /** The pattern for each number from 1, with {@code #} for the number and {@code ^} for the one before. */
    private static String each(int count, String pattern, String separator) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(i -> pattern.replace("#", String.valueOf(i)).replace("^", String.valueOf(i - 1)))
                .collect(Collectors.joining(separator));
    }
}
