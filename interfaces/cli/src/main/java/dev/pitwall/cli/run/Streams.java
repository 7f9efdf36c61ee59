package dev.pitwall.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.cli.format.DisplayText;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.OptionalInt;

/**
 * The standard streams, and which of them a person is at. Text on all three is UTF-8.
 *
 * @param out not a {@code PrintStream}, which would hide a failed write
 * @param outWidth absent unless {@code out} is a terminal
 */
public record Streams(
        InputStream in,
        OutputStream out,
        PrintStream err,
        boolean inIsTerminal,
        OptionalInt outWidth,
        boolean errIsTerminal) {
    private static final int USUAL_WIDTH = 80;

    /** Java cannot ask about one stream at a time, nor cheaply for a width, so the launcher passes both in. */
    public static Streams ofProcess() {
        String terminals = System.getProperty("pitwall.terminals", "");
        return new Streams(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                terminals.contains("in"),
                terminals.contains("out") ? width(Integer.getInteger("pitwall.width", 0)) : OptionalInt.empty(),
                terminals.contains("err"));
    }

    public static Streams redirected(InputStream in, OutputStream out, OutputStream err) {
        return new Streams(in, out, new PrintStream(err, true, UTF_8), false, OptionalInt.empty(), false);
    }

    /** The same streams after the window may have changed size. */
    public Streams resized(int columns) {
        return new Streams(in, out, err, inIsTerminal, outWidth.isPresent() ? width(columns) : outWidth, errIsTerminal);
    }

    /** Writes a message to stderr. Messages quote data, so they get the same care as results. */
    public void tell(String message) {
        err.println(DisplayText.safeLines(message));
    }

    /** A terminal that does not know its size says zero. */
    private static OptionalInt width(int columns) {
        return OptionalInt.of(columns > 0 ? columns : USUAL_WIDTH);
    }
}
