package dev.pitwall.store.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.pitwall.core.error.SqlException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFolderTest {
    @TempDir
    Path folder;

    @Test
    void aNewerFormatIsRefusedByNameAndLeftAlone() throws IOException {
        int newer = DataFolder.FORMAT_VERSION + 1;
        Files.writeString(folder.resolve("FORMAT"), "Pitwall data format " + newer + "\n");
        assertThat(refusal()).contains("has format " + newer, "formats up to " + DataFolder.FORMAT_VERSION);
        assertThat(folder.toFile().list()).containsExactly("FORMAT");
    }

    @Test
    void aFileIsNotTakenForAFolder() throws IOException {
        folder = Files.writeString(folder.resolve("notes.txt"), "mine");
        assertThat(refusal()).contains("notes.txt is a file, not a folder");
    }

    @Test
    void aFolderOfOtherFilesIsLeftAlone() throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "mine");
        assertThat(refusal()).contains("is not a Pitwall data folder");
        assertThat(folder.toFile().list()).containsExactly("notes.txt");
    }

    @Test
    void aSecondUserIsToldWhoHoldsItAndWhatToDo() throws IOException {
        try (DataFolder _ = DataFolder.take(folder, "Connect to port 9010.")) {
            assertThat(refusal())
                    .contains("is in use", "Process " + ProcessHandle.current().pid(), "Connect to port 9010.");
        }
        DataFolder.take(folder, "").close();
    }

    private String refusal() {
        return ((SqlException) catchThrowable(() -> DataFolder.take(folder, ""))).report();
    }
}
