package dev.pitwall.planner.analyzer;

import static dev.pitwall.core.type.ScalarType.DATE;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.NUMERIC;
import static dev.pitwall.core.type.ScalarType.STRING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.Environment;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.ExecutionMode;
import dev.pitwall.plan.node.JoinHints;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.analyzer.query.Catalog;
import dev.pitwall.planner.analyzer.typing.ParameterValues;
import dev.pitwall.source.MemoryTable;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import dev.pitwall.source.TableOptions;
import dev.pitwall.sql.Parser;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Statement;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What golden files cannot show: the form of plans, parameters, and very large statements. */
class AnalyzerTest {
    private static final Environment ENVIRONMENT = new Environment(ZoneOffset.UTC, new Timestamp(0, 0));
    private static final int WIDE = 1_000;

    private static final Table LAPS = table(
            "laps",
            List.of(
                    new TableColumn("driver", STRING),
                    new TableColumn("lap", INT64),
                    new TableColumn("seconds", NUMERIC),
                    new TableColumn("day", DATE),
                    new TableColumn("sectors", new ArrayType(FLOAT64)),
                    new TableColumn("_file", STRING, true, "")));

    private static final Table WIDE_TABLE = table(
            "wide",
            IntStream.range(0, WIDE)
                    .mapToObj(i -> new TableColumn("c" + i, INT64))
                    .toList());

    @Test
    void pseudoColumnsCanBeNamedButAreNotInAStar() {
        assertThat(fields("SELECT * EXCEPT (sectors, day), _file, l._file AS f FROM laps l"))
                .isEqualTo("[driver STRING, lap INT64, seconds NUMERIC, _file STRING, f STRING]");
    }

    @Test
    void onlyALiteralFloatBecomesADecimal() {
        assertThat(fields("SELECT 0.2 * AVG(seconds), (0.3 - 0.1) * AVG(seconds), 0.2 * SUM(lap) FROM laps"))
                .isEqualTo("[NUMERIC, FLOAT64, FLOAT64]");
    }

    @Test
    void repeatedPartsGetColumnsOfTheirOwn() {
        assertThat(fields("""
                        SELECT NULLIF(lap + 1, 2) AS n, (SELECT MAX(lap) FROM laps) AS m
                        FROM laps GROUP BY lap HAVING n > 1 AND n < m AND SUM(n + m) > SUM(m) ORDER BY MIN(m)""")).isEqualTo("[n INT64, m INT64]");
        assertThat(fields("SELECT (WITH s AS (SELECT x FROM l.sectors x) SELECT COUNT(*) FROM s, s AS t) FROM laps l"))
                .isEqualTo("[INT64]");
    }

    @Test
    void aWithTableIsSharedUnlessItIsCorrelated() {
        String sql = "SELECT (WITH w AS (SELECT %s AS x) SELECT COUNT(*) FROM w, w AS v) FROM laps";
        assertThat(analyze(sql.formatted("1")).query().shared()).hasSize(1);
        assertThat(analyze(sql.formatted("lap")).query().shared()).isEmpty();
    }

    @Test
    void correlatedWithTablesThatDoubleAtEachStepAreRefused() {
        String chain = joined(40, ", ", i -> "w%d AS (SELECT a.x FROM w%d a, w%d b)".formatted(i + 1, i, i));
        assertThatThrownBy(() ->
                        analyze("SELECT (WITH w0 AS (SELECT lap AS x), " + chain + " SELECT x FROM w40) FROM laps"))
                .hasMessageContaining("expands to more than");
    }

    @Test
    void equalAggregatesAreComputedOnce() {
        Plan root = analyze("SELECT SUM(lap + 1) FROM laps HAVING SUM(lap + 1) > 0 ORDER BY SUM(lap + 1)")
                .query()
                .root();
        assertThat(Plans.contains(
                        root,
                        node -> node instanceof Plan.Aggregate a && a.calls().size() == 1))
                .isTrue();
    }

    @Test
    void hintsReachThePlan() {
        LogicalQuery query = analyze("""
                        @{execution_mode = distributed, force_join_order = TRUE, other.unknown = 1}
                        SELECT 1 FROM laps a JOIN @{hash_join_build_side = BUILD_LEFT} laps b USING (lap)""").query();
        JoinHints expected = new JoinHints(true, JoinHints.BuildSide.LEFT, JoinHints.Method.HASH);
        assertThat(query.mode()).contains(ExecutionMode.DISTRIBUTED);
        assertThat(Plans.contains(
                        query.root(),
                        node -> node instanceof Plan.Join j && j.hints().equals(expected)))
                .isTrue();
    }

