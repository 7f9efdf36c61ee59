package dev.pitwall.bench.suite;

import dev.pitwall.bench.answer.Answer;
import dev.pitwall.bench.answer.Expectation;
import dev.pitwall.bench.database.Database;
import dev.pitwall.bench.race.SqlTrial;
import dev.pitwall.bench.race.Trial;
import dev.pitwall.bench.tpch.TpchData;
import dev.pitwall.bench.tpch.TpchQueries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "csv", description = "TPC-H query 1 over lineitem.csv, whose types each engine infers.")
public final class CsvSuite extends DataSuite {
    @Override
    List<Trial> setUp(List<Database> databases) throws IOException, SQLException {
        Path file = new TpchData(folder(), scale()).lineitemCsv();
        SqlTrial query = TpchQueries.load(1, scale);
        return List.of(new Read("Q1, first read", query, file, true), new Read("Q1, read again", query, file, false));
    }

    private record Read(String name, SqlTrial query, Path file, boolean first) implements Trial {
        @Override
        public Callable<Answer> prepare(Database database) throws Exception {
            Callable<Answer> read = overFile(database).prepare(database);
            if (first) {
                // Pitwall keeps what it inferred until a file changes. The bytes stay in the system's page cache.
                Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
            } else {
                read.call();
            }
            return read;
        }

        @Override
        public Expectation expectation(Database reference) throws SQLException {
            return overFile(reference).expectation(reference);
        }

        private SqlTrial overFile(Database database) {
            return new SqlTrial(name, query.sql().replace("FROM lineitem", "FROM " + database.quote(file)));
        }
    }
}
