package dev.pitwall.schema.edit;

import static dev.pitwall.schema.edit.Refusals.refusal;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.KeyPart;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.SequenceSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.TablePart;
import dev.pitwall.sql.tree.TablePart.Written;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A schema while one statement changes it. It may break the rules until the statement is done. */
final class Draft {
    private final Schema original;
    private final boolean strict;
    private final Map<String, Expr> written = new HashMap<>();
    private final Map<String, Span> declared = new HashMap<>();
    private Schema schema;
    private int nextId;

    Draft(Schema original, boolean strict) {
        this.original = original;
        this.strict = strict;
        this.schema = original;
        this.nextId = original.nextId();
    }

    Schema original() {
        return original;
    }

    Schema schema() {
        return schema;
    }

    boolean strict() {
        return strict;
    }

    int newId() {
        return nextId++;
    }

    void put(SchemaObject object) {
        schema = schema.with(object);
    }

    void remove(int id) {
        schema = schema.without(id);
    }

    /** The outcome, which is the original itself if nothing differs. */
    Schema finish() {
        return changed(SchemaObject.class).isEmpty()
                        && outdated(SchemaObject.class).isEmpty()
                ? original
                : schema;
    }

    /** The objects of this kind that are new or not as they were. */
    <T extends SchemaObject> List<T> changed(Class<T> kind) {
        return Lists.filter(
                schema.all(kind), object -> !original.find(object.id()).equals(Optional.of(object)));
    }

    /** The objects of this kind that are gone or not as they were, in their old form. */
    <T extends SchemaObject> List<T> outdated(Class<T> kind) {
        return Lists.filter(
                original.all(kind), object -> !schema.find(object.id()).equals(Optional.of(object)));
    }

    /** Gives the text to store, and remembers its place in the statement, for errors to point at. */
    String keep(Written expression) {
        written.putIfAbsent(expression.text(), expression.tree());
        return expression.text();
    }

    /** Remembers where the statement declares a column, for errors to point at. */
    void declare(String column, Span span) {
        declared.put(column, span);
    }

    SqlException atDeclaration(ColumnSchema column, SqlException error) {
        Span span = declared.get(column.name());
        return span == null ? error : error.at(span);
    }

    Optional<Expr> written(String text) {
        return Optional.ofNullable(written.get(text));
    }

    /** Lets one of Pitwall's additions through, unless the statement must be one that Spanner takes. */
    void allowUnlessStrict(String addition, Span span) {
        if (strict) {
            throw SqlException.notInSpanner(addition).at(span);
        }
    }

    /** Spanner's DDL, unlike its queries, wants each name in the case that it was declared in. */
    boolean matches(String declared, String given) {
        return strict ? declared.equals(given) : declared.equalsIgnoreCase(given);
    }

    /** By its own name. DDL does not know a table by its synonym. */
    <T extends SchemaObject> Optional<T> find(Class<T> kind, Name name) {
        return visible(kind).stream()
                .filter(object -> matches(object.name(), name.text()))
                .findFirst();
    }

    /** Empty only if the statement says IF EXISTS. */
    <T extends SchemaObject> Optional<T> find(Class<T> kind, String noun, Name name, boolean ifExists) {
        return ifExists ? find(kind, name) : Optional.of(get(kind, noun, name));
    }

    <T extends SchemaObject> T get(Class<T> kind, String noun, Name name) {
        return find(kind, name).orElseThrow(() -> {
            SqlException error =
                    Refusals.notFound(noun, name.text(), name.span(), Lists.map(visible(kind), SchemaObject::name));
            schema.find(SchemaObject.class, name.text())
                    .ifPresent(other -> error.because("That name means the " + Refusals.describe(other) + "."));
            return error;
        });
    }

    TableSchema table(Name name) {
        return get(TableSchema.class, "Table", name);
    }

    ColumnSchema column(TableSchema table, Identifier name) {
        return table.columns().stream()
                .filter(column -> matches(column.name(), name.text()))
                .findFirst()
                .orElseThrow(() -> Refusals.notFound(
                                "Column", name.text(), name.span(), Lists.map(table.columns(), ColumnSchema::name))
                        .because("The table " + table.name() + " has no column of that name."));
    }

    /** The ids of columns, none of which may be listed twice. */
    List<Integer> columnIds(TableSchema table, List<Identifier> names) {
        Set<Integer> ids = new LinkedHashSet<>();
        for (Identifier name : names) {
            if (!ids.add(column(table, name).id())) {
                throw refusal("The column " + name.text() + " is listed twice").at(name.span());
            }
        }
        return List.copyOf(ids);
    }

    List<KeyPart> key(TableSchema table, TablePart.Key syntax) {
        List<Integer> ids = columnIds(table, Lists.map(syntax.columns(), TablePart.KeyColumn::name));
        return IntStream.range(0, ids.size())
                .mapToObj(i -> new KeyPart(ids.get(i), syntax.columns().get(i).descending()))
                .toList();
    }

    /** An identity column's sequence is reached through its column alone. */
    private <T extends SchemaObject> List<T> visible(Class<T> kind) {
        return Lists.filter(
                schema.all(kind),
                object -> !(object instanceof SequenceSchema sequence && sequence.ofIdentityColumn()));
    }
}
