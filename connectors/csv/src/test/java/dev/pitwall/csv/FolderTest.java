package dev.pitwall.csv;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

abstract class FolderTest {
    @TempDir
    Path directory;

    Folder folder;

    @BeforeEach
    final void makeFolder() {
        folder = new Folder(directory);
    }
}
