package dev.pitwall.bench.suite;

import dev.pitwall.bench.database.Database;
import dev.pitwall.bench.race.Trial;
import dev.pitwall.bench.tpch.TpchData;
import dev.pitwall.bench.tpch.TpchQueries;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "tpch", description = "The 22 TPC-H queries over Parquet files.")
public final class TpchSuite extends DataSuite {
    @Option(names = "--queries", split = ",", description = "Which to run, such as 1,6,18 (all).")
    int[] numbers = IntStream.rangeClosed(1, TpchQueries.COUNT).toArray();

    @Override
    List<Trial> setUp(List<Database> databases) throws IOException, SQLException {
        List<Trial> trials = new ArrayList<>();
        for (int number : numbers) {
            require(
                    number >= 1 && number <= TpchQueries.COUNT,
                    "--queries takes numbers from 1 to " + TpchQueries.COUNT);
            trials.add(TpchQueries.load(number, scale()));
        }
        defineParquetTables(databases, new TpchData(folder(), scale()).parquetFiles());
        return trials;
    }
}
