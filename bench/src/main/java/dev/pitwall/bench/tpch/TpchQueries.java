package dev.pitwall.bench.tpch;

import dev.pitwall.bench.race.SqlTrial;
import dev.pitwall.core.value.Decimals;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** The 22 queries, in GoogleSQL, with the specification's validation parameters. */
public final class TpchQueries {
    public static final int COUNT = 22;

    private static final BigDecimal Q11_FRACTION = new BigDecimal("0.0001");

    private TpchQueries() {}

    public static SqlTrial load(int number, BigDecimal scale) throws IOException {
        SqlTrial query = SqlTrial.load("Q" + number, String.format(Locale.ROOT, "/tpch/q%02d.sql", number));
        if (number != 11) {
            return query;
        }
        BigDecimal fraction = Q11_FRACTION.divide(scale, Decimals.NUMERIC_SCALE, RoundingMode.HALF_UP);
        return new SqlTrial(
                query.name(), query.sql().replace(Decimals.toText(Q11_FRACTION), Decimals.toText(fraction)));
    }
}
