package dev.pitwall.bench.answer;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The answers that count as right: the reference's rows in its order, except that rows with equal sort keys may change
 * places, even across a limit.
 *
 * @param reference under a limit, it goes on past the limit, to show the rows that tie with the last one
 * @param sortKeys names of columns; with none, all rows tie
 */
public record Expectation(Answer reference, List<String> sortKeys, int limit) {
    public static final int NO_LIMIT = Integer.MAX_VALUE;

    /**
     * Allowed only where one side is a float, relative to the value or to 1 if that is more. It covers a sum of
     * millions of doubles, and a quotient that NUMERIC rounds to nine places while the other side divides in floats.
     */
    private static final double TOLERANCE = 1e-9;

    public static Expectation inAnyOrder(Answer reference) {
        return new Expectation(reference, List.of(), NO_LIMIT);
    }

    /** The first thing wrong with an answer. */
    public Optional<String> difference(Answer actual) {
        if (!namesAgree(actual.columns())) {
            return Optional.of("the columns are " + actual.columns() + ", not " + reference.columns());
        }
        int rowCount = Math.min(limit, reference.rows().size());
        if (actual.rows().size() != rowCount) {
            return Optional.of("there are " + actual.rows().size() + " rows, not " + rowCount);
        }
        List<List<@Nullable Object>> unmatchedTies = new ArrayList<>();
        for (int row = 0; row < rowCount; row++) {
            if (unmatchedTies.isEmpty()) {
                unmatchedTies.addAll(tiesFrom(row));
            }
            if (!removeMatch(unmatchedTies, actual.rows().get(row))) {
                return Optional.of(
                        "row " + (row + 1) + " is " + actual.rows().get(row) + ", not " + unmatchedTies.getFirst());
            }
        }
        return Optional.empty();
    }

    /** GoogleSQL leaves a column with no alias unnamed, where other dialects make a name up. */
    private boolean namesAgree(List<String> names) {
        return names.size() == reference.columns().size()
                && IntStream.range(0, names.size())
                        .allMatch(i -> names.get(i).isEmpty()
                                || names.get(i).equals(reference.columns().get(i)));
    }

    private List<List<@Nullable Object>> tiesFrom(int start) {
        int[] keys = sortKeys.stream().mapToInt(reference.columns()::indexOf).toArray();
        List<List<@Nullable Object>> rows = reference.rows();
        int end = start + 1;
        while (end < rows.size() && agree(rows.get(start), rows.get(end), IntStream.of(keys))) {
            end++;
        }
        return rows.subList(start, end);
    }

    private static boolean removeMatch(List<List<@Nullable Object>> candidates, List<@Nullable Object> row) {
        for (int i = 0; i < candidates.size(); i++) {
            if (agree(candidates.get(i), row, IntStream.range(0, row.size()))) {
                candidates.remove(i);
                return true;
            }
        }
        return false;
    }

    private static boolean agree(List<@Nullable Object> a, List<@Nullable Object> b, IntStream columns) {
        return columns.allMatch(column -> same(a.get(column), b.get(column)));
    }

    private static boolean same(@Nullable Object a, @Nullable Object b) {
        if (a == null || b == null) {
            return a == b;
        }
        if (!(a instanceof Number x && b instanceof Number y)) {
            // Drivers choose different classes for a date, and all of them print it alike.
            return a instanceof String == b instanceof String && a.toString().equals(b.toString());
        }
        if (x instanceof Double || y instanceof Double) {
            double size = Math.max(1, Math.min(Math.abs(x.doubleValue()), Math.abs(y.doubleValue())));
            return x.equals(y) || Math.abs(x.doubleValue() - y.doubleValue()) / size <= TOLERANCE;
        }
        return new BigDecimal(x.toString()).compareTo(new BigDecimal(y.toString())) == 0;
    }
}
