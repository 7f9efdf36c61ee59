package dev.pitwall.bench.race;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pitwall.bench.answer.Answer;
import dev.pitwall.bench.answer.Expectation;
import dev.pitwall.bench.database.Database;
import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One query in GoogleSQL. Its own ORDER BY and LIMIT, unlike those of its subqueries, each fill a line from the start. */
public record SqlTrial(String name, String sql) implements Trial {
    private static final Pattern ORDER_BY = Pattern.compile("^ORDER BY (.+)", Pattern.MULTILINE);
    private static final Pattern LIMIT = Pattern.compile("^LIMIT (\\d+)", Pattern.MULTILINE);
    private static final int ROWS_PAST_LIMIT = 1000;

    public static SqlTrial load(String name, String resource) throws IOException {
        try (InputStream text = requireNonNull(SqlTrial.class.getResourceAsStream(resource))) {
            return new SqlTrial(name, new String(text.readAllBytes(), UTF_8));
        }
    }

    @Override
    public Callable<Answer> prepare(Database database) {
        String text = database.translate(sql);
        return () -> Answer.fetch(database.connection(), text);
    }

    @Override
    public Expectation expectation(Database reference) throws SQLException {
        Matcher limitLine = LIMIT.matcher(sql);
        int limit = limitLine.find() ? Integer.parseInt(limitLine.group(1)) : Expectation.NO_LIMIT;
        String pastLimit = limitLine.replaceFirst("LIMIT " + ((long) limit + ROWS_PAST_LIMIT));
        Answer answer = Answer.fetch(reference.connection(), reference.translate(pastLimit));
        return new Expectation(answer, sortKeys(answer.columns()), limit);
    }

    /** If a key is not a column of the result, ties cannot be seen, and so only equal rows may change places. */
    private List<String> sortKeys(List<String> columns) {
        Matcher orderBy = ORDER_BY.matcher(sql);
        if (!orderBy.find()) {
            return List.of();
        }
        List<String> keys = new ArrayList<>();
        for (String item : orderBy.group(1).replaceAll(" (ASC|DESC)\\b", "").split(", ", -1)) {
            String key =
                    item.matches("\\d+") ? columns.get(Integer.parseInt(item) - 1) : item.replaceFirst("^\\w+\\.", "");
            if (Collections.frequency(columns, key) != 1) {
                return columns;
            }
            keys.add(key);
        }
        return keys;
    }
}
