package dev.pitwall.engine.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.engine.Answer;
import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Parameters;
import dev.pitwall.engine.Session;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded statements against a map. Each text comes again with other parameters, so its plan is one that was kept. */
class RandomChangeTest {
    private static final int KEYS = 12;
    private static final int STEPS = 400;

    /** What a statement with @k, @j and @v does to the map. It returns the count, or throws if the statement fails. */
    private interface Meaning {
        long apply(NavigableMap<Long, Long> rows, long k, long j, long v);
    }

    private record Form(String sql, Meaning meaning) {}

    private static final List<Form> FORMS = List.of(
            new Form("INSERT t (k, v) VALUES (@k, @v), (@j, DEFAULT)", (rows, k, j, v) -> {
                require(rows.put(k, v) == null && rows.put(j, 7L) == null);
                return 2;
            }),
            new Form(
                    "INSERT OR IGNORE t (k, v) VALUES (@k, @v), (@j, 0)",
                    (rows, k, j, v) ->
                            (rows.putIfAbsent(k, v) == null ? 1 : 0) + (rows.putIfAbsent(j, 0L) == null ? 1 : 0)),
            new Form("INSERT OR UPDATE t (k, v) VALUES (@k, @v), (@j, 1)", (rows, k, j, v) -> {
                require(k != j);
                rows.put(k, v);
                rows.put(j, 1L);
                return 2;
            }),
            new Form(
                    "INSERT t (k, v) VALUES (@k, @v) ON CONFLICT (k) DO UPDATE SET v = v + excluded.v WHERE k < @j",
                    (rows, k, j, v) -> {
                        if (rows.containsKey(k) && k >= j) {
                            return 0;
                        }
                        rows.merge(k, v, Long::sum);
                        return 1;
                    }),
            new Form(
                    "INSERT t (k, v) VALUES (@k, @v) ON CONFLICT (k) DO UPDATE SET v = (SELECT COUNTIF(v > @v) FROM t)",
                    (rows, k, j, v) -> {
                        long above =
                                rows.values().stream().filter(each -> each > v).count();
                        rows.put(k, rows.containsKey(k) ? above : v);
                        return 1;
                    }),
            new Form(
                    "UPDATE t SET v = v + @v WHERE k = @k AND v >= @j",
                    (rows, k, j, v) -> update(rows, (key, old) -> key == k && old >= j, old -> old + v)),
            new Form(
                    "UPDATE t SET v = v + 3 WHERE v BETWEEN @k AND @v",
                    (rows, k, j, v) -> update(rows, (_, old) -> old >= k && old <= v, old -> old + 3)),
            new Form("UPDATE t SET v = DIV(100, v - @v) WHERE k >= @k", (rows, k, j, v) -> {
                require(!rows.tailMap(k).containsValue(v));
                return update(rows, (key, _) -> key >= k, old -> 100 / (old - v));
            }),
            new Form("DELETE t WHERE k = @k", (rows, k, j, v) -> rows.remove(k) == null ? 0 : 1),
            new Form("DELETE t WHERE k > @k AND v < @v", (rows, k, j, v) -> {
                long before = rows.size();
                rows.tailMap(k, false).values().removeIf(old -> old < v);
                return before - rows.size();
            }),
            new Form("""
                    MERGE t USING UNNEST(GENERATE_ARRAY(@k, @j)) AS n ON k = n
                    WHEN MATCHED AND v > @v THEN DELETE
                    WHEN MATCHED THEN UPDATE SET v = v + n
                    WHEN NOT MATCHED THEN INSERT (k) VALUES (n)
                    WHEN NOT MATCHED BY SOURCE AND v = @v THEN UPDATE SET v = DEFAULT""", (rows, k, j, v) -> {
                long others = update(rows, (key, old) -> (key < k || key > j) && old == v, _ -> 7L);
                for (long n = k; n <= j; n++) {
                    rows.compute(
                            n, (key, old) -> old == null ? Long.valueOf(7) : old > v ? null : Long.valueOf(old + key));
                }
                return others + Math.max(0, j - k + 1);
            }));

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void theTableAndItsIndexFollowTheMap(long seed) {
        Random random = new Random(seed);
        NavigableMap<Long, Long> rows = new TreeMap<>();
        try (Engine engine = new Engine(EngineOptions.defaults().withThreads(2))) {
            Session session = engine.openSession();
            Answer.of(session, """
                    CREATE TABLE t (k INT64, v INT64 DEFAULT (7), twice INT64 AS (2 * v) STORED) PRIMARY KEY (k);
                    CREATE INDEX by_v ON t (v)""");
            for (int step = 0; step < STEPS; step++) {
                if (random.nextInt(8) == 0) {
                    Answer.of(session, session.inTransaction() ? "COMMIT" : "BEGIN");
                }
                rows = step(session, rows, FORMS.get(random.nextInt(FORMS.size())), random);
                String index = step % 2 == 0 ? "_BASE_TABLE" : "by_v";
                assertThat(Answer.of(session, "SELECT k, v, twice FROM t@{force_index = " + index + "} ORDER BY k")
                                .rows())
                        .as("step %d", step)
                        .isEqualTo(rows.entrySet().stream()
                                .map(row -> List.of(row.getKey(), row.getValue(), 2 * row.getValue()))
                                .toList());
            }
        }
    }

    private static NavigableMap<Long, Long> step(
            Session session, NavigableMap<Long, Long> rows, Form form, Random random) {
        long k = random.nextInt(KEYS);
        long j = random.nextInt(KEYS);
        long v = random.nextInt(2 * KEYS);
        Parameters parameters = new Parameters(Map.of("k", typed(k), "j", typed(j), "v", typed(v)), List.of());
        String subject = form.sql() + " with " + List.of(k, j, v) + " on " + rows;
        NavigableMap<Long, Long> next = new TreeMap<>(rows);
        long count;
        try {
            count = form.meaning().apply(next, k, j, v);
        } catch (IllegalArgumentException _) {
            assertThatThrownBy(() -> session.execute(form.sql(), parameters), subject)
                    .isInstanceOfSatisfying(
                            SqlException.class,
                            error -> assertThat(error.code()).isNotEqualTo(ErrorCode.INTERNAL));
            return rows;
        }
        assertThat(Answer.of(session.execute(form.sql(), parameters)).updateCount())
                .as(subject)
                .hasValue(count);
        return next;
    }

    private static long update(Map<Long, Long> rows, BiPredicate<Long, Long> where, UnaryOperator<Long> set) {
        List<Long> keys = rows.keySet().stream()
                .filter(key -> where.test(key, rows.get(key)))
                .toList();
        keys.forEach(key -> rows.put(key, set.apply(rows.get(key))));
        return keys.size();
    }

    private static void require(boolean succeeds) {
        if (!succeeds) {
            throw new IllegalArgumentException();
        }
    }

    private static Parameters.Value typed(long value) {
        return new Parameters.Typed(ScalarType.INT64, value);
    }
}
