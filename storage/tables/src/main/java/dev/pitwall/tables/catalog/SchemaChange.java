package dev.pitwall.tables.catalog;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.Schema;
import java.util.List;
import java.util.Optional;

/**
 * Takes a database to a new schema while it is in use. Each step is a commit, after which every write keeps to it:
 *
 * <ol>
 *   <li>New indexes are enforced, and then filled from a snapshot, beneath whatever has been written since.
 *   <li>All of the new schema is enforced. New columns are filled, and the rows are checked against new constraints.
 *   <li>It becomes visible.
 * </ol>
 *
 * <p>A step with no work is left out. Each can be done twice, so after a crash the change simply starts again.
 */
final class SchemaChange {
    private final Database database;
    private final Schema visible;
    private final Schema target;

    SchemaChange(Database database, Schema target) {
        this.database = database;
        this.visible = database.state().visible();
        this.target = target;
    }

    void run() {
        try {
            fillIndexes();
            database.commit(SchemaState.settled(target), List.of());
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
        List<IndexSchema> added = Lists.filter(
                target.all(IndexSchema.class),
                index -> visible.find(index.id()).isEmpty()
                        && visible.find(index.table()).isPresent());
        if (added.isEmpty()) {
            return;
        }
        enforce(new Schema(Lists.concat(List.copyOf(visible.objects()), added), target.nextId()));
        for (IndexSchema index : added) {
            new IndexBackfill(database, index).run();
        }
    }

    private void enforce(Schema enforced) {
        database.commit(new SchemaState(visible, enforced, Optional.of(target)), List.of());
    }

    private void abandon(RuntimeException cause) {
        if (database.state().target().isPresent() && !database.catalog().isClosing()) {
            try {
                // The statement may have been cancelled, but this must be done all the same.
                Checkpoint.during(
                        () -> {}, () -> database.commit(database.state().abandoned(), List.of()));
            } catch (RuntimeException e) {
                cause.addSuppressed(e);
            }
        }
    }
}
