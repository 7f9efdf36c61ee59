package dev.pitwall.engine;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.load.TableLoad;
import dev.pitwall.engine.statement.Output;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.engine.transaction.SessionDatabase;
import dev.pitwall.engine.transaction.Transactions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.edit.SchemaEditor;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.sql.tree.Ddl;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.tables.catalog.Database;
import dev.pitwall.tables.catalog.Databases;
import java.util.List;
import java.util.function.UnaryOperator;

/** Runs the statements that change the catalog. Each takes effect by itself, outside any transaction. */
record SchemaStatements(StatementContext context, Transactions transactions) {
    Output run(Ddl statement) {
        if (statement instanceof Ddl.Drop drop && drop.ifExists() && !isStored(drop.name())) {
            return Output.NOTHING; // It may be meant for a temporary object, so it is allowed in a transaction.
        }
        tablesChangedBy(statement).forEach(this::refuseIfHidden);
        if (!context.isDescribing()) {
            transactions.requireFreeToChangeSchema();
        }
        if (statement instanceof Ddl.CreateTable create && create.query() != null) {
            return TableLoad.run(create, context);
        }
        if (context.isDescribing()) {
            return Output.NOTHING;
        }
        switch (statement) {
            case Ddl.CreateDatabase create -> create(create);
            case Ddl.DropDatabase drop -> drop(drop);
            case Ddl.Analyze _ -> transactions.database().find().ifPresent(Database::analyze);
            case Ddl.AlterDatabase alter -> alter(alter);
            default -> change(statement);
        }
        return Output.NOTHING;
    }

    private static List<Name> tablesChangedBy(Ddl statement) {
        return switch (statement) {
            case Ddl.AlterTable alter -> List.of(alter.name());
            case Ddl.CreateIndex create -> List.of(create.table());
            case Ddl.RenameTables rename -> Lists.map(rename.renamings(), Ddl.Renaming::from);
            default -> List.of();
        };
    }

    /** Queries and DROP take the name for the session's own object, so this must not take it for a stored table. */
    private void refuseIfHidden(Name name) {
        if (context.definitions().tables().containsKey(name.text())) {
            throw new SqlException(ErrorCode.FAILED_PRECONDITION, name.text() + " is temporary")
                    .at(name.span())
                    .because("Only a stored table can be altered, renamed or indexed.");
        }
    }

    private boolean isStored(Name name) {
        return transactions
                .database()
                .find()
                .flatMap(database -> database.version().visible().schema().find(SchemaObject.class, name.text()))
                .isPresent();
    }

    private void change(Ddl statement) {
        UnaryOperator<Schema> edit = schema -> SchemaEditor.apply(schema, statement, context.isStrict());
        transactions.database().change(edit);
    }

    private void alter(Ddl.AlterDatabase alter) {
        try {
            named(alter.name()).change(schema -> SchemaEditor.apply(schema, alter, context.isStrict()));
        } catch (SqlException failure) {
            throw failure.at(alter.name().span());
        }
    }

    private void create(Ddl.CreateDatabase create) {
        SessionDatabase target = named(create.name());
        try {
            if (target.isMain()) {
                throw new SqlException(ErrorCode.ALREADY_EXISTS, "The database " + target.name() + " already exists");
            }
            target.storage().open().create(target.name(), Schema.EMPTY);
        } catch (SqlException failure) {
            if (!create.ifNotExists() || failure.code() != ErrorCode.ALREADY_EXISTS) {
                throw failure.at(create.name().span());
            }
        }
    }

    private void drop(Ddl.DropDatabase drop) {
        SessionDatabase target = named(drop.name());
        if (target.isMain()) {
            throw new SqlException(
                            ErrorCode.FAILED_PRECONDITION, "The database " + target.name() + " cannot be dropped")
                    .at(drop.name().span());
        }
        try {
            Database database = target.find().orElseThrow();
            Databases all = target.storage().existing().orElseThrow();
            all.drop(database);
        } catch (SqlException failure) {
            if (!drop.ifExists() || failure.code() != ErrorCode.NOT_FOUND) {
                throw failure.at(drop.name().span());
            }
        }
    }

    private SessionDatabase named(Identifier name) {
        return transactions.database().other(name);
    }
}
