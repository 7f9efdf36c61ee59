package dev.pitwall.tables.rules;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.functions.cast.UtcCasts;
import dev.pitwall.functions.text.Spans;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.tables.format.CommitTimestamps;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows and columns as errors name them. */
public final class RowText {
    private RowText() {}

    /** As in {@code the row (7, "a") of laps}. */
    public static String row(TableSchema table, @Nullable Object[] row) {
        return "the row " + values(table, row, Lists.map(table.key(), part -> table.placeOf(part.column()))) + " of "
                + table.name();
    }

    /** As in {@code (7, "a")}. */
    public static String values(TableSchema table, @Nullable Object[] row, List<Integer> places) {
        return inParentheses(Lists.map(
                places, place -> value(row[place], table.columns().get(place).type())));
    }

    /** As in {@code (car, lap)}. */
    public static String names(TableSchema table, List<Integer> places) {
        return inParentheses(
                Lists.map(places, place -> table.columns().get(place).name()));
    }

    /** As in {@code laps.car}. */
    public static String column(TableSchema table, int place) {
        return table.name() + "." + table.columns().get(place).name();
    }

    private static String inParentheses(List<String> items) {
        return "(" + String.join(", ", items) + ")";
    }

    private static String value(@Nullable Object value, Type type) {
        return switch (value) {
            case null -> "NULL";
            case ByteSpan span -> Spans.quote(span);
            case Timestamp time when time.equals(CommitTimestamps.PENDING) -> "PENDING_COMMIT_TIMESTAMP()";
            default -> UtcCasts.toText(value, type);
        };
    }
}
