package dev.pitwall.engine.keys;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.Answer;
import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Parameters;
import dev.pitwall.engine.Result;
import dev.pitwall.engine.Session;
import dev.pitwall.plan.node.Lists;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/**
 * Runs random queries on stored tables and on temporary ones with the same rows, which have no keys and so get none of the
 * same plans. {@code -Dkeys.seeds=500} makes a long run.
 */
class StoredAgreementTest {
    private static final int SEEDS = Integer.getInteger("keys.seeds", 8);
    private static final int QUERIES = 40;
    private static final List<String> FEATURES = List.of(
            "by index", "with back join", " forward", " backward", " first ", "Lookup join", "Merge join", " in p [");

    private final Set<String> seen = new HashSet<>();

    @Test
    void storedTablesAnswerAsTemporaryOnesDo() {
        for (int seed = 0; seed < SEEDS; seed++) {
            try (Engine engine = new Engine(EngineOptions.defaults().withThreads(2))) {
                new Trial(seed, engine).run();
            }
        }
        assertThat(seen).containsAll(FEATURES);
    }

    /** A decimal's scale is that of its batch, and no part of its value. */
    private static List<List<Object>> rowsOf(Result result) {
        return Lists.map(
                Answer.of(result).rows(),
                row -> Lists.map(
                        row, value -> value instanceof BigDecimal decimal ? decimal.stripTrailingZeros() : value));
    }

    private final class Trial {
        private final int seed;
        private final Random random;
        private final RandomTables tables;
        private final Session stored;
        private final Session temporary;
        private final List<String> definitions;

        Trial(int seed, Engine engine) {
            this.seed = seed;
            random = new Random(new SplittableRandom(seed).nextLong());
            tables = new RandomTables(random);
            stored = engine.openSession();
            temporary = engine.openSession();
            definitions = tables.storedDefinitions();
        }

        void run() {
            tables.temporaryDefinitions().forEach(sql -> Answer.of(temporary, sql));
            definitions.forEach(sql -> Answer.of(stored, sql));
            Answer.of(stored, "SET execution_mode = '" + (seed % 4 == 3 ? "distributed" : "auto") + "'");
            insert(1);
            if (seed % 2 == 0) {
                Answer.of(stored, "ANALYZE");
            }
            compareQueries();
            // A transaction reads its own writes, and locks in steps.
            Answer.of(stored, seed % 3 == 0 ? "BEGIN ISOLATION LEVEL REPEATABLE READ" : "BEGIN");
            insert(4);
            for (String table : RandomTables.TABLES) {
                inBoth("DELETE FROM " + table + " AS t WHERE MOD(n, 3) = 0 AND "
                        + RandomQuery.conditionOn(random, tables));
                inBoth("UPDATE " + table + " AS t SET x = " + tables.domain("x").literal(tables.text("x")) + " WHERE "
                        + RandomQuery.conditionOn(random, tables));
            }
            compareQueries();
            stored.commit();
        }

        private void insert(int divisor) {
            for (String table : RandomTables.TABLES) {
                List<String> rows =
                        tables.newRows(table, (table.equals("p") ? 8 : table.equals("g") ? 200 : 40) / divisor);
                if (!rows.isEmpty()) {
                    inBoth("INSERT " + table + " (a, b, d, x, y, n) VALUES " + String.join(", ", rows));
                    Answer.of(temporary, "UPDATE " + table + " SET v = " + tables.generated() + " WHERE TRUE");
                }
            }
        }

        private void inBoth(String sql) {
            assertThat(Answer.of(stored, sql).updateCount())
                    .as("seed %d: %s", seed, sql)
                    .isEqualTo(Answer.of(temporary, sql).updateCount());
        }

        private void compareQueries() {
            for (int i = 0; i < QUERIES; i++) {
                RandomQuery query = new RandomQuery(random, tables);
                // The later runs take the plan that an earlier one left in the cache.
                for (int run = 0; run < 3; run++) {
                    compare(query, query.newParameters(), run == 0);
                }
            }
        }

        private void compare(RandomQuery query, Parameters parameters, boolean explains) {
            String sql = query.forStoredTables();
            try {
                if (explains) {
                    String plan = plan(sql, parameters);
                    seen.addAll(Lists.filter(FEATURES, plan::contains));
                }
                List<List<Object>> all = rowsOf(temporary.execute(query.forTemporaryTables(), parameters));
                List<List<Object>> actual = rowsOf(stored.execute(sql, parameters));
                UnaryOperator<List<Object>> sortKey = row -> row.subList(0, query.orderWidth());
                assertThat(Lists.map(actual, sortKey)).isEqualTo(Lists.map(query.limited(all), sortKey));
                Map<List<Object>, Integer> unclaimed = new HashMap<>();
                all.forEach(row -> unclaimed.merge(row, 1, Integer::sum));
                assertThat(Lists.filter(actual, row -> unclaimed.merge(row, -1, Integer::sum) < 0))
                        .as("rows that should not be there")
                        .isEmpty();
            } catch (AssertionError | SqlException fault) {
                throw new AssertionError(
                        "seed " + seed + "\n" + String.join("\n", definitions) + "\n" + sql + "\n" + parameters + "\n"
                                + plan(sql, parameters),
                        fault);
            }
        }

        private String plan(String sql, Parameters parameters) {
            List<List<Object>> lines =
                    Answer.of(stored.execute("EXPLAIN " + sql, parameters)).rows();
            return String.join("\n", Lists.map(lines, line -> line.getFirst().toString()));
        }
    }
}
