package dev.pitwall.engine.transaction;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.schema.model.DatabaseSettings;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.store.Store;
import dev.pitwall.store.StoreOptions;
import dev.pitwall.store.disk.DataFolder;
import dev.pitwall.tables.catalog.DatabaseName;
import dev.pitwall.tables.catalog.Databases;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An engine's databases. Their folder is taken when a statement first names a stored object, and made at the first write.
 * So queries of files load no RocksDB, take no lock and leave nothing behind. Safe for many threads.
 */
public final class Storage implements AutoCloseable {
    static final ZoneId UTC = ZoneId.of("UTC");

    /**
     * Every statement needs the default time zone, and must not take the folder to learn it. So this file is put there
     * before {@code main} gets any zone but UTC.
     */
    private static final String OTHER_ZONE = "MAIN_NOT_UTC";

    private final Optional<Path> folder;
    private final boolean strict;
    private final Consumer<Path> onFolderMade;
    private volatile @Nullable Databases databases;
    private boolean closed;

    /** @param folder empty to keep everything in memory */
    public Storage(Optional<Path> folder, boolean strict, Consumer<Path> onFolderMade) {
        this.onFolderMade = onFolderMade;
        this.folder = folder;
        this.strict = strict;
    }

    /** Empty if nothing has ever been stored. */
    public Optional<Databases> existing() {
        Databases open = databases;
        return open != null || folder.filter(DataFolder::exists).isEmpty()
                ? Optional.ofNullable(open)
                : Optional.of(open());
    }

    /** The data folder, if it has yet to be made. */
    public Optional<Path> missingFolder() {
        return folder.filter(path -> !DataFolder.exists(path));
    }

    /** Makes the folder if need be. */
    public synchronized Databases open() {
        if (closed) {
            throw new SqlException(ErrorCode.FAILED_PRECONDITION, "The engine is closed");
        }
        if (databases == null) {
            Databases opened =
                    new Databases(folder.isEmpty() ? Store.inMemory(StoreOptions.DEFAULT) : openFolder(folder.get()));
            try {
                if (opened.find(DatabaseName.MAIN).isEmpty()) {
                    noteSchemaOfMain(firstSchemaOfMain());
                    opened.create(DatabaseName.MAIN, firstSchemaOfMain());
                }
            } catch (RuntimeException | Error e) {
                opened.close();
                throw e;
            }
            databases = opened;
        }
        return databases;
    }

    Schema firstSchemaOfMain() {
        return strict
                ? Schema.EMPTY
                : Schema.EMPTY.with(
                        new SchemaObject.DatabaseOptions(Schema.EMPTY.nextId(), Map.of("default_time_zone", "UTC")));
    }

    /** Must come before the schema is committed. */
    void noteSchemaOfMain(Schema schema) {
        if (folder.filter(path -> !Files.exists(path.resolve(OTHER_ZONE))).isPresent()
                && !DatabaseSettings.timeZone(schema).equals(UTC)) {
            try (FileChannel directory = FileChannel.open(folder.get())) {
                Files.write(folder.get().resolve(OTHER_ZONE), new byte[0]);
                directory.force(true);
            } catch (IOException e) {
                throw new SqlException(ErrorCode.UNAVAILABLE, "Cannot write to the data folder " + folder.get(), e)
                        .because(e.toString());
            }
        }
    }

    public boolean isOpen() {
        return databases != null;
    }

    Optional<Databases> ifOpen() {
        return Optional.ofNullable(databases);
    }

    /** False if only the store can tell. */
    boolean knowsMainIsInUtc() {
        return databases == null
                && !strict
                && folder.filter(path -> Files.exists(path.resolve(OTHER_ZONE))).isEmpty();
    }

    @Override
    public synchronized void close() {
        Databases open = databases;
        closed = true;
        databases = null;
        if (open != null) {
            open.close();
        }
    }

    private Store openFolder(Path path) {
        boolean isNew = !DataFolder.exists(path);
        String advice = "Connect from within that process, with jdbc:pitwall:" + path
                + ", or wait for it to end. For other data, pass --data DIR or --in-memory.";
        Store store = Store.open(DataFolder.take(path, advice), StoreOptions.DEFAULT);
        if (isNew) {
            onFolderMade.accept(path);
        }
        return store;
    }
}
