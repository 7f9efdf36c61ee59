package dev.pitwall.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.sql.Limits;
import dev.pitwall.sql.Script;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Gives out a script's statements as they arrive, so it may be of any length, or come from a program that waits. */
public final class ScriptReader {
    private static final int CHUNK_CHARS = 16 * 1024;
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    /** Past this, a statement is handed over unfinished for the engine to refuse, rather than read without end. */
    private static final int SURELY_TOO_LONG = 2 * Limits.MAX_STATEMENT_LENGTH;

    private final Reader source;
    private final String sourceName;
    private final char[] chunk = new char[CHUNK_CHARS];
    private final StringBuilder unsplit = new StringBuilder();
    private final Deque<ScriptStatement> ready = new ArrayDeque<>();
    private boolean begun;
    private boolean ended;
    private int linesBefore;
    private int columnsBefore;

    public ScriptReader(String script) {
        source = new StringReader(script);
        sourceName = "the SQL";
    }

    public ScriptReader(InputStream script, String name) {
        source = new InputStreamReader(script, UTF_8.newDecoder());
        sourceName = name;
    }

    /** The next statement, or null at the end. */
    public @Nullable ScriptStatement next() {
        try {
            while (ready.isEmpty() && !ended) {
                readMore();
                split();
            }
            return ready.poll();
        } catch (CharacterCodingException failure) {
            throw new SqlException(ErrorCode.INVALID_ARGUMENT, "The script in " + sourceName + " is not UTF-8", failure)
                    .hint("Save it as UTF-8.");
        } catch (IOException failure) {
            throw new SqlException(
                    ErrorCode.UNAVAILABLE, "Cannot read " + sourceName + ": " + failure.getMessage(), failure);
        }
    }

    /** Doubles the text if that needs no waiting, since an unfinished statement is split afresh each time. */
    private void readMore() throws IOException {
        int wanted = 2 * unsplit.length();
        do {
            int count = source.read(chunk);
            ended = count < 0;
            if (!ended) {
                int start = !begun && chunk[0] == BYTE_ORDER_MARK ? 1 : 0;
                unsplit.append(chunk, start, count - start);
                begun = true;
            }
        } while (!ended && unsplit.length() < wanted && source.ready());
    }

    private void split() {
        String text = unsplit.toString();
        int passed = 0;
        Script script = Script.split(text);
        for (Span span : script.statements()) {
            boolean unfinished = !ended
                    && script.ending() != Script.Ending.COMPLETE
                    && span == script.statements().getLast();
            if (!unfinished || span.end() - span.start() > SURELY_TOO_LONG) {
                count(text, passed, span.start());
                ready.add(new ScriptStatement(text.substring(span.start(), span.end()), linesBefore, columnsBefore));
                count(text, span.start(), span.end());
                passed = span.end();
            }
        }
        unsplit.delete(0, passed);
    }

    private void count(String text, int start, int end) {
        for (int i = start; i < end; i++) {
            if (text.charAt(i) == '\n') {
                linesBefore++;
                columnsBefore = 0;
            } else if (!Character.isLowSurrogate(text.charAt(i))) {
                columnsBefore++;
            }
        }
    }
}
