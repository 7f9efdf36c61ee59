package dev.pitwall.bench.suite;

import dev.pitwall.bench.database.Database;
import dev.pitwall.bench.race.Trial;
import dev.pitwall.bench.tpch.TpchQuery;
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
    int[] numbers = IntStream.rangeClosed(1, TpchQuery.COUNT).toArray();

    @Override
    List<Trial> setUp(List<Database> databases) throws IOException, SQLException {
        List<Trial> trials = new ArrayList<>();
        for (int number : numbers) {
            require(number >= 1 && number <= TpchQuery.COUNT, "--queries takes numbers from 1 to " + TpchQuery.COUNT);
            trials.add(TpchQuery.load(number, data().scale()));
        }
        defineParquetTables(databases);
        return trials;
    }
}
