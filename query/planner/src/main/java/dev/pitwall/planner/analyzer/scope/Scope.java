package dev.pitwall.planner.analyzer.scope;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The names that an expression can see, innermost first. It remembers where its own were used. */
public final class Scope {
    /** One use of a name. */
    public record Reference(String text, Expression value, Span span) {}

    /** Names that the query has but this scope cannot see, and what to tell someone who uses one. */
    public record OutOfReach(Predicate<Identifier> names, String cause, String hint) {}

    private final Names names;
    private final @Nullable OutOfReach outOfReach;
    private final @Nullable Scope outer;
    private final List<Reference> references = new ArrayList<>();

    private Scope(Names names, @Nullable OutOfReach outOfReach, @Nullable Scope outer) {
        this.names = names;
        this.outOfReach = outOfReach;
        this.outer = outer;
    }

    public static Scope empty() {
        return new Scope(Namespace.EMPTY, null, null);
    }

    /** A scope within this one, whose names hide those here. */
    public Scope with(Names inner) {
        return new Scope(inner, null, this);
    }

    /** The same names, with a better error for those that are out of reach. */
    public Scope without(OutOfReach unseen) {
        return new Scope(Namespace.EMPTY, unseen, this);
    }

    /**
     * The start of a path.
     *
     * @param length how many of the path's identifiers name the target; the rest are fields within it
     */
    public record Start(Target target, int length) {}

    /** Looks up a path's first name and, if that is a table's, the column after it. */
    public Optional<Start> find(Name path) {
        for (Scope scope = this; scope != null; scope = scope.outer) {
            Optional<Target> found = scope.names.find(path.first());
            if (found.isPresent()) {
                if (scope.names.needsQualifier(path.first())) {
                    throw SqlException.invalid(
                                    "The column " + path.first().text() + " needs its table's name before it")
                            .at(path.first().span())
                            .because("In strict mode, a view must qualify each column of a table or view.");
                }
                Start start =
                        found.get() instanceof Target.Row row && path.parts().size() > 1
                                ? new Start(columnOf(row, path), 2)
                                : new Start(found.get(), 1);
                scope.references.add(new Reference(path.text(), start.target().value(), path.span()));
                return Optional.of(start);
            }
        }
        return Optional.empty();
    }

    public boolean has(Identifier name) {
        return names.find(name).isPresent() || (outer != null && outer.has(name));
    }

    /** The first use within {@code span} of a name of this level that reads the column. */
    public Optional<Reference> referenceTo(Column column, Span span) {
        return references.stream()
                .filter(use -> use.span().start() >= span.start() && use.span().end() <= span.end())
                .filter(use -> Expressions.columnsOf(use.value()).contains(column))
                .findFirst();
    }

    /** The error for a name that {@link #find} does not know. */
    public SqlException unrecognized(Identifier name) {
        SqlException error =
                SqlException.invalid("Unrecognized name: " + name.text()).at(name.span());
        List<String> known = new ArrayList<>();
        for (Scope scope = this; scope != null; scope = scope.outer) {
            OutOfReach unseen = scope.outOfReach;
            if (unseen != null && unseen.names().test(name)) {
                return error.because(unseen.cause()).hint(unseen.hint());
            }
            known.addAll(scope.names.all());
        }
        return error.because(
                        known.isEmpty()
                                ? "No table is in scope here."
                                : "No table in scope has a column with that name.")
                .hint(Spelling.didYouMean(name.text(), known));
    }

    private static Target columnOf(Target.Row row, Name path) {
        Identifier column = path.parts().get(1);
        return row.columns()
                .find(column)
                .orElseThrow(() -> SqlException.invalid("Name " + column.text() + " not found inside "
                                + path.first().text())
                        .at(column.span())
                        .hint(Spelling.didYouMean(column.text(), row.columns().all())));
    }
}
