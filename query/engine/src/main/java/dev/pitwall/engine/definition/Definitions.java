package dev.pitwall.engine.definition;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.ExecutionMode;
import dev.pitwall.source.TableOptions;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Statement;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A session's tables, views, functions and settings. It is immutable, rows included, so a statement keeps the
 * definitions it started with, and one that fails or is only described leaves none behind.
 *
 * @param tables by name, in any case, as are the functions
 * @param timeZone empty for the database's default
 * @param mode that of a query with no hint, or empty to let the optimizer choose
 */
public record Definitions(
        SortedMap<String, Defined> tables,
        SortedMap<String, Definition.Routine> functions,
        Optional<ZoneId> timeZone,
        Optional<ExecutionMode> mode) {
    public static final Definitions INITIAL = new Definitions(
            new TreeMap<>(String.CASE_INSENSITIVE_ORDER),
            new TreeMap<>(String.CASE_INSENSITIVE_ORDER),
            Optional.empty(),
            Optional.empty());

    /** With the tables, views and functions of another, and its own settings. */
    public Definitions withObjectsOf(Definitions other) {
        return new Definitions(other.tables, other.functions, timeZone, mode);
    }

    @SuppressWarnings("ReferenceEquality") // Every change makes a new map.
    public boolean hasObjectsOf(Definitions other) {
        return tables == other.tables && functions == other.functions;
    }

    /** Replaces any table of the same name, or with null drops it. */
    public Definitions withTable(String name, @Nullable Defined table) {
        return new Definitions(with(tables, name, table), functions, timeZone, mode);
    }

    public Definitions withFunction(String name, Definition.@Nullable Routine function) {
        return new Definitions(tables, with(functions, name, function), timeZone, mode);
    }

    public Definitions withTimeZone(ZoneId zone) {
        return new Definitions(tables, functions, Optional.of(zone), mode);
    }

    public Definitions withMode(Optional<ExecutionMode> demanded) {
        return new Definitions(tables, functions, timeZone, demanded);
    }

    /** Whether CREATE has work to do, which IF NOT EXISTS may spare it. Fails if the name is not free for it. */
    public boolean admits(Definition definition) {
        Name name = definition.name();

        Optional<Definition.Kind> existing = kindOf(name, definition.kind());
        if (existing.isPresent()
                && (definition.conflict() == Definition.Conflict.FAIL
                        || (definition.conflict() == Definition.Conflict.REPLACE
                                && existing.get() != definition.kind()))) {
            throw taken(name, existing.get())
                    .hint(
                            existing.get() == definition.kind()
                                    ? "Write CREATE OR REPLACE, or drop it first."
                                    : "Drop it first.");
        }
        return existing.isEmpty() || definition.conflict() == Definition.Conflict.REPLACE;
    }

    /** DEFINE TABLE replaces another of its kind, and nothing that holds rows or a query. */
    public Definitions withFiles(Name name, TableOptions options) {
        Defined existing = tables.get(name.text());
        if (existing != null && !(existing instanceof Defined.Files)) {
            throw taken(name, existing.kind()).hint("Drop it first.");
        }
        return withTable(name.text(), new Defined.Files(options));
    }

    /** For a DROP that it {@link #covers}. */
    public Definitions without(Statement.Drop drop) {
        Name name = drop.name();
        Definition.Kind existing = kindOf(name, drop.kind()).orElseThrow();
        if (existing != drop.kind()
                && !(existing == Definition.Kind.AGGREGATE_FUNCTION && drop.kind() == Definition.Kind.FUNCTION)) {
            throw SqlException.invalid("The " + existing.noun() + " " + name.text() + " is no "
                            + drop.kind().noun())
                    .at(name.span())
                    .hint("Write DROP " + existing.noun().toUpperCase(Locale.ROOT) + ".");
        }
        return isTable(existing) ? withTable(name.text(), null) : withFunction(name.text(), null);
    }

    /** What the rows of the temporary tables take. */
    public long retainedBytes() {
        long bytes = 0;
        if (!tables.isEmpty()) { // Every statement asks, and few sessions have any.
            for (Defined table : tables.values()) {
                bytes += table instanceof TemporaryTable rows ? rows.retainedBytes() : 0;
            }
        }
        return bytes;
    }

    /** Whether the DROP is of something here, which hides anything stored under that name. */
    public boolean covers(Statement.Drop drop) {
        return kindOf(drop.name(), drop.kind()).isPresent();
    }

    /** What has the name, among tables and views or else among functions. */
    private Optional<Definition.Kind> kindOf(Name name, Definition.Kind sought) {
        return isTable(sought)
                ? Optional.ofNullable(tables.get(name.text())).map(Defined::kind)
                : Optional.ofNullable(functions.get(name.text())).map(Definition::kind);
    }

    private static boolean isTable(Definition.Kind kind) {
        return kind == Definition.Kind.TABLE || kind == Definition.Kind.VIEW;
    }

    private static SqlException taken(Name name, Definition.Kind kind) {
        return new SqlException(ErrorCode.ALREADY_EXISTS, "The " + kind.noun() + " " + name.text() + " already exists")
                .at(name.span());
    }

    private static <T> SortedMap<String, T> with(SortedMap<String, T> all, String name, @Nullable T value) {
        SortedMap<String, T> changed = new TreeMap<>(all);
        changed.remove(name); // So that the new spelling is the one kept.
        if (value != null) {
            changed.put(name, value);
        }
        return changed;
    }
}
