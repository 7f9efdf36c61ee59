package dev.pitwall.bench.suite;

import dev.pitwall.bench.database.Database;
import dev.pitwall.bench.race.SqlTrial;
import dev.pitwall.bench.race.Trial;
import dev.pitwall.bench.tpch.TpchData;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;

@Command(name = "growth", description = "Windows, IN lists, unions and joins at two sizes, to show how time grows.")
public final class GrowthSuite extends DataSuite {
    @Override
    List<Trial> setUp(List<Database> databases) throws IOException, SQLException {
        defineParquetTables(databases, new TpchData(folder(), scale()).parquetFiles());
        int rows = scale().movePointRight(6).intValue();
        return List.of(
                window(rows),
                window(10 * rows),
                inList(1000),
                inList(10_000),
                union(20),
                union(200),
                join(10),
                join(30));
    }

    /** One partition, whose frame is a fifth of its rows. The modulus is a prime, so no two keys tie. */
    private static Trial window(int rows) {
        return new SqlTrial("window, %,d".formatted(rows), """
                SELECT SUM(total) AS totals, SUM(peak) AS peaks FROM (
                  SELECT SUM(v) OVER w AS total, MAX(k * v) OVER w AS peak
                  FROM (SELECT MOD(x * 48271, 2147483647) AS k, MOD(x, 7) - 3 AS v
                        FROM UNNEST(GENERATE_ARRAY(1, %d)) AS x)
                  WINDOW w AS (ORDER BY k ROWS BETWEEN %2$d PRECEDING AND %2$d FOLLOWING))
                """.formatted(rows, rows / 10));
    }

    private static Trial inList(int values) {
        return new SqlTrial(
                "IN, %,d".formatted(values),
                "SELECT COUNT(*) AS n FROM part WHERE p_partkey IN (" + repeat(values, ", ", i -> "" + 17 * i) + ")");
    }

    private static Trial union(int inputs) {
        String all = repeat(
                inputs,
                " UNION ALL ",
                i -> "SELECT s_suppkey * %d AS k FROM supplier WHERE s_nationkey = %d".formatted(i, i % 25));
        return new SqlTrial("UNION, " + inputs, "SELECT COUNT(*) AS n, SUM(k) AS total FROM (" + all + ")");
    }

    /** The tables are tiny, so planning is most of the work. Each joins the one before it and one further back. */
    private static Trial join(int tables) {
        String joins = repeat(
                tables - 1,
                " ",
                i -> "JOIN nation n%d ON n%1$d.n_nationkey = n%d.n_nationkey AND n%1$d.n_regionkey = n%d.n_regionkey"
                        .formatted(i, i - 1, i / 3));
        return new SqlTrial("join, " + tables, "SELECT COUNT(*) AS n FROM nation n0 " + joins);
    }

    private static String repeat(int count, String separator, IntFunction<String> item) {
        return IntStream.rangeClosed(1, count).mapToObj(item).collect(Collectors.joining(separator));
    }
}
