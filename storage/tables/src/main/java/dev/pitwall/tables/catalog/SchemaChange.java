package dev.pitwall.tables.catalog;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.TableSchema;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Takes a database to a new schema while it is in use. Each step is a commit, after which every write keeps to it:
 *
 * <ol>
 *   <li>New indexes are enforced, and then filled from a snapshot, beneath whatever has been written since.
 *   <li>The same is committed again, which ends the writers that saw them part filled. Unique ones are then checked.
 *   <li>All of the new schema is enforced. New columns are filled, and the rows are checked against new constraints.
 *   <li>It becomes visible.
 * </ol>
 *
 * <p>A step with no work is left out. Each can be done twice, so after a crash the change simply starts again.
 */
final class SchemaChange {
    /** What a write of such a row would fail with. */
    private static final Set<ErrorCode> BAD_ROWS =
            EnumSet.of(ErrorCode.FAILED_PRECONDITION, ErrorCode.NOT_FOUND, ErrorCode.OUT_OF_RANGE);

    private final Database database;
    private final Transition transition;

    SchemaChange(Database database, Schema target) {
        this.database = database;
        this.transition = new Transition(database.state().visible(), target);
    }

    void run() {
        try {
            fillIndexes();
            tightenTables();
            database.commit(SchemaState.settled(transition.target()), List.of());
        } catch (RuntimeException failure) {
            abandon(failure);
            throw failure;
        }
    }

    /** Nobody waits for its outcome any more, so a row that breaks the new schema only ends the change. */
    void resume() {
        try {
            run();
        } catch (SqlException failure) {
            Checkpoint.check();
            if (database.state().target().isPresent()) {
                throw failure;
            }
            System.getLogger(SchemaChange.class.getName())
                    .log(
                            System.Logger.Level.WARNING,
                            "A schema change of {0} was undone: {1}",
                            database.name(),
                            failure.report());
        }
    }

    private void fillIndexes() {
        List<IndexSchema> added = transition.indexesToFill();
        if (!added.isEmpty()) {
            enforce(transition.withIndexes());
            added.forEach(index -> new IndexBackfill(database, index).fill());
        }
        List<IndexSchema> unique = Lists.filter(added, IndexSchema::unique);
        if (!unique.isEmpty()) {
            enforce(transition.withIndexes());
            unique.forEach(index -> new IndexBackfill(database, index).checkUnique());
        }
    }

    private void tightenTables() {
        List<TableSchema> tables = transition.tightenedTables();
        if (!tables.isEmpty()) {
            enforce(transition.withConstraints());
            tables.forEach(this::tighten);
        }
    }

    private void tighten(TableSchema table) {
        try {
            int firstNew = transition.visible().table(table.id()).columns().size();
            for (int place = firstNew; place < table.columns().size(); place++) {
                new ColumnBackfill(database, table.id(), place).run();
            }
            new Validation(database, table.id()).run();
        } catch (SqlException failure) {
            throw BAD_ROWS.contains(failure.code())
                    ? new SqlException(
                                    ErrorCode.FAILED_PRECONDITION,
                                    "The rows of " + table.name() + " do not allow the change",
                                    failure)
                            .because(failure.getMessage() + "."
                                    + failure.reason()
                                            .map(reason -> " " + reason)
                                            .orElse(""))
                            .hint("The schema is as it was.")
                    : failure;
        }
    }

    private void enforce(Schema enforced) {
        database.commit(new SchemaState(transition.visible(), enforced, Optional.of(transition.target())), List.of());
    }

    private void abandon(RuntimeException cause) {
        if (database.state().target().isPresent() && !database.catalog().isClosing()) {
            try {
                // The statement may have been cancelled, but this must be done all the same.
                Checkpoint.during(() -> {}, () -> database.commit(SchemaState.settled(transition.undone()), List.of()));
            } catch (RuntimeException e) {
                cause.addSuppressed(e);
            }
        }
    }
}
