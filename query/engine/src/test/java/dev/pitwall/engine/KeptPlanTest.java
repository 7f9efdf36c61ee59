package dev.pitwall.engine;

import static dev.pitwall.core.type.ScalarType.BOOL;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.NUMERIC;
import static dev.pitwall.core.type.ScalarType.STRING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.engine.conformance.Cases;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** A plan that was kept gives what a plan that is made for the values gives: the same rows, or the same error. */
class KeptPlanTest {
    private static final int ROUNDS = 30;

    /** Makes a text too long for the cache. */
    private static final String PADDING = "\n/*" + " ".repeat(100_000) + "*/";

    /** By the first letter of a parameter's name, the values that it takes. */
    private static final Map<Character, List<Parameters.Value>> VALUES = Map.of(
            'i', typed(INT64, 0L, 1L, 2L, 3L, 7L, -1L, 40L, Long.MAX_VALUE, Long.MIN_VALUE, null),
            'n', typed(INT64, 0L, 1L, 3L, 3L, 3L, -1L, null),
            'f', typed(FLOAT64, 0.0, -0.0, 1.5, 3.0, Double.NaN, Double.NEGATIVE_INFINITY, null),
            'd', typed(NUMERIC, BigDecimal.ZERO, new BigDecimal("1.25"), new BigDecimal("1e28"), null),
            'b', typed(BOOL, true, false, null),
            's', typed(STRING, Utf8.of(""), Utf8.of("n1"), Utf8.of("n%"), Utf8.of("("), Utf8.of("n\\"), null),
            'a', typed(new ArrayType(INT64), array(), array(2L), array(3L, 1L, 3L), array(1L, null), null),
            'u',
                    Stream.of("1", "2", "x", "2027-01-03", "", null)
                            .<Parameters.Value>map(Parameters.Untyped::new)
                            .toList());

    private static final Pattern PARAMETER = Pattern.compile("@(\\w+)");

    /** Comments, quoted names and literals of other kinds come first, so that nothing within them is matched. */
    private static final Pattern LITERAL = Pattern.compile(
            "(?:--|#).*|`[^`]*`|(?i:\\b(?:b|r|rb|br|(?:date|time|datetime|timestamp|numeric|bignumeric|json)\\s*))"
                    + "(?:'[^']*'|\"[^\"]*\")|(?i:\\bby\\s+[\\d, ]+)"
                    + "|'(?<single>[^'\\\\]*)'|\"(?<double>[^\"\\\\]*)\"|(?<![\\w.-])(?<integer>\\d{1,3})(?![\\w.])");

    private static Engine engine;
    private static Session session;

    @BeforeAll
    static void createTables() {
        engine = new Engine(EngineOptions.defaults().withThreads(2));
        session = engine.openSession();
        Answer.of(session, """
                CREATE TABLE cars (id INT64, team INT64, name STRING(20), speed FLOAT64, cost NUMERIC, new_one BOOL,
                    built DATE) PRIMARY KEY (id);
                CREATE INDEX cars_by_team ON cars (team, name DESC);
                CREATE NULL_FILTERED INDEX cars_by_speed ON cars (speed);
                CREATE TABLE laps (id INT64, lap INT64, seconds INT64 NOT NULL) PRIMARY KEY (id, lap DESC),
                    INTERLEAVE IN PARENT cars ON DELETE CASCADE;
                CREATE VIEW fast SQL SECURITY INVOKER AS SELECT c.id, c.team FROM cars c WHERE c.speed > 1;
                CREATE FUNCTION scaled(x INT64, factor INT64) AS (x * factor + factor);
                INSERT cars (id, team, name, speed, cost, new_one, built)
                SELECT NULLIF(n, 12), NULLIF(MOD(n, 5), 4), NULLIF(CONCAT('n', CAST(MOD(n, 7) AS STRING)), 'n6'),
                    [0.0, 1.5, 3.0, CAST('nan' AS FLOAT64), NULL][OFFSET(MOD(n, 5))], NUMERIC '1.25' * n,
                    [TRUE, FALSE, NULL][OFFSET(MOD(n, 3))], DATE '2027-01-01' + n
                FROM UNNEST(GENERATE_ARRAY(0, 12)) n;
                INSERT laps (id, lap, seconds) SELECT id, n, MOD(7 * n + IFNULL(id, 0), 11) FROM cars, UNNEST([1, 2, 3]) n
                """);
    }

