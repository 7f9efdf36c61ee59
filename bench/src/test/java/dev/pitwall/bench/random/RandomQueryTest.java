package dev.pitwall.bench.random;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.bench.answer.Answer;
import dev.pitwall.bench.database.Database;
import dev.pitwall.bench.database.DuckDb;
import dev.pitwall.bench.database.Pitwall;
import dev.pitwall.planner.optimizer.Optimizer;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs seeded random queries, centralized and distributed, and compares their rows with DuckDB's and with those
 * that Pitwall gives with the optimizer's rules off. The system properties {@code random.first} and {@code random.factor} choose other seeds, and more of them.
 */
class RandomQueryTest {
    private static final int FIRST_SEED = Integer.getInteger("random.first", 0);
    private static final int FACTOR = Integer.getInteger("random.factor", 1);

    @TempDir
    Path folder;

    private final List<String> failures = new ArrayList<>();

    @Test
    void smallTablesWithAnyJoin() throws SQLException {
        compare(List.of(0, 1, 6, 9, 9, 14, 14), 8, 400, false);
    }

    @Test
    void tablesOfManyBatchesJoinedOnKeys() throws SQLException {
        compare(List.of(300, 9000, 30_000), 20_000, 40, true);
    }

    private void compare(List<Integer> tableSizes, int keyCount, int queryCount, boolean keyed) throws SQLException {
        try (Database duckDb = new DuckDb(1);
                Database centralized = new Pitwall(2, "centralized");
                Database distributed = new Pitwall(3, "distributed")) {
            List<String> tables = new ArrayList<>();
            for (int size : tableSizes) {
                tables.add("t" + tables.size());
                Path file = write(duckDb, tables.getLast(), size, keyCount);
                for (Database database : List.of(duckDb, centralized, distributed)) {
                    database.defineParquetTable(tables.getLast(), file);
                }
            }
            int compared = 0;
            for (int seed = FIRST_SEED; seed < FIRST_SEED + FACTOR * queryCount; seed++) {
                String sql = new QueryGenerator(seed, tables, keyed).query();
                List<String> expected = rowsOrError(duckDb, sql);
                // Without join ordering and pushdown, large tables would take too long.
                if (!keyed) {
                    check(seed, "Rules off: " + sql, rowsOrError(centralized, sql), withRulesOff(centralized, sql));
                }
                // DuckDB refuses a few correlated outer joins.
                if (expected.isEmpty() || !expected.getFirst().startsWith("Error")) {
                    compared++;
                    for (Database pitwall : List.of(centralized, distributed)) {
                        check(seed, pitwall.translate(sql), expected, rowsOrError(pitwall, sql));
                    }
                }
            }
            assertThat(failures.stream()
                            .sorted((a, b) -> a.length() - b.length())
                            .limit(8))
                    .as("the shortest of %d failures", failures.size())
                    .isEmpty();
            assertThat(compared).isGreaterThan(FACTOR * queryCount * 8 / 10);
        }
    }

    private void check(int seed, String query, List<String> expected, List<String> actual) {
        if (!actual.equals(expected)) {
            failures.add("Seed %d: %s%n  expected %s%n  but got  %s%n"
                    .formatted(seed, query, sample(expected, actual), sample(actual, expected)));
        }
    }

    private static List<String> withRulesOff(Database pitwall, String sql) {
        System.setProperty(Optimizer.RULES_OFF, "true");
        try {
            return rowsOrError(pitwall, sql);
        } finally {
            System.clearProperty(Optimizer.RULES_OFF);
        }
    }

    /** One value in seven is NULL, and all floats are halves, so that their sums are exact in any order. */
    private Path write(Database duckDb, String table, int rowCount, int keyCount) throws SQLException {
        Path file = folder.resolve(table + ".parquet");
        duckDb.execute("""
                CREATE OR REPLACE MACRO draw(i, salt, n) AS
                  CASE WHEN hash(i, salt, '%s', 0) %% 7 > 0 THEN (hash(i, salt, '%1$s') %% n)::BIGINT END;
                COPY (SELECT draw(i, 0, %d) AS c0, draw(i, 1, 5) - 1 AS c1, draw(i, 2, 3) AS c2,
                        (draw(i, 3, 12) * 0.25)::DECIMAL(12, 2) AS c3, draw(i, 4, 6) + 0.5e0 AS c4,
                        ['a', 'b', '', 'é', 'a longer string 1', 'a longer string ' || i %% 5000][draw(i, 5, 6) + 1] AS c5
                      FROM range(%d) AS rows(i))
                TO %s (ROW_GROUP_SIZE 6000)
                """.formatted(table, keyCount, rowCount, duckDb.quote(file)));
        return file;
    }

    private static List<String> rowsOrError(Database database, String sql) {
        try {
            return Answer.fetch(database.connection(), database.translate(sql)).rows().stream()
                    .map(row -> row.stream().map(RandomQueryTest::text).collect(Collectors.joining("|")))
                    .sorted()
                    .toList();
        } catch (SQLException e) {
            return List.of("Error: " + e.getMessage());
        }
    }

    private static String text(Object value) {
        return value instanceof Number number
                ? new BigDecimal(number.toString()).stripTrailingZeros().toPlainString()
                : String.valueOf(value);
    }

    private static String sample(List<String> rows, List<String> others) {
        int same = 0;
        while (same < Math.min(rows.size(), others.size()) && rows.get(same).equals(others.get(same))) {
            same++;
        }
        return rows.size() + " rows, from the first difference " + rows.subList(same, Math.min(same + 4, rows.size()));
    }
}
