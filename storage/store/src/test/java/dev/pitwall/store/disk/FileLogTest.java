package dev.pitwall.store.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileLogTest {
    private static final int FRAME_BYTES = Frames.HEADER_BYTES + "entry 1".length();

    @TempDir
    Path folder;

    @Test
    void everyTearOfTheLastEntryLosesOnlyThatOne() throws IOException {
        append("entry 1", "entry 2");
        for (int place = FRAME_BYTES; place < 2 * FRAME_BYTES; place++) {
            flip(place);
            assertThat(recover(0)).containsExactly("entry 1");
            append("entry 2");
            assertThat(recover(0)).containsExactly("entry 1", "entry 2");
        }
    }

    @Test
    void damageBeforeTheLastEntryIsReportedAndLeftAsItIs() throws IOException {
        append("entry 1", "entry 2", "entry 3");
        for (int place = 0; place < 2 * FRAME_BYTES; place++) {
            flip(place);
            assertThatThrownBy(() -> recover(0)).hasMessageContaining("The log is damaged");
            flip(place);
        }
        assertThat(recover(1)).containsExactly("entry 2", "entry 3");
    }

    @Test
    void aMissingSegmentIsReported() throws IOException {
        append("a".repeat(100_000), "b".repeat(200_000), "c".repeat(400_000));
        Files.delete(segments().get(1));
        assertThatThrownBy(() -> recover(0)).hasMessageContaining("The log is damaged");
        assertThat(recover(2)).hasSize(1);
    }

    @Test
    void manyShortRunsShareOneSegment() throws IOException {
        for (int run = 0; run < 10; run++) {
            append("entry");
        }
        assertThat(recover(0)).hasSize(10);
        assertThat(segments()).hasSize(1);
    }

    @Test
    void aRetractedEntryIsGoneAndItsIndexIsUsedAgain() throws IOException {
        try (Log log = new FileLog(folder)) {
            log.recover(0, (_, _) -> {});
            log.append("kept".getBytes(UTF_8));
            log.append("a long one that is retracted".getBytes(UTF_8));
            log.retract();
            assertThat(log.append("short".getBytes(UTF_8))).isEqualTo(2);
            log.append("retracted".getBytes(UTF_8));
            log.retract();
        }
        assertThat(recover(0)).containsExactly("kept", "short");
    }

    @Test
    void aLogThatWasCutKnowsThatRowsAreMissing() throws IOException {
        append("entry 1", "entry 2");
        try (Log log = new FileLog(folder)) {
            log.recover(2, (_, _) -> {});
            log.discardThrough(2);
        }
        assertThat(recover(2)).isEmpty();
        assertThatThrownBy(() -> recover(0)).hasMessageContaining("The log is damaged");
    }

    private void append(String... entries) throws IOException {
        try (Log log = new FileLog(folder)) {
            log.recover(0, (_, _) -> {});
            for (String entry : entries) {
                log.append(entry.getBytes(UTF_8));
            }
        }
    }

    private List<String> recover(long applied) throws IOException {
        List<String> entries = new ArrayList<>();
        try (Log log = new FileLog(folder)) {
            log.recover(applied, (_, entry) -> entries.add(new String(entry, UTF_8)));
        }
        return entries;
    }

    private List<Path> segments() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    private void flip(int place) throws IOException {
        byte[] bytes = Files.readAllBytes(segments().getFirst());
        bytes[place] ^= 0x55;
        Files.write(segments().getFirst(), bytes);
    }
}
