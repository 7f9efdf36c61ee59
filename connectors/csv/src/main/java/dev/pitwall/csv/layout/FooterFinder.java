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

/** Recognises totals and notes below a table, which have its shape when a spreadsheet saves them. */
final class FooterFinder {
    private static final Pattern LABEL = Pattern.compile(
            "((grand |sub-? ?|gesamt)?(totals?|sum|summe)|gesamt|insgesamt|totale?s?|totaal|total g[eé]n[eé]ral|somme|suma|soma"
                    + "|summa|razem|celkem|toplam|итого|всего|合計|合计|総計|总计|합계):?",
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);

    private static final Pattern NOTE = Pattern.compile("^[#*©]|: ");

    private FooterFinder() {}

    /**
     * @param head the first rows of data, or all of them if {@code complete}
     * @param tail the last few
     */
    static Optional<FileLayout.Footer> find(List<Row> head, List<Row> tail, int width, boolean complete) {
        int notes = tail.size();
        while (notes > 0 && width > 1 && isRemark(tail.get(notes - 1))) {
            notes--;
        }
        if (notes == 0) {
            return Optional.empty();
        }
        Row last = tail.get(notes - 1);
        List<Row> above =
                head.stream().filter(row -> row.offset() < last.offset()).toList();
        Optional<String> totals = whyTotals(last, above, complete);
        if (totals.isPresent()) {
            return Optional.of(footer(tail.subList(notes - 1, tail.size()), "a row of totals", totals.get()));
        }
        for (int place = notes; place < tail.size() && above.stream().noneMatch(FooterFinder::isRemark); place++) {
            Row row = tail.get(place);
            String text = row.cell(0).text();
            boolean outOfPlace = row.afterGap()
                    || NOTE.matcher(text).find()
                    || (last.cell(0).kind().isTyped() && text.contains(" "));
            // A row of another shape is an error anyway.
            if (outOfPlace && row.width() >= width) {
                return Optional.of(footer(
                        tail.subList(place, tail.size()),
                        "a note below the table",
                        "It has only " + Defect.show(text) + ", and no fuller row follows."));
            }
        }
        return Optional.empty();
    }

    private static FileLayout.Footer footer(List<Row> rows, String kind, String reason) {
        long lines = rows.stream().mapToLong(row -> row.nextLine() - row.line()).sum();
        return new FileLayout.Footer(rows.getFirst().offset(), lines, kind, reason);
    }

    private static boolean isRemark(Row row) {
        return row.filledWidth() == 1 && row.cell(0).kind() == CellKind.TEXT && row.defect() == null;
    }

    /** Read as data, such a row would double every SUM. */
    private static Optional<String> whyTotals(Row last, List<Row> above, boolean complete) {
        List<Integer> numbers = IntStream.range(0, last.width())
                .filter(place -> last.cell(place).kind() == CellKind.NUMBER)
                .boxed()
                .toList();
        if (above.isEmpty() || numbers.isEmpty()) {
            return Optional.empty();
        }
        for (int place = 0; place < last.width(); place++) {
            if (isLabel(last, place, above)) {
                return Optional.of("It ends the table, and has "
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
            return Optional.of("It ends the table, and its "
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
