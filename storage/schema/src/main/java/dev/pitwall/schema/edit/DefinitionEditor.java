package dev.pitwall.schema.edit;

import static dev.pitwall.schema.edit.Refusals.refusal;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.planner.analyzer.expression.Calls;
import dev.pitwall.planner.analyzer.query.Tables;
import dev.pitwall.schema.QualifiedName;
import dev.pitwall.schema.SchemaCatalog;
import dev.pitwall.schema.StoredDefinitions;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.sql.Parser;
import dev.pitwall.sql.tree.Ddl;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Definition.Conflict;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Views and functions, and what a change to anything else means for them. */
final class DefinitionEditor {
    private final Draft draft;

    DefinitionEditor(Draft draft) {
        this.draft = draft;
    }

    void define(Ddl.Define define) {
        Definition.Inlined definition = define.definition();
        boolean isView = definition instanceof Definition.View;
        Class<? extends SchemaObject> kind = isView ? SchemaObject.View.class : SchemaObject.Function.class;
        Naming naming = new Naming(draft);
        checkDialect(define);
        if (naming.keeps(kind, definition.name(), definition.conflict())) {
            return;
        }
        Optional<? extends SchemaObject> old = definition.conflict() == Conflict.REPLACE
                ? draft.schema().find(kind, definition.name().text())
                : Optional.empty();
        old.ifPresent(object -> draft.remove(object.id()));
        String name = naming.claim(definition.name());
        int id = old.isPresent() ? old.get().id() : draft.newId();
        String sql = sql(define, name, define.body());
        SchemaObject unchecked = isView
                ? new SchemaObject.View(id, name, sql, List.of())
                : new SchemaObject.Function(id, name, sql, List.of());
        draft.put(unchecked);
        List<Integer> uses = check(definition, draft.strict());
        draft.put(
                definition instanceof Definition.View view && !draft.strict()
                        ? new SchemaObject.View(id, name, withoutStars(define, view, name), uses)
                        : withUses(unchecked, uses));
    }

    /** Otherwise a column that is added to a table would show through the view. */
    private String withoutStars(Ddl.Define define, Definition.View view, String name) {
        int end = view.span().end();
        String body = new SchemaCatalog(draft.schema())
                .analyzer()
                .withoutStars(view, new Span(end - define.body().length(), end));
        String sql = sql(define, name, body);
        if (!body.equals(define.body())) {
            try { // It is longer now, and may be past a limit.
                check(((Ddl.Define) Parser.parseStatement(sql)).definition(), false);
            } catch (SqlException failure) {
                throw refusal("The view " + name + " cannot be stored with its columns listed in place of *")
                        .at(view.name().span())
                        .because(failure.getMessage() + ".");
            }
        }
        return sql;
    }

    /** Views and functions are analyzed at each use, so each must still be right after what it uses has changed. */
    void recheckDependents() {
        Set<Integer> outdated = new HashSet<>();
        for (SchemaObject object : draft.outdated(SchemaObject.class)) {
            outdated.add(object instanceof IndexSchema index ? index.table() : object.id());
        }
        for (SchemaObject object : draft.schema().objects()) {
            if (object instanceof SchemaObject.Inlined inlined
                    && !Collections.disjoint(outdated, inlined.uses())
                    && !outdated.contains(object.id())) {
                try {
                    draft.put(withUses(
                            object, check(StoredDefinitions.statement(inlined).definition(), false)));
                    if (object instanceof SchemaObject.View view) {
                        requireSameColumns(view);
                    }
                } catch (SqlException failure) {
                    throw Refusals.breaking("the " + Refusals.describe(object), failure);
                }
            }
        }
        if (draft.strict()) {
            Map<Integer, Integer> depths = new HashMap<>();
            for (SchemaObject.View view : draft.changed(SchemaObject.View.class)) {
                Refusals.checkLimit(
                        depth(view, depths),
                        SchemaLimits.STRICT_VIEW_DEPTH,
                        "The view " + view.name(),
                        "levels of views");
            }
        }
    }

