package dev.pitwall.store.version;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.rocksdb.RocksDB;
import org.rocksdb.util.Environment;

/**
 * Unpacks RocksDB's library for this platform into a folder, for {@code java.library.path}. A process that does not find it
 * there unpacks a copy of its own, which takes time and is left behind if it is killed.
 */
public final class NativeLibrary {
    private NativeLibrary() {}

    public static void main(String[] arguments) throws IOException {
        try (InputStream packed =
                RocksDB.class.getResourceAsStream("/" + Environment.getJniLibraryFileName("rocksdb"))) {
            Files.copy(
                    requireNonNull(packed, "RocksDB has no library for this platform"),
                    Path.of(arguments[0], System.mapLibraryName(Environment.getSharedLibraryName("rocksdb"))));
        }
    }
}
