package dev.pitwall.engine;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.engine.cache.Premises;
import dev.pitwall.engine.definition.Defined;
import dev.pitwall.engine.definition.Definitions;
import dev.pitwall.engine.definition.TemporaryTable;
import dev.pitwall.engine.information.InformationSchema;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.engine.transaction.SessionDatabase;
import dev.pitwall.planner.analyzer.expression.Calls;
import dev.pitwall.planner.analyzer.query.Catalog;
import dev.pitwall.planner.analyzer.query.Tables;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.SequenceSchema;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableOptions;
import dev.pitwall.source.WritableTable;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.tables.read.StoredTable;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import dev.pitwall.tables.transaction.Reading;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The tables, views and functions that one statement can name. The session's own hide the stored ones.
 *
 * @param premises those of the plan that is being made, if that is to be kept
 * @param isStoredOnly whether it is for the body of a stored view or function, which means the same in every session
 */
record SessionCatalog(
        StatementContext context,
        Request request,
        SessionDatabase database,
        @Nullable Premises premises,
        boolean isStoredOnly)
        implements Catalog {
    SessionCatalog(StatementContext context, Request request, SessionDatabase database, @Nullable Premises premises) {
        this(context, request, database, premises, false);
    }

    @Override
    public Optional<Table> find(Name name) {
        return switch (own(name)) {
            case Defined.Files files -> Optional.of(open(files.options()));
            case TemporaryTable table -> Optional.of(table.open(false));
            case Defined.View _ -> Optional.empty();
            case null ->
                InformationSchema.holds(name.text())
                        ? listing(name)
                        : storedTable(name).map(Table.class::cast);
        };
    }

    @Override
    public Optional<Table> findAsOf(Name name, Timestamp time) {
        noteFleeting();
        if (InformationSchema.holds(name.text())) {
            request.requireLargeStack();
        }
        return own(name) == null ? PastCatalog.find(context, name.text(), time) : Optional.empty();
    }

    @Override
    public Table open(TableOptions options) {
        noteFleeting();
        return request.open(options);
    }

    @Override
    public Collection<String> tableNames() {
        List<String> names = new ArrayList<>(context.definitions().tables().keySet());
        storedNames().ifPresent(stored -> names.addAll(stored.names()));
        names.addAll(InformationSchema.tableNames());
        return names;
    }

    @Override
    public Optional<String> elsewhere(Name name) {
        return database.storage()
                .missingFolder()
                .map(folder -> "Nothing is stored, since there is no data folder at " + folder + ".")
                .or(() -> database.storage().existing().stream()
                        .flatMap(all -> all.all().stream())
                        .filter(other -> !other.name().equals(database.name())
                                && StoredNames.of(other.version().visible())
                                        .names()
                                        .contains(name.text()))
                        .findFirst()
                        .map(other -> "The database " + other.name() + " has one, but this session uses "
                                + database.name() + "."));
    }

    @Override
    public Optional<WritableTable> writable(Name name) {
        return switch (own(name)) {
            case TemporaryTable table -> Optional.of(table.open(true));
            case Defined.Files _, Defined.View _ -> Optional.empty();
            case null -> storedTable(name);
        };
    }

    @Override
    public Optional<Definition.View> view(Name name) {
        return switch (own(name)) {
            case Defined.View view -> Optional.of(body(view.syntax()));
            case Defined.Files _, TemporaryTable _ -> Optional.empty();
            case null -> storedBody(names -> names.view(name.text())).map(Definition.View.class::cast);
        };
    }

    /** No stored function has a built-in's name, so a call of one of those leaves the store alone. */
    @Override
    public Optional<Definition.Routine> function(Name name) {
        noteSought(name);
        Definition.Routine own = ownObjects().functions().get(name.text());
        if (own != null) {
            return Optional.of(body(own));
        }
        return Calls.isBuiltIn(name.text()) || name.text().equalsIgnoreCase(Tables.READ_FILE)
                ? Optional.empty()
                : storedBody(names -> names.function(name.text())).map(Definition.Routine.class::cast);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A stored one may have the same name, and even the same text.
    public Catalog scopeOf(Definition.Inlined definition) {
        Definitions own = context.definitions();
        String name = definition.name().text();
        boolean isOwn = own.functions().get(name) == definition
                || (own.tables().get(name) instanceof Defined.View view && view.syntax() == definition);
        return new SessionCatalog(context, request, database, premises, !isOwn);
    }

    @Override
    public Optional<Integer> sequence(Name name) {
        return context.reading()
                .flatMap(reading -> reading.version().visible().schema().find(SequenceSchema.class, name.text()))
                .map(SequenceSchema::id);
    }

    @Override
    public Optional<Integer> identitySequence(String table, String column) {
        return storedNames().flatMap(names -> names.table(table)).stream()
                .flatMap(found -> found.columns().stream())
                .filter(each -> each.name().equalsIgnoreCase(column))
                .flatMap(found -> found.sequence().stream().boxed())
                .findFirst();
    }

    private @Nullable Defined own(Name name) {
        noteSought(name);
        return ownObjects().tables().get(name.text());
    }

    private Definitions ownObjects() {
        return isStoredOnly ? Definitions.INITIAL : context.definitions();
    }

    private void noteFleeting() {
        if (premises != null) {
            throw new Premises.Fleeting();
        }
    }

    private void noteSought(Name name) {
        if (premises != null) {
            premises.sought(name.text(), context.definitions());
        }
    }

    private Optional<Table> listing(Name name) {
        noteFleeting();
        request.requireLargeStack(); // The columns of a view are found by analyzing it.
        Optional<Reading> reading = context.reading();
        if (context.isStrict() && reading.orElse(null) instanceof ReadWriteTransaction) {
            throw SqlException.invalid("In strict mode, INFORMATION_SCHEMA cannot be read in a read-write transaction")
                    .at(name.span());
        }
        return InformationSchema.find(name.text(), reading.map(Reading::version));
    }

    private Optional<WritableTable> storedTable(Name name) {
        return context.reading()
                .map(Reading::version)
                .flatMap(version -> StoredNames.of(version.visible())
                        .table(name.text())
                        .map(table -> StoredTable.of(version, table.id())));
    }

    private Optional<StoredNames> storedNames() {
        return context.reading().map(reading -> StoredNames.of(reading.version().visible()));
    }

    private Optional<Definition.Inlined> storedBody(
            Function<StoredNames, Optional<? extends SchemaObject.Inlined>> lookUp) {
        return storedNames().flatMap(names -> lookUp.apply(names).map(found -> names.syntaxOf(body(found))));
    }

    /** A body makes a statement deeper than its own text. */
    private <T> T body(T found) {
        request.requireLargeStack();
        return found;
    }
}
