package dev.pitwall.bench.suite;

import dev.pitwall.bench.database.Database;
import dev.pitwall.bench.race.Trial;
import dev.pitwall.bench.tpcds.TpcdsData;
import dev.pitwall.bench.tpcds.TpcdsQueries;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "tpcds", description = "The 99 TPC-DS queries over Parquet files.")
public final class TpcdsSuite extends DataSuite {
    @Option(names = "--queries", split = ",", description = "Which to run, such as 1,6,18 (all).")
    int[] numbers = IntStream.rangeClosed(1, TpcdsQueries.COUNT).toArray();

    @Override
    List<Trial> setUp(List<Database> databases) throws IOException, SQLException {
        List<Trial> trials = new ArrayList<>();
        for (int number : numbers) {
            require(
                    number >= 1 && number <= TpcdsQueries.COUNT,
                    "--queries takes numbers from 1 to " + TpcdsQueries.COUNT);
            trials.addAll(TpcdsQueries.load(number));
        }
        defineParquetTables(databases, new TpcdsData(folder(), scale()).parquetFiles());
        return trials;
    }
}
