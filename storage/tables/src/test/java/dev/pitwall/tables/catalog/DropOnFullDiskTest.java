package dev.pitwall.tables.catalog;

import static dev.pitwall.tables.TestDatabase.assertFails;
import static dev.pitwall.tables.TestDatabase.insert;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.store.Snapshot;
import dev.pitwall.store.Store;
import dev.pitwall.store.StoreOptions;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.disk.DataFolder;
import dev.pitwall.store.disk.Log;
import dev.pitwall.tables.TestDatabase;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The log refuses every entry while the reserve is held, as it would on a disk with no other space. */
class DropOnFullDiskTest {
    @TempDir
    Path folder;

    private volatile boolean isFull;
    private volatile BooleanSupplier fills = () -> false;

    @Test
    void aDropWorksAndErasesOnlyItsOwnPast() {
        try (TestDatabase test = open("""
                CREATE TABLE kept (id INT64) PRIMARY KEY (id);
                CREATE TABLE bulk (id INT64, size INT64) PRIMARY KEY (id);
                CREATE INDEX by_size ON bulk (size)
                """)) {
            test.commit(insert("kept", "id", 1), insert("bulk", "id, size", 1, 2));
            Snapshot before = test.database.store().strongSnapshot();
            KeyRange kept = test.table("kept").primary().range();
            KeyRange bulk = test.table("bulk").primary().range();

            isFull = true;
            test.assertRefused(ErrorCode.RESOURCE_EXHAUSTED, "The disk is full", insert("kept", "id", 2));
            assertFails(
                    ErrorCode.RESOURCE_EXHAUSTED,
                    "The disk is full",
                    () -> test.change("CREATE INDEX more ON kept (id)"));
            test.change("DROP INDEX by_size; DROP TABLE bulk");

            assertThat(test.database
                            .store()
                            .strongSnapshot()
                            .scan(bulk, Direction.FORWARD)
                            .next())
                    .isNull();
            assertFails(
                    ErrorCode.FAILED_PRECONDITION,
                    "erased early",
                    () -> before.scan(bulk, Direction.FORWARD).next());
            assertThat(before.scan(kept, Direction.FORWARD).next()).isNotNull();
        }
        try (TestDatabase test = open("DROP TABLE IF EXISTS bulk")) {
            assertThat(test.rows("kept")).containsExactly("[1]");
            isFull = false;
            test.commit(insert("kept", "id", 2));
            assertThat(test.faults()).isEmpty();
        }
    }

    @Test
    void aChangeThatFillsTheDiskIsUndone() {
        try (TestDatabase test = open("CREATE TABLE bulk (id INT64) PRIMARY KEY (id)")) {
            test.commit(insert("bulk", "id", 1));
            fills = () -> test.database.version().isChanging();
            assertFails(
                    ErrorCode.RESOURCE_EXHAUSTED,
                    "The disk is full",
                    () -> test.change("ALTER TABLE bulk ADD COLUMN size INT64 DEFAULT (1)"));
            assertThat(test.database.version().isChanging()).isFalse();
            test.change("DROP TABLE bulk");
        }
    }

    private TestDatabase open(String ddl) {
        return new TestDatabase(
                Store.open(DataFolder.take(folder, ""), StoreOptions.DEFAULT.withLogs(this::onFullDisk)), ddl);
    }

    private Log onFullDisk(Log log) {
        return (Log) Proxy.newProxyInstance(
                Log.class.getClassLoader(), new Class<?>[] {Log.class}, (_, method, arguments) -> {
                    isFull |= fills.getAsBoolean();
                    if (method.getName().equals("append") && isFull && Files.size(folder.resolve("RESERVE")) > 0) {
                        throw new SqlException(ErrorCode.RESOURCE_EXHAUSTED, "No space left on device");
                    }
                    return method.invoke(log, arguments);
                });
    }
}
