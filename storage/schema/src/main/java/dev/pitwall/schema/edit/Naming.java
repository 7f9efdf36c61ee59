package dev.pitwall.schema.edit;

import static dev.pitwall.schema.edit.Refusals.refusal;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.schema.QualifiedName;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.sql.tree.Definition.Conflict;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What things may be called. Objects, synonyms and constraints all share their schema's names, in any case. */
final class Naming {
    private static final int MAX_LENGTH = 128;
    private static final Pattern SPANNER_NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");

    private final Draft draft;

    Naming(Draft draft) {
        this.draft = draft;
    }

    /** The name of a column or a constraint, or one part of an object's. */
    String simple(Identifier name) {
        String text = name.text();
        if (text.length() > MAX_LENGTH) {
            throw SqlException.invalid("A name cannot be longer than " + MAX_LENGTH + " characters")
                    .at(name.span());
        }
        if (draft.strict() && !SPANNER_NAME.matcher(text).matches()) {
            throw SqlException.invalid("Invalid name: " + text)
                    .at(name.span())
                    .because("In strict mode a name is a letter, and then letters, digits and underscores.");
        }
        return text;
    }

    /** The name of a new object or synonym, with its schema spelled as it was declared. It must be free. */
    String claim(Name name) {
        List<Identifier> parts = name.parts().stream()
                .flatMap(part -> Stream.of(part.text().split("\\.", -1)).map(text -> new Identifier(text, part.span())))
                .toList();
        if (parts.size() > 2 || parts.stream().anyMatch(part -> part.text().isEmpty())) {
            throw SqlException.invalid("Invalid name: " + name.text())
                    .at(name.span())
                    .because("An object is called name or schema.name.");
        }
        String whole = simple(parts.getLast());
        if (parts.size() == 2) {
            Name namespace = new Name(parts.subList(0, 1));
            whole = draft.get(SchemaObject.Namespace.class, "Schema", namespace).name() + "." + whole;
        }
        requireFree(whole, name.span());
        return whole;
    }

    /** The name of something that must stay in the table's schema. */
    String claimBeside(TableSchema table, Name name) {
        String claimed = claim(name);
        String expected =
                QualifiedName.of(table.name()).sibling(QualifiedName.of(claimed).simple());
        if (!claimed.equals(expected)) {
            throw refusal(claimed + " is not in the same schema as the table " + table.name())
                    .at(name.span())
                    .hint("Write " + expected + ".");
        }
        return claimed;
    }

    String claimConstraint(TableSchema table, Identifier name) {
        if (name.text().contains(".")) {
            throw SqlException.invalid("A constraint's name cannot hold a dot").at(name.span());
        }
        requireFree(QualifiedName.of(table.name()).sibling(simple(name)), name.span());
        return name.text();
    }

    /** A free name, without its schema, for something of this table's that was given none. */
    String generate(TableSchema table, String stem) {
        String suffix = "_%08X_".formatted(stem.hashCode());
        String start = stem.replaceAll("\\W", "_");
        start = start.substring(0, Math.min(start.length(), MAX_LENGTH - 2 * suffix.length()));
        int number = 1;
        while (holderOf(QualifiedName.of(table.name()).sibling(start + suffix + number))
                .isPresent()) {
            number++;
        }
        return start + suffix + number;
    }

    /** Whether a CREATE that says IF NOT EXISTS has nothing to do. */
    boolean keeps(Class<? extends SchemaObject> kind, Name name, Conflict conflict) {
        return conflict == Conflict.KEEP
                && draft.schema().find(kind, name.text()).isPresent();
    }

    private void requireFree(String name, Span span) {
        holderOf(name).ifPresent(holder -> {
            throw refusal("Duplicate name in schema: " + name).at(span).because("It is taken by " + holder + ".");
        });
    }

    private Optional<String> holderOf(String name) {
        QualifiedName parts = QualifiedName.of(name);
        for (SchemaObject object : draft.schema().objects()) {
            if (name.equalsIgnoreCase(object.name())) {
                return Optional.of("the " + Refusals.describe(object));
            }
            if (object instanceof TableSchema table) {
                if (name.equalsIgnoreCase(table.synonym().orElse(null))) {
                    return Optional.of("a synonym of " + table.name());
                }
                if (table.constraintNames().stream().anyMatch(parts.simple()::equalsIgnoreCase)
                        && QualifiedName.of(table.name()).namespace().equals(parts.namespace())) {
                    return Optional.of("a constraint of " + table.name());
                }
            }
        }
        return Optional.empty();
    }
}
