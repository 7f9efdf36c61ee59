package dev.pitwall.bench.tpch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pitwall.bench.answer.Answer;
import dev.pitwall.bench.answer.Expectation;
import dev.pitwall.bench.database.Database;
import dev.pitwall.bench.race.Trial;
import dev.pitwall.core.value.Decimals;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of the 22 queries, in GoogleSQL, with the specification's validation parameters. */
public record TpchQuery(String name, String sql) implements Trial {
    public static final int COUNT = 22;

    private static final BigDecimal Q11_FRACTION = new BigDecimal("0.0001");

    /** Each query sorts by columns of its result, on the last line or the one before its limit. */
    private static final Pattern ENDING = Pattern.compile("^ORDER BY (.+)(?:\\RLIMIT (\\d+))?", Pattern.MULTILINE);

    private static final int ROWS_PAST_LIMIT = 1000;

    public static TpchQuery load(int number, BigDecimal scale) throws IOException {
        String resource = String.format(Locale.ROOT, "/tpch/q%02d.sql", number);
        try (InputStream text = requireNonNull(TpchQuery.class.getResourceAsStream(resource))) {
            String sql = new String(text.readAllBytes(), UTF_8);
            if (number == 11) {
                BigDecimal fraction = Q11_FRACTION.divide(scale, Decimals.NUMERIC_SCALE, RoundingMode.HALF_UP);
                sql = sql.replace(Decimals.toText(Q11_FRACTION), Decimals.toText(fraction));
            }
            return new TpchQuery("Q" + number, sql);
        }
    }

    @Override
    public Callable<Answer> prepare(Database database) {
        String text = database.translate(sql);
        return () -> Answer.fetch(database.connection(), text);
    }

    @Override
    public Expectation expectation(Database reference) throws SQLException {
        Matcher ending = ENDING.matcher(sql);
        if (!ending.find()) {
            return Expectation.inAnyOrder(Answer.fetch(reference.connection(), reference.translate(sql)));
        }
        List<String> sortKeys = List.of(ending.group(1).replace(" DESC", "").split(", "));
        int limit = ending.group(2) == null ? Expectation.NO_LIMIT : Integer.parseInt(ending.group(2));
        String pastLimit = sql.replace("LIMIT " + limit, "LIMIT " + ((long) limit + ROWS_PAST_LIMIT));
        return new Expectation(Answer.fetch(reference.connection(), reference.translate(pastLimit)), sortKeys, limit);
    }
}
