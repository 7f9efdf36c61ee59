package dev.pitwall.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class LocalFileTest {
    private final byte[] content = new byte[1 << 20];

    @TempDir
    Path folder;

    private InputFile file;

    @BeforeEach
    void createFile() throws IOException {
        new Random(1).nextBytes(content);
        file = LocalFile.of(Files.write(folder.resolve("laps"), content), "laps");
    }

    @Test
    void readsAnyStretch() throws IOException {
        try (OpenFile handle = file.open()) {
            assertThat(handle.read(5, 700_000)).isEqualTo(Arrays.copyOfRange(content, 5, 700_005));
            assertThat(handle.stream(9, 20_000).readAllBytes()).isEqualTo(Arrays.copyOfRange(content, 9, 20_000));
        }
    }

    @Test
    void interruptsNeitherBreakReadsNorGetLost() throws InterruptedException, ExecutionException {
        try (OpenFile handle = file.open()) {
            FutureTask<Boolean> reads = new FutureTask<>(() -> {
                for (int i = 0; i < 200; i++) {
                    assertThat(Arrays.mismatch(handle.read(0, content.length), content))
                            .isEqualTo(-1);
                }
                Thread.currentThread().interrupt();
                handle.read(0, 1);
                return Thread.interrupted();
            });
            Thread reader = Thread.ofPlatform().start(reads);
            for (int i = 0; i < 500 && !reads.isDone(); i++) {
                reader.interrupt();
                LockSupport.parkNanos(100_000);
            }
            assertThat(reads.get()).isTrue();
        }
    }

    @Test
    void aFileThatChangesOrGoesIsNamed() throws IOException {
        try (OpenFile handle = file.open()) {
            Files.write(folder.resolve("laps"), new byte[10]);
            assertThatThrownBy(() -> handle.read(0, 100)).hasMessage("laps changed while it was being read");
        }
        assertThatThrownBy(file::open).hasMessage("laps changed while it was being read");
        Files.delete(folder.resolve("laps"));
        assertThatThrownBy(file::open).hasMessage("File not found: laps");
    }
}