    /** A view in pipe syntax that selects no columns may gain some. */
    private void requireSameColumns(SchemaObject.View view) {
        if (draft.original().find(view.id()).isEmpty()) {
            return;
        }
        List<Field> now = StoredDefinitions.columns(draft.schema(), view);
        for (Field old : StoredDefinitions.columns(draft.original(), view)) {
            if (now.stream()
                    .noneMatch(field -> field.name().equalsIgnoreCase(old.name())
                            && field.type().equals(old.type()))) {
                throw refusal("It would no longer have the " + old.type() + " column " + old.name());
            }
        }
    }

    private int depth(SchemaObject.View view, Map<Integer, Integer> known) {
        Integer depth = known.get(view.id());
        if (depth == null) {
            int below = 0;
            for (int id : view.uses()) {
                if (draft.schema().find(id).orElse(null) instanceof SchemaObject.View used) {
                    below = Math.max(below, depth(used, known));
                }
            }
            depth = below + 1;
            known.put(view.id(), depth);
        }
        return depth;
    }

    /** Gives the ids of what it uses. */
    private List<Integer> check(Definition.Inlined definition, boolean strictly) {
        SchemaCatalog catalog = new SchemaCatalog(draft.schema());
        if (strictly && definition instanceof Definition.View view) {
            catalog.analyzer().checkStrictly(view);
        } else {
            catalog.analyzer().check(definition);
        }
        return catalog.used();
    }

    private void checkDialect(Ddl.Define define) {
        Definition.Inlined definition = define.definition();
        Span span = definition.name().span();
        if (definition.conflict() == Conflict.KEEP) {
            draft.allowUnlessStrict("IF NOT EXISTS on a " + definition.kind().noun(), span);
        }
        switch (definition) {
            case Definition.View view -> {
                if (define.security() == null) {
                    draft.allowUnlessStrict("A view without SQL SECURITY INVOKER or DEFINER", span);
                }
                if (!view.columns().isEmpty()) {
                    draft.allowUnlessStrict("A list of columns after a view's name", span);
                }
            }
            case Definition.Routine routine -> {
                String name = routine.name().text();
                if (Calls.isBuiltIn(name) || name.equalsIgnoreCase(Tables.READ_FILE)) {
                    throw refusal("A stored function cannot have the name of the built-in " + name)
                            .at(span)
                            .because("That would change the meaning of all the SQL that calls it.");
                }
                if (routine.kind() != Definition.Kind.FUNCTION) {
                    draft.allowUnlessStrict("A stored " + routine.kind().noun(), span);
                }
                if (routine.parameters().stream().anyMatch(Definition.Parameter::templated)) {
                    draft.allowUnlessStrict("An argument of ANY TYPE", span);
                }
                if (define.security() == Ddl.Security.DEFINER) {
                    draft.allowUnlessStrict("A function with SQL SECURITY DEFINER", span);
                }
            }
        }
    }

    private static String sql(Ddl.Define define, String name, String body) {
        Definition.Kind kind = define.definition().kind();
        Ddl.Security security =
                define.security() == null && kind == Definition.Kind.VIEW ? Ddl.Security.INVOKER : define.security();
        return "CREATE " + kind.noun().toUpperCase(Locale.ROOT) + " "
                + QualifiedName.of(name).quoted() + define.signature()
                + (security == null ? "" : " SQL SECURITY " + security) + " AS " + body;
    }

    private static SchemaObject withUses(SchemaObject object, List<Integer> uses) {
        String sql = ((SchemaObject.Inlined) object).sql();
        return object instanceof SchemaObject.View
                ? new SchemaObject.View(object.id(), object.name(), sql, uses)
                : new SchemaObject.Function(object.id(), object.name(), sql, uses);
    }
}
