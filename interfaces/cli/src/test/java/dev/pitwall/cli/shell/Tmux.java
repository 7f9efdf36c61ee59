package dev.pitwall.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A real terminal, with a server of its own, to type into and read from. */
final class Tmux implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration POLL_INTERVAL = Duration.ofMillis(50);

    private final Path socket;

    /** Starts a plain shell whose home and working folder are the given one. */
    Tmux(Path folder) throws InterruptedException {
        socket = folder.resolve("tmux");
        try {
            run(
                    "new-session",
                    "-d",
                    "-x",
                    "100",
                    "-y",
                    "50",
                    "-c",
                    folder.toString(),
                    "env",
                    "HOME=" + folder,
                    "LC_ALL=C.UTF-8",
                    "sh");
        } catch (IOException _) {
            abort("tmux is not installed");
        }
    }

    void type(String text) throws IOException, InterruptedException {
        // An argument that ends in a semicolon would end tmux's own command.
        run("send-keys", "-l", "--", text.replaceFirst(";$", "\\\\;"));
    }

    void press(String key) throws IOException, InterruptedException {
        run("send-keys", key);
    }

    void enter(String text) throws IOException, InterruptedException {
        type(text);
        press("Enter");
    }

    /** Waits until the screen shows a match, and returns it all. */
    String await(String regex) throws IOException, InterruptedException {
        Pattern pattern = Pattern.compile(regex);
        long start = System.nanoTime();
        String screen;
        do {
            Thread.sleep(POLL_INTERVAL);
            screen = run("capture-pane", "-p").strip();
        } while (!pattern.matcher(screen).find() && System.nanoTime() - start < PATIENCE.toNanos());
        assertThat(screen).containsPattern(pattern);
        return screen;
    }

    private String run(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("tmux", "-u", "-f", "/dev/null", "-S", socket.toString()));
        command.addAll(List.of(arguments));
        Process tmux = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(tmux.getInputStream().readAllBytes(), UTF_8);
        assertThat(tmux.waitFor()).as(output).isZero();
        return output;
    }

    @Override
    public void close() throws IOException {
        new ProcessBuilder("tmux", "-S", socket.toString(), "kill-server")
                .start()
                .onExit()
                .join();
    }
}
