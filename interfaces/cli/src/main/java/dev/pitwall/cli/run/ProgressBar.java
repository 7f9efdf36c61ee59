package dev.pitwall.cli.run;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Supplier;

/** One line of a terminal that shows how far a long statement has come, and is wiped when it is closed. */
final class ProgressBar implements AutoCloseable {
    private static final Duration QUIET_START = Duration.ofSeconds(1);
    private static final Duration REDRAW_INTERVAL = Duration.ofMillis(100);
    private static final int BAR_WIDTH = 24;

    private final Supplier<OptionalDouble> progress;
    private final PrintStream terminal;
    private final long startNanos = System.nanoTime();
    private final Thread painter;
    private int drawnWidth;
    private boolean closed;

    ProgressBar(Supplier<OptionalDouble> progress, PrintStream terminal) {
        this.progress = progress;
        this.terminal = terminal;
        painter = Thread.ofPlatform().daemon().name("pitwall-progress").start(this::paint);
    }

    static String line(OptionalDouble done, Duration elapsed) {
        String time = Elapsed.format(elapsed);
        if (done.isEmpty()) {
            return "Running... " + time;
        }
        double share = Math.clamp(done.getAsDouble(), 0, 1);
        int filled = (int) (share * BAR_WIDTH);
        String bar = "#".repeat(filled) + ".".repeat(BAR_WIDTH - filled);
        return String.format(Locale.ROOT, "[%s] %3d%% %s", bar, (int) (share * 100), time);
    }

    /** A stream that takes the bar away before its first byte, for output that may land on the same screen. */
    OutputStream givingWayTo(OutputStream stream) {
        return new FilterOutputStream(stream) {
            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                ProgressBar.this.close();
                stream.write(bytes, start, length);
            }
        };
    }

    private void paint() {
        try {
            Thread.sleep(QUIET_START);
            while (true) {
                draw(line(progress.get(), Duration.ofNanos(System.nanoTime() - startNanos)));
                Thread.sleep(REDRAW_INTERVAL);
            }
        } catch (InterruptedException _) {
            // Closed.
        }
    }

    private synchronized void draw(String line) {
        if (!closed) {
            drawnWidth = Math.max(drawnWidth, line.length());
            terminal.print("\r" + line + " ".repeat(drawnWidth - line.length()) + "\r");
        }
    }

    @Override
    public synchronized void close() {
        if (drawnWidth > 0) {
            draw("");
        }
        closed = true;
        painter.interrupt();
    }
}
