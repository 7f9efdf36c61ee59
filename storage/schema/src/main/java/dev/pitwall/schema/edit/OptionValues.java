package dev.pitwall.schema.edit;

import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Option;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The literals in a list of options. */
final class OptionValues {
    private final Map<String, Expr> values = new LinkedHashMap<>();

    /** @param known the names that may be set here, in lower case */
    OptionValues(List<Option> options, List<String> known) {
        for (Option option : options) {
            String name = option.name().text().toLowerCase(Locale.ROOT);
            if (!known.contains(name)) {
                throw SqlException.unsupported("The option " + name)
                        .at(option.name().span())
                        .because("The options here are " + String.join(", ", known) + ".")
                        .hint(Spelling.didYouMean(name, known));
            }
            if (values.put(name, option.value()) != null) {
                throw SqlException.invalid("The option " + name + " is given twice")
                        .at(option.name().span());
            }
        }
    }

    Set<String> names() {
        return values.keySet();
    }

    /** Whether it is given, if only as NULL. */
    boolean has(String name) {
        return values.containsKey(name);
    }

    Optional<Boolean> bool(String name) {
        return literal(name, Expr.BoolLiteral.class, "TRUE, FALSE").map(Expr.BoolLiteral::value);
    }

    Optional<Long> integer(String name) {
        return literal(name, Expr.IntLiteral.class, "an integer").map(Expr.IntLiteral::value);
    }

    Optional<String> string(String name) {
        return literal(name, Expr.StringLiteral.class, "a string").map(Expr.StringLiteral::value);
    }

    /** The error for an option that was given some other value than it may have. */
    SqlException mustBe(String name, String expected) {
        return SqlException.invalid("The option " + name + " must be " + expected)
                .at(Objects.requireNonNull(values.get(name)).span());
    }

    private <T extends Expr> Optional<T> literal(String name, Class<T> kind, String expected) {
        Expr value = values.get(name);
        if (value == null || value instanceof Expr.NullLiteral) {
            return Optional.empty();
        }
        if (!kind.isInstance(value)) {
            throw mustBe(name, expected + " or NULL");
        }
        return Optional.of(kind.cast(value));
    }
}
