package dev.pitwall.bench.tpcds;

import dev.pitwall.bench.race.SqlTrial;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The 99 queries, in GoogleSQL. */
public final class TpcdsQueries {
    public static final int COUNT = 99;

    private static final Set<Integer> IN_TWO_PARTS = Set.of(14, 23, 24, 39);

    private TpcdsQueries() {}

    /** The statements of one query. */
    public static List<SqlTrial> load(int number) throws IOException {
        List<SqlTrial> statements = new ArrayList<>();
        for (String part : IN_TWO_PARTS.contains(number) ? List.of("a", "b") : List.of("")) {
            statements.add(
                    SqlTrial.load("Q" + number + part, String.format(Locale.ROOT, "/tpcds/q%02d%s.sql", number, part)));
        }
        return statements;
    }
}