    @AfterAll
    static void close() {
        engine.close();
    }

    static Stream<String> statements() {
        return """
                SELECT * FROM cars WHERE id = @i
                SELECT * FROM cars WHERE @i1 + @i2 = id
                SELECT id FROM cars WHERE id = @u OR name = @u2 OR built = @u3
                SELECT id FROM cars WHERE id = @f OR cost = @d
                SELECT id FROM cars WHERE id IS NOT DISTINCT FROM @i
                SELECT id FROM cars WHERE id > @i1 AND id <= @i2 AND id != @i3
                SELECT id FROM cars WHERE id = @n1 AND id = @n2
                SELECT id FROM cars WHERE id NOT BETWEEN @i1 AND @i2
                SELECT id FROM cars WHERE id IN (@i1, @i2, 5)
                SELECT id FROM cars WHERE id NOT IN (@i1, @i2)
                SELECT id FROM cars WHERE id IN UNNEST(@a)
                SELECT id FROM cars WHERE id NOT IN UNNEST(@a)
                SELECT id, team IN UNNEST(@a) FROM cars
                SELECT id FROM cars WHERE speed = @f
                SELECT id FROM cars WHERE speed != @f
                SELECT id FROM cars WHERE NOT speed < @f
                SELECT id FROM cars@{FORCE_INDEX = cars_by_speed} WHERE speed >= @f
                SELECT id FROM cars WHERE new_one = @b OR team = @n
                SELECT id FROM cars WHERE team = @n AND name < @s
                SELECT id FROM cars WHERE name LIKE @s
                SELECT id FROM cars WHERE STARTS_WITH(name, @s) AND team = @n
                SELECT id FROM cars WHERE id = @i AND REGEXP_CONTAINS(name, @s)
                SELECT id FROM cars JOIN laps USING (id) WHERE seconds = @i AND REGEXP_CONTAINS(name, @s)
                SELECT id FROM cars WHERE @i IS NULL OR id = @i
                SELECT id FROM cars WHERE id = COALESCE(@i, id) AND (@b OR team = 1)
                SELECT id, IF(@b, DIV(id, @n), -id), CASE @i WHEN 1 THEN name WHEN 2 THEN ERROR('two') END FROM cars
                SELECT id, IF(id = @i, DIV(10, @n), 0), IFERROR(@i + 1, -5), SAFE_CAST(@s AS INT64) FROM cars
                SELECT id, cost * @d, ROUND(cost, @n) FROM cars WHERE id < @i
                SELECT id FROM cars WHERE (team, name) = (@n, @s)
                SELECT id FROM cars ORDER BY id DESC LIMIT @n1 OFFSET @n2
                SELECT id, lap FROM laps WHERE id = @n AND lap >= @i ORDER BY lap LIMIT 2
                SELECT MIN(lap), MAX(lap), SUM(seconds + @n), COUNT(@i) FROM laps WHERE id = @n2
                SELECT team + @i, COUNT(*) FROM cars GROUP BY team + @i HAVING COUNT(*) > @n
                SELECT @i, team, COUNT(*) FROM cars GROUP BY ROLLUP (1, team)
                SELECT STRING_AGG(name, @s ORDER BY id), ARRAY_AGG(id ORDER BY id LIMIT @n) FROM cars
                SELECT id, LAG(id, @n, @i) OVER (ORDER BY id), SUM(id) OVER (ORDER BY id ROWS @n PRECEDING) FROM cars
                SELECT c.id, lap FROM cars c LEFT JOIN laps l ON c.id = l.id AND lap = @n WHERE team = @i
                SELECT c.id, k FROM cars c LEFT JOIN (SELECT id, @i AS k FROM laps WHERE seconds = @n) l ON c.id = l.id
                SELECT c.id, lap FROM cars c FULL JOIN laps l ON c.id = l.id AND @b
                SELECT a.id, b.id FROM cars a JOIN@{JOIN_METHOD = APPLY_JOIN} cars b ON b.id = a.team AND b.name > @s
                SELECT id, (SELECT COUNT(*) + @i FROM laps WHERE laps.id = cars.id AND seconds > @n) FROM cars
                SELECT id FROM cars WHERE @i IN (SELECT seconds FROM laps WHERE laps.id = cars.id)
                SELECT id FROM cars WHERE NOT EXISTS (SELECT 1 FROM laps WHERE laps.id = cars.id AND seconds = @i)
                SELECT x, name FROM UNNEST(@a) x LEFT JOIN cars ON id = x
                WITH w AS (SELECT * FROM cars WHERE team >= @n) SELECT id FROM w WHERE id = @i1 UNION ALL SELECT id FROM w WHERE id = @i2
                SELECT @i UNION DISTINCT SELECT @f UNION DISTINCT SELECT team FROM cars
                SELECT id, scaled(id, @i) FROM fast WHERE team = @n
                SELECT built + @n, DATE_ADD(built, INTERVAL @u DAY) FROM cars WHERE id = @i
                @{execution_mode = centralized} SELECT SUM(n * @n), COUNTIF(n IN UNNEST(@a)), COUNTIF(n > @f) FROM UNNEST(GENERATE_ARRAY(1, 1500)) n
                INSERT cars (id, team, name, speed) VALUES (@i, @n + 1, @s, @f)
                INSERT cars (id, built) VALUES (@u1, @u2), (50, NULL) THEN RETURN id, built, @i
                INSERT OR UPDATE laps (id, lap, seconds) VALUES (@i1, @n, @i2)
                INSERT laps (id, lap, seconds) SELECT id, @i, team FROM cars WHERE team = @n
                INSERT cars (id, team) VALUES (@i, @n) ON CONFLICT (id) DO UPDATE SET team = excluded.team + @n2 WHERE @b
                UPDATE cars SET team = team + @i2, name = @s WHERE id = @i1
                UPDATE cars SET cost = @d WHERE id = @i AND (@b OR team = @n) THEN RETURN cost * @n
                UPDATE laps SET seconds = DIV(@i, @n2) WHERE id = @n1 AND lap > @n3
                UPDATE laps SET seconds = 0 WHERE id = @n1 AND lap IN UNNEST(@a) ASSERT_ROWS_MODIFIED @n2
                DELETE cars WHERE id = @i
                DELETE cars WHERE id = @f
                DELETE laps WHERE id IN (SELECT id FROM cars WHERE name LIKE @s) AND lap = @n
                """.lines();
    }

