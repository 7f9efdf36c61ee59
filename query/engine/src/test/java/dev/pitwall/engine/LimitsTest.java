package dev.pitwall.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.source.MemoryTable;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import dev.pitwall.sql.Limits;
import dev.pitwall.sql.Parser;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The largest statement of each shape that the parser accepts must run to the right answer on a small stack. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LimitsTest {
    private static final long STACK_BYTES = 512 << 10;

    /** One row, in which x is 1. It comes from a connector, so that nothing can be folded away. */
    private static final Table ONE_ROW = new MemoryTable(
            "t",
            List.of(new TableColumn("x", ScalarType.INT64)),
            List.of(new Batch(List.of(Vector.of(ScalarType.INT64, List.of(1L))), 1)));

    /** Statements of any size that all give the one value 1. */
    enum Deep {
        PARENTHESES(240, n -> select(nest("(", "x", ")", n))),
        OPERATOR_CHAIN(490, n -> select("x" + " * x".repeat(n))),
        CONCATENATION(
                480, n -> "SELECT x FROM (SELECT x, CAST(x AS STRING) s FROM t) WHERE s" + " || s".repeat(n) + " > ''"),
        PREFIX_OPERATORS(240, n -> select("- ".repeat(2 * n) + "x")),
        NOT(240, n -> "SELECT x FROM t WHERE " + "NOT ".repeat(2 * n) + "x = 1"),
        AND_WITHIN_OR(80, n -> "SELECT x FROM t WHERE " + nest("(x = 2 OR (x > 0 AND ", "x = 1", "))", n)),
        CALLS(240, n -> select(nest("ABS(", "x", ")", n))),
        CASES(240, n -> select(nest("CASE WHEN x = 0 THEN 0 ELSE ", "x", " END", n))),
        SIMPLE_CASES(240, n -> select(nest("CASE ", "x", " WHEN 0 THEN 0 WHEN 1 THEN 1 END", n))),
        NULLIFS(240, n -> select(nest("NULLIF(", "x", ", 0)", n))),
        BETWEENS(80, n -> select(nest("IF(", "x", " BETWEEN 0 AND 1, 1, 0)", n))),
        STRUCTS(160, n -> select(nest("STRUCT(", "x", " AS f)", n) + ".f".repeat(n))),
        TYPES(240, n -> select("IF(CAST(NULL AS " + nest("STRUCT<", "INT64", ">", n) + ") IS NULL, x, 0)")),
        PARENTHESIZED_QUERIES(120, n -> nest("(", select("x"), " LIMIT 5)", n)),
        FROM_SUBQUERIES(80, n -> nest("SELECT MAX(x) x FROM (", select("x"), ") s GROUP BY s.x", n)),
        REUSED_COLUMNS(80, n -> nest("SELECT x * x AS x FROM (", select("x"), ")", n)),
        SCALAR_SUBQUERIES(60, n -> nest("SELECT (", select("x"), ") FROM t", n)),
        CORRELATED_SUBQUERIES(
                40,
                n -> "SELECT x FROM t o WHERE " + nest("EXISTS(SELECT 1 FROM t WHERE x = o.x AND ", "TRUE", ")", n)),
        SUBQUERIES_SIDE_BY_SIDE(
                240,
                n -> select("GREATEST(x" + repeat(i -> ", (SELECT MAX(x) FROM t WHERE x < " + (i + 2) + ")", n) + ")")),
        WITH_CHAIN(
                80,
                n -> "WITH w0 AS (" + select("x") + ")"
                        + repeat(i -> ", w" + (i + 1) + " AS (SELECT DISTINCT x FROM w" + i + ")", n)
                        + " SELECT x FROM w" + n),
        WITH_READ_TWICE(
                60,
                n -> "WITH w0 AS (" + select("x") + ")"
                        + repeat(
                                i -> ", w" + (i + 1) + " AS (SELECT x FROM w" + i + " a JOIN w" + i + " b USING (x))",
                                n)
                        + " SELECT x FROM w" + n),
        JOINS(240, n -> "SELECT x FROM t" + repeat(i -> " JOIN t t" + i + " USING (x)", n)),
        OUTER_JOINS(240, n -> "SELECT t.x FROM t" + repeat(i -> " LEFT JOIN t t" + i + " ON t.x = t" + i + ".x", n)),
        FULL_JOINS(240, n -> "SELECT x FROM t" + repeat(i -> " FULL JOIN t t" + i + " USING (x)", n)),
        UNNESTS(240, n -> "SELECT x FROM t" + ", UNNEST([x])".repeat(n)),
        PIPED_COLUMNS(60, n -> "FROM t" + " |> SET x = x * x |> WHERE x > 0".repeat(n)),
        PIPED_AGGREGATES(120, n -> "FROM t" + " |> AGGREGATE MAX(x) AS x".repeat(n)),
        PIPED_WINDOWS(60, n -> "FROM t" + " |> WHERE RANK() OVER (ORDER BY x) = 1".repeat(n)),
        PIPED_EXCEPTIONS(60, n -> "FROM t" + " |> EXCEPT ALL (SELECT 2)".repeat(n)),
        SAMPLES(120, n -> "SELECT x FROM t" + " TABLESAMPLE RESERVOIR (2 ROWS)".repeat(n)),
        PIVOTS(60, n -> "FROM t" + " UNPIVOT (v FOR k IN (x)) PIVOT (MAX(v) FOR k IN ('x'))".repeat(n)),
        INTERSECTIONS(240, n -> select("x") + (" INTERSECT DISTINCT " + select("x")).repeat(n));

        private final int leastAllowed;

        @SuppressWarnings("ImmutableEnumChecker") // Each is a lambda that captures nothing.
        private final IntFunction<String> sql;

        Deep(int leastAllowed, IntFunction<String> sql) {
            this.leastAllowed = leastAllowed;
            this.sql = sql;
        }
    }

    /** Lists, which only the statement's length limits. */
    enum Wide {
        AND,
        OR,
        IN,
        IN_EXPRESSIONS,
        CASE,
        COALESCE,
        ARRAY,
        COLUMNS,
        UNION,
        WITH_TABLES;

        String sql() {
            int n = 10_000;
            return switch (this) {
                case AND -> "SELECT x FROM t WHERE x > 0" + repeat(i -> " AND x != " + (i + 2), n);
                case OR -> "SELECT x FROM t WHERE x < 0" + repeat(i -> " OR x + " + i + " = " + n, n);
                case IN -> "SELECT x FROM t WHERE x IN (0" + repeat(i -> "," + i, 10 * n) + ")";
                case IN_EXPRESSIONS -> "SELECT x FROM t WHERE 0 IN (x" + repeat(i -> ", x - " + i, n) + ")";
                case CASE -> select("CASE x" + repeat(i -> " WHEN " + (i + 2) + " THEN 0", n) + " ELSE 1 END");
                case COALESCE -> select("COALESCE(" + "NULLIF(x, 1), ".repeat(n) + "x)");
                case ARRAY -> select("[x" + ", x".repeat(n) + "][OFFSET(" + n + ")]");
                case COLUMNS ->
                    "SELECT c0 FROM (SELECT DISTINCT x" + repeat(i -> ", x + " + i + " c" + i, n) + " FROM t)";
                case UNION ->
                    "SELECT MIN(x) FROM (" + select("x") + repeat(i -> " UNION ALL SELECT " + (i + 1), n) + ")";
                case WITH_TABLES ->
                    "WITH w AS (SELECT 1)" + repeat(i -> ", w" + i + " AS (SELECT " + i + ")", n) + " SELECT * FROM w1";
            };
        }
    }

    @ParameterizedTest
    @EnumSource
    void theDeepestAcceptedRunsAndTheNextIsRefused(Deep shape) throws Exception {
        int size = shape.leastAllowed;
        assertThat(parses(shape.sql.apply(size)))
                .as("accepted at size %d", size)
                .isTrue();
        while (parses(shape.sql.apply(size + 1))) {
            assertThat(++size).isLessThan(Limits.MAX_DEPTH);
        }
        assertThat(runOnSmallStack(shape.sql.apply(size))).isEqualTo("[[1]]");
        assertThat(runOnSmallStack(shape.sql.apply(size + 1))).contains("deeper than the limit of 500 levels");
        assertThat(runOnSmallStack(shape.sql.apply(10_000))).contains("deeper than the limit of 500 levels");
    }

    @ParameterizedTest
    @EnumSource
    void longListsAddNoDepth(Wide shape) throws Exception {
        assertThat(runOnSmallStack(shape.sql())).isEqualTo("[[1]]");
    }

    @Test
    void lengthIsCountedInCharactersForEachStatement() throws Exception {
        String frame = "SELECT x FROM t WHERE '' < '%s'";
        int room = Limits.MAX_STATEMENT_LENGTH - frame.formatted("").length();
        assertThat(runOnSmallStack("SET time_zone = 'UTC'; " + frame.formatted("🏁".repeat(room))))
                .isEqualTo("[[1]]");
        assertThat(runOnSmallStack(frame.formatted("a".repeat(room + 1))))
                .contains("longer than the limit of 1000000 characters");
    }

    /** The rows, on which both modes must agree, or else the error. */
    private static String runOnSmallStack(String sql) throws Exception {
        FutureTask<String> task = new FutureTask<>(() -> {
            try (Engine engine = new Engine(EngineOptions.defaults().withThreads(2))) {
                Session session = engine.openSession();
                TestConnector.define(session, "t", _ -> ONE_ROW);
                List<List<Object>> rows = Answer.of(session, "SET execution_mode = 'centralized'; " + sql)
                        .rows();
                assertThat(Answer.of(session, "SET execution_mode = 'distributed'; " + sql)
                                .rows())
                        .isEqualTo(rows);
                return rows.toString();
            } catch (SqlException error) {
                if (error.code() != ErrorCode.INVALID_ARGUMENT) {
                    throw error;
                }
                return error.getMessage();
            }
        });
        Thread.ofPlatform().stackSize(STACK_BYTES).daemon().start(task);
        return task.get();
    }

    private static boolean parses(String sql) {
        try {
            Parser.parseScript(sql);
            return true;
        } catch (SqlException _) {
            return false;
        }
    }

    private static String select(String expression) {
        return "SELECT " + expression + " FROM t";
    }

    private static String nest(String before, String core, String after, int depth) {
        return before.repeat(depth) + core + after.repeat(depth);
    }

    private static String repeat(IntFunction<String> part, int count) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining());
    }
}
