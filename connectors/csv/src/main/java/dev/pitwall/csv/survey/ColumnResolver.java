package dev.pitwall.csv.survey;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.csv.options.DeclaredColumn;
import dev.pitwall.csv.text.Defect;
import dev.pitwall.csv.value.Conventions;
import dev.pitwall.csv.value.DateOrder;
import dev.pitwall.csv.value.NullValues;
import dev.pitwall.csv.value.Traits;
import dev.pitwall.source.ColumnStatistics;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns evidence into columns. A spelling with two meanings is settled by an option, else by another value in its
 * column, else by the other columns if they agree. What none of those settles is an {@link Ambiguity}.
 */
final class ColumnResolver {
    private static final int SEPARATORS = Traits.DECIMAL_POINT | Traits.DECIMAL_COMMA;
    private static final int UNSURE_SEPARATORS = Traits.UNSURE_POINT | Traits.UNSURE_COMMA;
    private static final int ORDERS = Traits.DAY_FIRST | Traits.MONTH_FIRST;

    /** A number with a currency, a unit or an accountant's minus. */
    private static final Pattern ADORNED_NUMBER = Pattern.compile(
            "-?\\p{Sc}\\h?-?\\d[\\d.,\\h]*|\\(\\p{Sc}?\\d[\\d.,]*\\)|-?\\d[\\d.,\\h]*(\\p{Sc}|%|-|\\h[a-z]{1,2}|\\h[A-Z]{3})");

    private final TableShape shape;
    private final List<Evidence> evidence;
    private final List<TypeInference.Choice> choices = new ArrayList<>();
    private int tableTraits;

    ColumnResolver(TableShape shape, List<Evidence> evidence) {
        this.shape = shape;
        this.evidence = evidence;
        for (int column = 0; column < evidence.size(); column++) {
            Evidence seen = evidence.get(column);
            TypeInference.Choice choice = shape.declared()
                    .get(column)
                    .map(type -> new TypeInference.Choice(type, ""))
                    .orElseGet(() -> TypeInference.choose(seen, shape.expectsDecimalPoint()));
            choices.add(choice);
            tableTraits |= choice.type() == ScalarType.STRING ? 0 : seen.traits();
        }
    }

    List<CsvColumn> resolve() {
        return IntStream.range(0, evidence.size())
                .mapToObj(column -> new Draft(column).finish())
                .toList();
    }

    /** One column on its way to being resolved. */
    private final class Draft {
        private final String name;
        private final Evidence seen;
        private final boolean declared;
        private final String reason;
        private final List<String> notes = new ArrayList<>();
        private ScalarType type;
        private Conventions conventions;
        private @Nullable Ambiguity ambiguity;

        Draft(int column) {
            name = shape.names().get(column);
            seen = evidence.get(column);
            declared = shape.declared().get(column).isPresent();
            type = choices.get(column).type();
            reason = choices.get(column).reason();
            conventions = shape.conventions(column);
        }

        CsvColumn finish() {
            if (declared || !reason.isEmpty()) {
                notes.add(declared ? "declared" : reason);
            }
            if (TypeInference.isNumber(type)) {
                settleSeparator();
            } else if (TypeInference.hasDate(type)) {
                settleYears();
                if (ambiguity == null) {
                    settleOrder();
                }
            }
            String note = ambiguity == null ? String.join("; ", notes) : ambiguity.note();
            return new CsvColumn(
                    name, type, conventions, Optional.ofNullable(ambiguity), note, warning(), statistics());
        }

        private void settleSeparator() {
            int own = seen.traits() & SEPARATORS;
            String hint = "Set decimal_separator => '.' or decimal_separator => ','.";
            if (own == SEPARATORS) {
                doubt(
                        Traits.DECIMAL_COMMA,
                        "needs a decimal comma",
                        "But " + seen.first(Traits.DECIMAL_POINT).where() + " needs a decimal point.",
                        "Write the numbers in one way.");
                return;
            }
            if (own == Traits.DECIMAL_COMMA
                    && !declared
                    && shape.expectsDecimalPoint()
                    && Traits.has(tableTraits, Traits.DECIMAL_POINT)) {
                doubt(
                        own,
                        "may be a number with a decimal comma, or a list",
                        "Another column has decimal points.",
                        "If it is a number, set " + DeclaredColumn.option(name, ScalarType.NUMERIC) + ".");
                return;
            }
            int settled = own != 0 ? own : tableTraits & SEPARATORS;
            if (own == 0
                    && settled != Traits.DECIMAL_COMMA
                    && shape.expectsDecimalPoint()
                    && !seen.has(Traits.UNSURE_COMMA)) {
                settled = Traits.DECIMAL_POINT;
            }
            if (own == Traits.DECIMAL_COMMA) {
                notes.add("decimal comma");
            }
            if (!seen.has(UNSURE_SEPARATORS)) {
                return;
            }
            if (Integer.bitCount(settled) != 1) {
                type = type == ScalarType.INT64 && !declared ? ScalarType.NUMERIC : type;
                doubt(
                        UNSURE_SEPARATORS,
                        "may have a decimal separator or a thousands separator",
                        "No other number in the table shows which.",
                        hint);
                return;
            }
            char separator = settled == Traits.DECIMAL_POINT ? '.' : ',';
            conventions = conventions.withDecimalSeparator(separator);
            int decimals = separator == '.' ? Traits.UNSURE_POINT : Traits.UNSURE_COMMA;
            if (own == 0 || seen.has(UNSURE_SEPARATORS ^ decimals)) {
                notes.add(Defect.show(seen.first(UNSURE_SEPARATORS).text()) + " is read with '" + separator
                        + "' as the decimal separator");
            }
            if (type == ScalarType.INT64 && seen.has(decimals)) {
                if (declared) {
                    doubt(
                            decimals,
                            "may not be an INT64",
                            "Other numbers in the table have '" + separator + "' as their decimal separator.",
                            hint);
                } else {
                    type = ScalarType.NUMERIC;
                }
            }
        }

