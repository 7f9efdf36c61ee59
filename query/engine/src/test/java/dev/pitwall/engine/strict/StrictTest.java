package dev.pitwall.engine.strict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.engine.Answer;
import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Parameters;
import dev.pitwall.engine.Session;
import dev.pitwall.planner.analyzer.expression.Calls;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class StrictTest {
    private static final Engine STRICT = new Engine(EngineOptions.defaults().withStrict(true));
    private static final Engine LENIENT = new Engine(EngineOptions.defaults());

    @BeforeAll
    static void createTables() {
        for (Engine engine : List.of(STRICT, LENIENT)) {
            run(engine, "CREATE TABLE t (k INT64, s STRING(MAX), a ARRAY<INT64>) PRIMARY KEY (k)");
        }
    }

    @AfterAll
    static void close() {
        STRICT.close();
        LENIENT.close();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '"', textBlock = """
            SELECT RANK() OVER (ORDER BY k) FROM t                                    ==> A window function
            SELECT (SELECT MAX(INITCAP(s)) FROM t)                                    ==> The function INITCAP
            SELECT CAST(NULL AS ARRAY<DATETIME>)                                      ==> The type DATETIME
            SELECT CAST(TIME '01:02:03' AS STRING)                                    ==> The type TIME
            SELECT CURRENT_TIME                                                       ==> The type TIME
            SELECT k FROM t GROUP BY ROLLUP (k)                                       ==> ROLLUP, CUBE or GROUPING SETS
            SELECT k FROM t GROUP BY ALL                                              ==> GROUP BY ALL
            SELECT DISTINCT a FROM t                                                  ==> Grouping by ARRAY<INT64>
            SELECT k FROM t ORDER BY k NULLS LAST                                     ==> NULLS LAST
            SELECT STRUCT(k) FROM t                                                   ==> A STRUCT as a column of the result
            SELECT s LIKE ANY ('a', 'b') FROM t                                       ==> LIKE with ANY, SOME or ALL
            SELECT 1 AS n UNION ALL BY NAME SELECT 2 AS n                             ==> A set operation by name
            WITH RECURSIVE r AS (SELECT 1 n UNION ALL SELECT n FROM r WHERE FALSE) FROM r ==> WITH RECURSIVE
            FROM t |> SELECT k |> DISTINCT                                            ==> The pipe operator DISTINCT
            FROM (SELECT k, s FROM t) PIVOT (COUNT(k) FOR s IN ('a'))                 ==> PIVOT
            SELECT * FROM t TABLESAMPLE BERNOULLI (5 PERCENT) REPEATABLE (1)          ==> TABLESAMPLE with REPEATABLE
            @{execution_mode = distributed} SELECT 1                                  ==> The hint execution_mode
            SET time_zone = 'UTC'                                                     ==> A session's own time zone
            CREATE TEMP TABLE u AS SELECT 1 AS n                                      ==> A temporary table
            DELETE FROM t WHERE RAND() > 2                                            ==> The function RAND
            CREATE TABLE u (k INT64, c STRING(9) AS (CHR(k)) STORED) PRIMARY KEY (k)  ==> The function CHR
            CREATE VIEW v SQL SECURITY INVOKER AS SELECT ASCII(t.s) AS n FROM t       ==> The function ASCII
            CREATE FUNCTION f(x TIME) AS (1)                                          ==> The type TIME
            """)
    void refusesWhatOnlyPitwallHas(String sql, String feature) {
        run(LENIENT, sql);
        assertThatThrownBy(() -> run(STRICT, sql))
                .hasMessageStartingWith(feature)
                .hasMessageEndingWith("is not allowed in strict mode");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT s, COUNT(DISTINCT k), SAFE.SUBSTR(s, 1) FROM t, UNNEST(a) WHERE k IN (1, 2) GROUP BY s ORDER BY 1",
                "SELECT ARRAY(SELECT AS STRUCT k, s FROM t), NET.HOST('a'), EXTRACT(DATE FROM CURRENT_TIMESTAMP)",
                "FROM t |> AGGREGATE COUNT(*) AS n GROUP BY s |> ORDER BY n",
                "SELECT * FROM t TABLESAMPLE RESERVOIR (5 ROWS)",
                "EXPLAIN SELECT k FROM t WHERE (k, s) IN (SELECT AS STRUCT k, s FROM t)",
                "CREATE FUNCTION own(x INT64) RETURNS INT64 SQL SECURITY INVOKER AS (x); SELECT own(1)"
            })
    void allowsWhatSpannerHas(String sql) {
        assertThat(run(STRICT, sql).columns()).isNotEmpty();
    }

    @Test
    void readsNoFile() {
        assertThatThrownBy(() -> run(STRICT, "SELECT * FROM 'sales.csv'")).hasMessageStartingWith("Reading a file");
        assertThatThrownBy(() -> run(STRICT, "FROM read_file('sales.csv')")).hasMessageStartingWith("A table function");
        assertThatThrownBy(() -> run(STRICT, "DESCRIBE 'sales.csv'")).hasMessageStartingWith("Reading a file");
    }

    @Test
    void refusesAParameterOfATypeThatSpannerLacks() {
        Parameters given = new Parameters(Map.of("p", new Parameters.Typed(ScalarType.BIGNUMERIC, null)), List.of());
        assertThatThrownBy(() -> STRICT.openSession().execute("SELECT @p", given))
                .hasMessageStartingWith("The type BIGNUMERIC");
    }

    static Stream<Arguments> limits() {
        return Stream.of(
                limit(20, "joins", n -> "SELECT 1 FROM t" + repeat(n, i -> " JOIN t AS t" + i + " USING (k)", "")),
                limit(200, "unions", n -> "SELECT 0" + " UNION ALL SELECT 1".repeat(n)),
                limit(1000, "calls", n -> "SELECT " + repeat(n, _ -> "ABS(k)", ", ") + " FROM t"),
                limit(75, "nested calls", n -> "SELECT " + "ABS(".repeat(n) + 1 + ")".repeat(n)),
                limit(25, "nested subquery", n -> "SELECT " + "(SELECT ".repeat(n) + 1 + ")".repeat(n)),
                limit(60, "nested subqueries", n -> "SELECT * FROM (".repeat(n) + "SELECT 1" + ")".repeat(n)),
                limit(10_000, "values", n -> "SELECT 1 FROM t WHERE k IN (" + repeat(n, String::valueOf, ", ") + ")"));
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("limits")
    void keepsToSpannersLimits(int most, String counted, IntFunction<String> sql) {
        run(STRICT, sql.apply(most));
        assertThatThrownBy(() -> run(STRICT, sql.apply(most + 1))).hasMessageContaining(most + " " + counted);
    }

    @Test
    void listsOnlyFunctionsThatExist() {
        assertThat(Calls.names()).containsAll(SpannerFunctions.NAMES).allMatch(Calls::isBuiltIn);
    }

    @Test
    void mainHasSpannersTimeZone() {
        assertThat(STRICT.openSession().timeZone()).isEqualTo(ZoneId.of("America/Los_Angeles"));
    }

    private static Arguments limit(int most, String counted, IntFunction<String> sql) {
        return Arguments.of(most, counted, sql);
    }

    private static String repeat(int count, IntFunction<String> part, String between) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(between));
    }

    private static Answer run(Engine engine, String sql) {
        try (Session session = engine.openSession()) {
            return Answer.of(session, sql);
        }
    }
}
