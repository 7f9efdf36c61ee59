package dev.pitwall.planner.analyzer.expression;

import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Hint;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/**
 * The hints at one place in a statement. One that is qualified with another engine's name is ignored, as GoogleSQL
 * specifies. Any other is either obeyed or refused.
 */
public final class Hints {
    private static final Set<String> OUR_QUALIFIERS = Set.of("pitwall", "spanner");

    private final Map<String, Hint> byName = new HashMap<>();

    /**
     * @param place what an error calls it, such as "a join"
     * @param known the names allowed there, in upper case
     */
    public Hints(List<Hint> hints, String place, List<String> known) {
        for (Hint hint : hints) {
            if (hint.qualifier() != null
                    && !OUR_QUALIFIERS.contains(Names.key(hint.qualifier().text()))) {
                continue;
            }
            String name = hint.name().text().toUpperCase(Locale.ROOT);
            if (!known.contains(name)) {
                throw SqlException.invalid("Unsupported hint on " + place + ": "
                                + hint.name().text())
                        .at(hint.name().span())
                        .because(
                                known.isEmpty()
                                        ? "No hint applies there."
                                        : "The hints there are " + String.join(", ", known) + ".")
                        .hint(Spelling.didYouMean(name, known));
            }
            if (byName.put(name, hint) != null) {
                throw SqlException.invalid("The hint " + name + " is given twice")
                        .at(hint.span());
            }
        }
    }

    /** Checks the hints at a place where none applies. */
    public static void refuse(List<Hint> hints, String place) {
        if (!hints.isEmpty()) {
            var _ = new Hints(hints, place, List.of());
        }
    }

    public Optional<Hint> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** A value that is a name, a string or a BOOL, as it is written. Any other is empty. */
    public static String textOf(Hint hint) {
        return switch (hint.value()) {
            case Expr.Path path -> path.name().text();
            case Expr.StringLiteral literal -> literal.value();
            case Expr.BoolLiteral literal -> Boolean.toString(literal.value());
            default -> "";
        };
    }

    /** The hint's value, which must be a whole number from 1 to {@code most}. */
    public OptionalLong number(String name, long most) {
        Hint hint = byName.get(name);
        if (hint == null) {
            return OptionalLong.empty();
        }
        if (!(hint.value() instanceof Expr.IntLiteral number) || number.value() < 1 || number.value() > most) {
            throw SqlException.invalid("The hint " + name + " takes a number from 1 to " + most)
                    .at(hint.value().span());
        }
        return OptionalLong.of(number.value());
    }

    /** The hint's value, which must be one of {@code choices}. They are in upper case, and it may be in any. */
    public Optional<String> choice(String name, String... choices) {
        Hint hint = byName.get(name);
        if (hint == null) {
            return Optional.empty();
        }
        String written = textOf(hint);
        String word = written.toUpperCase(Locale.ROOT);
        if (!List.of(choices).contains(word)) {
            throw SqlException.invalid(
                            "Unsupported value for the hint " + name + (word.isEmpty() ? "" : ": " + written))
                    .at(hint.value().span())
                    .hint("It takes " + String.join(" or ", choices) + ".");
        }
        return Optional.of(word);
    }
}
