package dev.pitwall.jdbc.crash;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.contentOf;

import dev.pitwall.core.error.SqlException;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Kills a process under load with SIGKILL, again and again. The checks run on a copy of its folder, so that the next process
 * has to recover by itself, and may be killed while it does.
 */
class CrashTest {
    private static final int ROUNDS = Integer.getInteger("pitwall.crashes", 2);
    private static final int KILLED = 128 + 9;
    private static final int MOST_ACKNOWLEDGEMENTS = 400;
    private static final int LONGEST_START_MILLIS = 2500;

    @TempDir
    Path scratch;

    private final Random random = new Random(1);
    private final Bank bank = new Bank();

    @Test
    void noAcknowledgedCommitIsLostAndNoneIsPartial() throws Exception {
        Path data = scratch.resolve("data");
        try (Connection connection = connect(data)) {
            Load.createTables(connection);
        }
        int rounds = 0;
        int earlyKills = 0;
        while (rounds < ROUNDS) {
            boolean early = (rounds + earlyKills) % 6 == 5;
            runAndKill(data, early);
            check(data);
            rounds += early ? 0 : 1;
            earlyKills += early ? 1 : 0;
        }
        System.out.printf(
                "%d kills under load and %d while starting: %d commits, of which %d were acknowledged%n",
                rounds, earlyKills, bank.commits(), bank.acknowledgements());
    }

    private void runAndKill(Path data, boolean early) throws IOException, InterruptedException {
        Path temporary = Files.createDirectories(scratch.resolve("temporary"));
        Path errors = scratch.resolve("errors.txt");
        Process load = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-UsePerfData",
                        "-Djava.io.tmpdir=" + temporary,
                        "--class-path=" + System.getProperty("java.class.path"),
                        Load.class.getName(),
                        data.toString())
                .redirectError(errors.toFile())
                .start();
        ProcessHandle handle = load.toHandle(); // Killing through this leaves the pipe open.
        CompletableFuture.delayedExecutor(2, TimeUnit.MINUTES).execute(handle::destroyForcibly);
        try (BufferedReader lines = load.inputReader(UTF_8)) {
            assertThat(lines.readLine()).isEqualTo(Load.OPENING);
            if (early) {
                Thread.sleep(random.nextInt(LONGEST_START_MILLIS));
            } else {
                for (int left = 1 + random.nextInt(MOST_ACKNOWLEDGEMENTS); left > 0; left--) {
                    bank.acknowledge(
                            Objects.requireNonNullElseGet(lines.readLine(), () -> contentOf(errors.toFile(), UTF_8)));
                }
                assertThatThrownBy(() -> Queries.faults(data))
                        .isInstanceOfSatisfying(
                                SqlException.class,
                                refusal -> assertThat(refusal.report()).contains("is in use", "Process " + load.pid()));
            }
            handle.destroyForcibly();
            lines.lines().forEach(bank::acknowledge);
        } finally {
            handle.destroyForcibly();
            load.waitFor();
        }
        assertThat(errors).isEmptyFile();
        assertThat(load.exitValue()).isEqualTo(KILLED);
        Folders.delete(temporary);
    }

    private void check(Path data) throws IOException, SQLException {
        Path copy = scratch.resolve("copy");
        Folders.copy(data, copy);
        try (Connection connection = connect(copy)) {
            bank.check(connection);
        }
        assertThat(Queries.faults(copy)).isEmpty();
        Folders.delete(copy);
    }

    private static Connection connect(Path folder) throws SQLException {
        return DriverManager.getConnection("jdbc:pitwall:" + folder);
    }
}