    @Test
    void describingInfersTheTypesOfParameters() {
        Analyzer analyzer = analyzer(new ParameterValues(Map.of(), List.of(), true));
        analyze(analyzer, """
                SELECT @any, seconds * @rate, CAST(@raw AS BYTES) FROM laps
                WHERE day > @since AND lap IN UNNEST(@laps) AND driver LIKE @Pattern AND @flag AND @PATTERN != ''
                LIMIT @count""");
        assertThat(analyzer.parameters())
                .hasToString("[any STRING, rate NUMERIC, raw BYTES, since DATE, laps ARRAY<INT64>, Pattern STRING,"
                        + " flag BOOL, count INT64]");
    }

    @Test
    void textTakesTheTypeOfItsPlace() {
        assertThat(constant("? + 1", new ParameterValues.Untyped("41"))).isEqualTo(Literal.of(42));
        assertThat(constant("?", new ParameterValues.Untyped("41"))).isEqualTo(new Literal(STRING, Utf8.of("41")));
        assertThatThrownBy(() -> constant("? + 1", new ParameterValues.Untyped("x")))
                .hasMessage("Cannot read 'x' as INT64");
    }

    @Test
    void aTypedParameterCoercesLessFreelyThanALiteral() {
        assertThat(constant("? < DATE '2027-01-04'", new ParameterValues.Typed(STRING, Utf8.of("2027-01-01"))))
                .isEqualTo(Literal.TRUE);
        assertThat(constant("? * NUMERIC '2'", new ParameterValues.Typed(FLOAT64, 0.5))
                        .type())
                .isEqualTo(FLOAT64);
    }

    @Test
    void aParameterWithNoValueIsAnError() {
        assertThatThrownBy(() -> analyze("SELECT @missing"))
                .hasMessage("No value was given for the parameter @missing");
    }

    @Test
    void longListsStayFlat() {
        int length = 20_000;
        assertThat(fields("SELECT lap IN (" + joined(length, ", ", i -> i + ".5") + ") FROM laps"))
                .isEqualTo("[BOOL]");
        assertThat(fields("SELECT " + joined(length, " OR ", i -> "lap = " + i) + " FROM laps GROUP BY lap, lap + 1"))
                .isEqualTo("[BOOL]");
        assertThat(fields(joined(length, " UNION ALL ", i -> "SELECT " + i))).isEqualTo("[INT64]");
        String tables = joined(length, ", ", i -> "w" + i + " AS (SELECT 1 AS x)");
        assertThat(fields("WITH " + tables + " SELECT x FROM w0")).isEqualTo("[x INT64]");
    }

    @Test
    void rowsAndStructsThatDoubleAtEachLevelAreRefused() {
        for (String list : List.of("*, *", "(s, s) AS s", "t AS a, t AS b")) {
            String sql = ("SELECT " + list + " FROM (").repeat(60) + "SELECT 1 AS s" + ") AS t".repeat(60);
            assertThatThrownBy(() -> analyze(sql)).hasMessageContaining("limit of 20,000");
        }
    }

    @Test
    void everyColumnOfAWideTableCanBeAKey() {
        String keys = joined(WIDE, ", ", i -> "c" + i + " + 1");
        assertThat(analyze("SELECT DISTINCT " + keys + " FROM wide GROUP BY " + keys + " ORDER BY " + keys)
                        .fields())
                .hasSize(WIDE);
    }

    private static String joined(int count, String separator, java.util.function.IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(separator));
    }

    private static Literal constant(String sql, ParameterValues.Value value) {
        return analyzer(new ParameterValues(Map.of(), List.of(value), false)).constant(Parser.parseExpression(sql));
    }

    private static String fields(String sql) {
        return analyze(sql).fields().toString();
    }

    private static AnalyzedQuery analyze(String sql) {
        return analyze(analyzer(ParameterValues.NONE), sql);
    }

    private static AnalyzedQuery analyze(Analyzer analyzer, String sql) {
        AnalyzedQuery analyzed = analyzer.analyze((Statement.QueryStatement) Parser.parseStatement(sql));
        PlanInvariants.check(analyzed.query());
        return analyzed;
    }

    private static Analyzer analyzer(ParameterValues parameters) {
        return new Analyzer(new TwoTables(), parameters, ENVIRONMENT);
    }

    private static Table table(String name, List<TableColumn> columns) {
        return new MemoryTable(name, columns, List.of());
    }

    private static final class TwoTables implements Catalog {
        @Override
        public Optional<Table> find(Name name) {
            return List.of(LAPS, WIDE_TABLE).stream()
                    .filter(table -> name.first().is(table.name()))
                    .findFirst();
        }

        @Override
        public Table open(TableOptions options) {
            throw SqlException.unsupported("A file");
        }

        @Override
        public Collection<String> tableNames() {
            return List.of(LAPS.name(), WIDE_TABLE.name());
        }
    }
}
