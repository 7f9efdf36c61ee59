package dev.pitwall.engine;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.information.ShownSchema;
import dev.pitwall.engine.statement.Output;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.engine.transaction.SessionDatabase;
import dev.pitwall.engine.transaction.TransactionSettings;
import dev.pitwall.engine.transaction.Transactions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.sql.tree.Option;
import dev.pitwall.sql.tree.SessionCommand;
import dev.pitwall.store.Isolation;
import dev.pitwall.tables.catalog.Database;
import dev.pitwall.tables.catalog.DatabaseName;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs transaction control, SET, SHOW and USE. */
record SessionCommands(StatementContext context, Transactions transactions) {
    Output run(SessionCommand command) {
        return switch (command) {
            case SessionCommand.Begin begin ->
                unlessDescribing(() -> transactions.begin(with(begin.modes(), transactions.settings())));
            case SessionCommand.SetTransaction set ->
                unlessDescribing(
                        () -> transactions.reconfigureCurrent(with(set.modes(), transactions.currentSettings())));
            case SessionCommand.Commit _ -> unlessDescribing(transactions::commit);
            case SessionCommand.Rollback _ -> unlessDescribing(this::rollback);
            case SessionCommand.Use use -> unlessDescribing(() -> use(use));
            case SessionCommand.SetOption set -> set(set.option());
            case SessionCommand.ShowVariable show -> show(Setting.named(show.name()));
            case SessionCommand.ShowDatabases _ -> showDatabases();
            case SessionCommand.ShowTables _ -> ShownSchema.tables(context);
            case SessionCommand.ShowDdl _ ->
                ShownSchema.ddl(context, transactions.database().name().id());
            case SessionCommand.ShowCreate show -> ShownSchema.creation(context, show);
        };
    }

    static boolean changesOnlyDefinitions(SessionCommand command) {
        return command instanceof SessionCommand.SetOption set
                && Setting.named(set.option().name()).isDefinition();
    }

    private Output unlessDescribing(Runnable action) {
        if (!context.isDescribing()) {
            action.run();
        }
        return Output.NOTHING;
    }

    private void rollback() {
        if (!transactions.isOpen() && transactions.settings().autocommit()) {
            context.warn("There is no transaction to roll back");
        }
        transactions.rollback();
    }

    private void use(SessionCommand.Use use) {
        SessionDatabase other = transactions.database().other(use.database());
        try {
            if (!other.isMain() && other.find().isEmpty()) {
                throw other.notFound();
            }
            transactions.use(other);
        } catch (SqlException failure) {
            throw failure.at(use.database().span());
        }
    }

    private Output set(Option option) {
        Setting setting = Setting.named(option.name());
        Object value = context.analyzer().constant(option.value()).value();
        try {
            if (value != null || !context.isDescribing()) { // A parameter that is only described has no value.
                setting.set(value, context, transactions);
            }
        } catch (SqlException failure) {
            throw failure.at(option.value().span());
        }
        return Output.NOTHING;
    }

    private Output show(Setting setting) {
        return Output.ofRows(
                List.of(setting.column()),
                List.of(Collections.<@Nullable Object>singletonList(setting.value(context, transactions))));
    }

    private Output showDatabases() {
        List<DatabaseName> names = transactions
                .database()
                .storage()
                .existing()
                .map(databases -> Lists.map(databases.all(), Database::name))
                .orElse(List.of(DatabaseName.MAIN));
        return Output.ofStrings(
                List.of("database"),
                Lists.map(names, name -> Collections.<@Nullable String>singletonList(name.toString())));
    }

    private static TransactionSettings with(SessionCommand.Modes modes, TransactionSettings base) {
        TransactionSettings settings = modes.readOnly() == null ? base : base.withReadOnly(modes.readOnly());
        return modes.repeatableRead() == null
                ? settings
                : settings.withIsolation(modes.repeatableRead() ? Isolation.REPEATABLE_READ : Isolation.SERIALIZABLE);
    }
}
