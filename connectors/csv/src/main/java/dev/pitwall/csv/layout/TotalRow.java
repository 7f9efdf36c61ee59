package dev.pitwall.csv.layout;

import dev.pitwall.csv.text.Defect;
import dev.pitwall.csv.value.Conventions;
import dev.pitwall.csv.value.Traits;
import dev.pitwall.csv.value.ValueParser;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Recognises a last row that sums up the others. Read as data, it would double every SUM. */
final class TotalRow {
    private static final Pattern LABEL = Pattern.compile(
            "((grand |sub-? ?|gesamt)?(totals?|sum|summe)|gesamt|insgesamt|totale?s?|totaal|total g[eé]n[eé]ral|somme|suma|soma"
                    + "|summa|razem|celkem|toplam|итого|всего|合計|合计|総計|总计|합계):?",
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);

    private TotalRow() {}

    /**
     * Why the last row looks like totals, if it does.
     *
     * @param above rows of data, all of them if {@code complete}
     */
    static Optional<String> suspect(Row last, List<Row> above, boolean complete) {
        List<Integer> numbers = IntStream.range(0, last.width())
                .filter(place -> last.cell(place).kind() == CellKind.NUMBER)
                .boxed()
                .toList();
        if (above.isEmpty() || numbers.isEmpty()) {
            return Optional.empty();
        }
        for (int place = 0; place < last.width(); place++) {
            if (isLabel(last, place, above)) {
                return Optional.of("It is the last row, and has "
                        + Defect.show(last.cell(place).text()) + " in column " + (place + 1) + ".");
            }
        }
        boolean hasOwnGap = IntStream.range(0, last.width())
                .anyMatch(place -> last.cell(place).isBlank()
                        && above.stream().noneMatch(row -> row.cell(place).isBlank()));
        if (complete
                && above.size() > 1
                && hasOwnGap
                && numbers.stream().allMatch(place -> isSum(last, place, above))) {
            return Optional.of("It is the last row, and its "
                    + Defect.show(last.cell(numbers.getFirst()).text()) + " is the sum of the values above.");
        }
        return Optional.empty();
    }

    /** A word that also stands in other rows of the column is a category, as in a table with totals for each year. */
    private static boolean isLabel(Row last, int place, List<Row> above) {
        String text = last.cell(place).text().strip();
        return LABEL.matcher(text).matches()
                && above.stream()
                        .noneMatch(row -> row.cell(place).text().strip().equals(text));
    }

    private static boolean isSum(Row last, int place, List<Row> above) {
        ValueParser parser = new ValueParser(Conventions.NONE);
        Function<Row, BigDecimal> value =
                row -> Traits.has(parser.classify(row.cell(place).text()), Traits.NUMBER)
                        ? parser.numbers().toDecimal()
                        : BigDecimal.ZERO;
        BigDecimal total = value.apply(last);
        return total.signum() != 0
                && above.stream()
                                .map(value)
                                .reduce(BigDecimal.ZERO, BigDecimal::add)
                                .compareTo(total)
                        == 0;
    }
}
