package dev.pitwall.cli.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;

/** Lines on their way to a stream. On a terminal, this is where control characters are made harmless. */
final class Output {
    private static final int FLUSH_BYTES = 64 * 1024;

    private final OutputStream stream;
    private final boolean isTerminal;
    private final TextBuffer text = new TextBuffer();

    Output(OutputStream stream, boolean isTerminal) {
        this.stream = stream;
        this.isTerminal = isTerminal;
    }

    TextBuffer text() {
        return text;
    }

    void line(String line) throws IOException {
        text.append(line);
        endLine();
    }

    void endLine() throws IOException {
        text.append('\n');
        if (text.length() >= FLUSH_BYTES) {
            flush();
        }
    }

    void flush() throws IOException {
        if (text.length() == 0) {
            return;
        }
        if (isTerminal) {
            stream.write(DisplayText.safeLines(text.substring(0, text.length())).getBytes(UTF_8));
        } else {
            stream.write(text.bytes(), 0, text.length());
        }
        text.truncate(0);
    }
}