        private void settleYears() {
            String century = "two_digit_year_start => 1950 for the years 1950 to 2049";
            if (seen.has(Traits.UNSURE_YEAR)) {
                doubt(
                        Traits.UNSURE_YEAR,
                        "has a two-digit year",
                        "Neither the century nor the order of day, month and year is certain.",
                        "Set date_order to 'DMY', 'MDY' or 'YMD'"
                                + (seen.has(Traits.SHORT_YEAR) ? ", and the century, as in " + century : "") + ".");
            } else if (seen.has(Traits.SHORT_YEAR)) {
                doubt(
                        Traits.SHORT_YEAR,
                        "has a two-digit year",
                        "Its century is not known.",
                        "Name the century, as in " + century + ".");
            }
        }

        private void settleOrder() {
            int own = seen.traits() & ORDERS;
            if (own == ORDERS) {
                doubt(
                        Traits.MONTH_FIRST,
                        "has the month first",
                        "But " + seen.first(Traits.DAY_FIRST).where() + " has the day first.",
                        "Write the dates in one way.");
                return;
            }
            if (!seen.has(ORDERS | Traits.UNSURE_ORDER | Traits.DOTTED_ORDER)) {
                return;
            }
            int settled = own != 0 ? own : tableTraits & ORDERS;
            if (settled == 0 && !seen.has(Traits.UNSURE_ORDER)) {
                settled = Traits.DAY_FIRST;
            }
            if (Integer.bitCount(settled) != 1) {
                doubt(
                        Traits.UNSURE_ORDER | Traits.DOTTED_ORDER,
                        "may have the day or the month first",
                        "No other date in the table shows which.",
                        "Set date_order => 'DMY' or date_order => 'MDY'.");
                return;
            }
            conventions = conventions.withDateOrder(settled == Traits.DAY_FIRST ? DateOrder.DMY : DateOrder.MDY);
            String source = Traits.has(tableTraits, ORDERS) ? "as in other columns" : "as usual with dots";
            notes.add((settled == Traits.DAY_FIRST ? "day first, " : "month first, ")
                    + (own != 0 ? "as in " + seen.first(own).where() : source));
        }

        private void doubt(int trait, String doubt, String cause, String hint) {
            ambiguity = Ambiguity.at(seen.first(trait), name, doubt, cause, hint);
        }

        /** As text, such a column sorts 10 before 9, and the user may not have noticed the value that made it so. */
        private Optional<String> warning() {
            if (declared || !seen.has(Traits.TEXT)) {
                return Optional.empty();
            }
            Evidence.Example example = seen.first(Traits.TEXT);
            boolean adorned = ADORNED_NUMBER.matcher(example.text().strip()).matches();
            if (!adorned && !seen.isMostlyTyped()) {
                return Optional.empty();
            }
            String advice = adorned
                    ? "To compute with it, remove what is no part of the number and CAST the rest."
                    : NullValues.hint(example.text());
            return Optional.of("Column " + name + " is a STRING because of " + example.where() + ". " + advice
                    + " If the column is text, set " + DeclaredColumn.option(name, ScalarType.STRING) + ".");
        }

        private ColumnStatistics statistics() {
            if (type == ScalarType.STRING
                    || seen.has(Traits.TEXT)
                    || (declared && !TypeInference.mayBeAmbiguous(type))) {
                return ColumnStatistics.UNKNOWN;
            }
            // With any other trait, the digits or days that were noted may not be the value.
            boolean integers = type == ScalarType.INT64 && (seen.traits() & ~Traits.NEGATIVE) == Traits.NUMBER;
            boolean dates = type == ScalarType.DATE && seen.traits() == Traits.DATE;
            return new ColumnStatistics(
                    integers || dates ? LongVector.decode(type, seen.min()) : null,
                    integers || dates ? LongVector.decode(type, seen.max()) : null,
                    OptionalLong.of(seen.nullCount()),
                    OptionalLong.empty());
        }
    }
}