    @ParameterizedTest
    @MethodSource("statements")
    void onStoredTables(String sql) {
        Random random = new Random(sql.hashCode());
        long hits = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Map<String, Parameters.Value> named = new HashMap<>();
            PARAMETER.matcher(sql).results().forEach(use -> {
                List<Parameters.Value> choices = VALUES.get(use.group(1).charAt(0));
                named.put(use.group(1), choices.get(random.nextInt(choices.size())));
            });
            Parameters parameters = new Parameters(named, List.of());
            Effect fresh = effect(sql + PADDING, parameters);
            Effect kept = effect(sql, parameters);
            assertThat(kept.seen()).as("with %s", named).isEqualTo(fresh.seen());
            assertThat(fresh.hits()).isZero();
            hits += kept.hits();
        }
        assertThat(hits).as("uses of a kept plan").isGreaterThan(1);
    }

    /** Google's cases cover the language. Here their integers and strings become parameters, and then change. */
    @Test
    void onGooglesCases() throws IOException {
        Random random = new Random(1);
        List<String> differences = new ArrayList<>();
        long hitsBefore = engine.statementCache().hits();
        try (Engine withoutCache = new Engine(EngineOptions.defaults().withThreads(2))) {
            Session fresh = withoutCache.openSession();
            for (JsonNode testCase : Cases.read("queries.jsonl.gz")) {
                String text = testCase.get("sql").asString();
                if (!testCase.get("setup").isEmpty()
                        || text.matches("(?is).*(rand|uuid|current_|sample|recursive).*")) {
                    continue;
                }
                List<Parameters.Typed> written = new ArrayList<>();
                String sql = withParameters(text, written, random);
                for (int round = 0; round < 3 && !written.isEmpty(); round++) {
                    List<Parameters.Value> values = new ArrayList<>();
                    for (Parameters.Typed value : written) {
                        values.add(round == 0 || random.nextInt(3) > 0 ? value : varied(value, random));
                    }
                    Parameters parameters = new Parameters(Map.of(), values);
                    String expected = outcome(fresh, sql, parameters);
                    String actual = outcome(session, sql, parameters);
                    if (!actual.equals(expected)) {
                        differences.add("%s%n%s%n%s%n%s%n".formatted(sql, values, expected, actual));
                    }
                }
            }
            assertThat(withoutCache.statementCache()).isNull();
        }
        assertThat(differences).isEmpty();
        assertThat(engine.statementCache().hits() - hitsBefore)
                .as("uses of a kept plan")
                .isGreaterThan(1000);
    }

    /** Replaces most literals, since in some places none but a literal will do. */
    private static String withParameters(String sql, List<Parameters.Typed> values, Random random) {
        Matcher literal = LITERAL.matcher(sql);
        return literal.replaceAll(_ -> {
            String text = literal.group("single") == null ? literal.group("double") : literal.group("single");
            String integer = literal.group("integer");
            if ((text == null && integer == null) || random.nextInt(4) == 0) {
                return "$0";
            }
            values.add(
                    text == null
                            ? new Parameters.Typed(INT64, Long.valueOf(integer))
                            : new Parameters.Typed(STRING, Utf8.of(text)));
            return " ? ";
        });
    }

    private static Parameters.Value varied(Parameters.Typed given, Random random) {
        Object other = given.value() instanceof Long number ? (Object) (number + random.nextInt(-1, 3)) : Utf8.of("a");
        return new Parameters.Typed(given.type(), random.nextInt(3) == 0 ? null : other);
    }

    /** What a statement gives, and what a change leaves in the tables before it is rolled back. */
    private record Effect(String seen, long hits) {}

    private static Effect effect(String sql, Parameters parameters) {
        boolean changes = Stream.of("INSERT", "UPDATE", "DELETE").anyMatch(sql::startsWith);
        Answer.of(session, changes ? "BEGIN" : "BEGIN READ ONLY");
        long before = engine.statementCache().hits();
        String seen = outcome(session, sql, parameters);
        long hits = engine.statementCache().hits() - before;
        if (changes) {
            seen += Answer.of(session, "SELECT * FROM cars ORDER BY id").rows();
            seen += Answer.of(session, "SELECT * FROM laps ORDER BY id, lap").rows();
        }
        Answer.of(session, "ROLLBACK");
        return new Effect(seen, hits);
    }

    private static String outcome(Session in, String sql, Parameters parameters) {
        try {
            Answer answer = Answer.of(in.execute(sql, parameters));
            return answer.columns() + " " + answer.updateCount() + " "
                    + answer.rows().stream().map(String::valueOf).sorted().toList();
        } catch (SqlException error) {
            if (error.code() == ErrorCode.INTERNAL) {
                throw new AssertionError(sql.replace(PADDING, "") + " with " + parameters, error);
            }
            return error.code().name();
        }
    }

    private static List<Parameters.Value> typed(Type type, Object... values) {
        return Arrays.stream(values)
                .<Parameters.Value>map(value -> new Parameters.Typed(type, value))
                .toList();
    }

    private static ArrayValue array(Long... elements) {
        return ArrayValue.of(INT64, Arrays.asList(elements));
    }
}
