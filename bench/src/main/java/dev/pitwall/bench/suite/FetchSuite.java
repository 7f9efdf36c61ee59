package dev.pitwall.bench.suite;

import dev.pitwall.bench.answer.Answer;
import dev.pitwall.bench.database.Database;
import dev.pitwall.bench.race.Trial;
import dev.pitwall.bench.tpch.TpchData;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "fetch", description = "What JDBC itself costs: a million rows through getters, and tiny queries.")
public final class FetchSuite extends DataSuite {
    /** At scale 1 and above, this is 1,000,049 rows. */
    private static final String MILLION_ROWS = " FROM lineitem WHERE l_orderkey <= 1000000";

    private static final int TINY_QUERIES = 5000;

    @Override
    List<Trial> setUp(List<Database> databases) throws IOException, SQLException {
        defineParquetTables(databases, new TpchData(folder(), scale()).parquetFiles());
        return List.of(
                new Fetch(
                        "rows of integers",
                        "SELECT l_orderkey, l_partkey, l_suppkey, l_linenumber" + MILLION_ROWS,
                        row -> row.getLong(1) + 3 * row.getLong(2) + 5 * row.getLong(3) + 7L * row.getInt(4)),
                new Fetch(
                        "rows of mixed types",
                        "SELECT l_orderkey, l_extendedprice, l_shipdate, l_comment" + MILLION_ROWS,
                        row -> row.getLong(1)
                                + row.getBigDecimal(2).movePointRight(2).longValue()
                                + row.getObject(3, LocalDate.class).toEpochDay()
                                + row.getString(4).hashCode()),
                new TinyQueries("tiny, new text", FetchSuite::runEachAsNewText),
                new TinyQueries("tiny, prepared", FetchSuite::runPrepared));
    }

    private static long runEachAsNewText(Connection connection) throws SQLException {
        long checksum = 0;
        try (Statement statement = connection.createStatement()) {
            for (int i = 0; i < TINY_QUERIES; i++) {
                checksum += sum(statement.executeQuery("SELECT " + i + " + 1"), row -> row.getLong(1));
            }
        }
        return checksum;
    }

    private static long runPrepared(Connection connection) throws SQLException {
        long checksum = 0;
        try (PreparedStatement statement = connection.prepareStatement("SELECT ? + 1")) {
            for (int i = 0; i < TINY_QUERIES; i++) {
                statement.setLong(1, i);
                checksum += sum(statement.executeQuery(), row -> row.getLong(1));
            }
        }
        return checksum;
    }

    private static long sum(ResultSet rows, Checksum<ResultSet> checksum) throws SQLException {
        try (rows) {
            long total = 0;
            while (rows.next()) {
                total += checksum.of(rows);
            }
            return total;
        }
    }

    /** Stands for values that are too many to keep, and keeps the JIT compiler from dropping a getter. */
    private interface Checksum<T> {
        long of(T source) throws SQLException;
    }

    private record Fetch(String name, String sql, Checksum<ResultSet> checksum) implements Trial {
        @Override
        public Callable<Answer> prepare(Database database) {
            String text = database.translate(sql);
            return () -> {
                try (Statement statement = database.connection().createStatement()) {
                    return Answer.of("checksum", sum(statement.executeQuery(text), checksum));
                }
            };
        }
    }

    private record TinyQueries(String name, Checksum<Connection> checksum) implements Trial {
        @Override
        public Callable<Answer> prepare(Database database) {
            return () -> Answer.of("checksum", checksum.of(database.connection()));
        }

        @Override
        public int queryCount() {
            return TINY_QUERIES;
        }
    }
}
