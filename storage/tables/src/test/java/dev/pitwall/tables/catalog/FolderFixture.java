package dev.pitwall.tables.catalog;

import dev.pitwall.schema.model.Schema;
import dev.pitwall.store.Store;
import dev.pitwall.store.StoreOptions;
import dev.pitwall.store.disk.DataFolder;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** An empty database in a folder of its own for each test. */
abstract class FolderFixture {
    @TempDir
    Path folder;

    Databases databases;
    Database database;

    @BeforeEach
    void create() {
        databases = new Databases(Store.open(DataFolder.take(folder, ""), StoreOptions.DEFAULT));
        database = databases.create(DatabaseName.MAIN, Schema.EMPTY);
    }

    @AfterEach
    void close() {
        databases.close();
    }

    void reopen() {
        databases.close();
        databases = new Databases(Store.open(DataFolder.take(folder, ""), StoreOptions.DEFAULT));
        database = databases.find(DatabaseName.MAIN).orElseThrow();
    }
}
