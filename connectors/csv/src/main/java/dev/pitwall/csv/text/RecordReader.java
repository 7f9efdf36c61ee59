package dev.pitwall.csv.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.core.memory.Reservation;
import dev.pitwall.io.OpenFile;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import org.jspecify.annotations.Nullable;

/** Reads stretches of files as runs of records, through one buffer that grows only for a record that outgrows it. */
public final class RecordReader implements AutoCloseable {
    public static final int MAX_RECORD_BYTES = 16 << 20;
    public static final int MAX_FIELDS = 16_384;

    /** Small enough that the bytes are still in the processor's cache when their values are parsed. */
    private static final int BUFFER_BYTES = 256 << 10;

    private static final int LOOKAHEAD_BYTES = 1 << 10;
    private static final int SPARE_BYTES = 2 * Tokenizer.BLOCK_BYTES;
    private static final int MAX_FIELDS_IN_RUN = 4 * MAX_FIELDS;

    private final Records records;
    private final Reservation memory;
    private final CharsetDecoder decoder = UTF_8.newDecoder();
    private final CharBuffer decoded = CharBuffer.allocate(2048);
    private @Nullable OpenFile file;
    private @Nullable Tokenizer tokenizer;
    private long stopOffset;
    private long endOffset;
    private int position;
    private int limit;
    private long line;
    private boolean broken;

    public RecordReader(int maxRecords, MemoryBudget budget) {
        records = new Records(maxRecords);
        memory = new Reservation(budget);
    }

    /** Moves to before the records that start from {@code start} up to {@code stop}. The text ends at {@code end}. */
    public void open(OpenFile source, Dialect dialect, long start, long stop, long end) {
        file = source;
        tokenizer = new Tokenizer(dialect, records);
        stopOffset = Math.min(stop, end);
        endOffset = end;
        records.baseOffset = start;
        position = 0;
        limit = 0;
        line = 0;
        broken = false;
    }

    public Records records() {
        return records;
    }

    /** Where the next record starts. */
    public long offset() {
        return Math.min(records.baseOffset + position, endOffset);
    }

    /** The lines read since {@link #open}. */
    public long lineCount() {
        return line;
    }

    /** Refills the records, unless none is left. A record whose end cannot be found comes flawed, and is the last. */
    public boolean next() {
        if (broken || offset() >= stopOffset) {
            return false;
        }
        Tokenizer cutter = requireNonNull(tokenizer);
        while (!tokenize(cutter)) {
            Flaw flaw = whyNoRecord(cutter);
            if (flaw != null) {
                giveUp(flaw, cutter);
                break;
            }
            readMore();
        }
        records.baseLine = line;
        line += records.lines[records.count];
        position = records.starts[records.count];
        return true;
    }

    /** Gives the first record that is not well-formed UTF-8 its flaw. */
    public void checkEncoding() {
        ByteBuffer bytes = ByteBuffer.wrap(records.data, records.starts[0], position - records.starts[0]);
        CoderResult result;
        do {
            result = decoder.decode(bytes, decoded.clear(), false);
        } while (result.isOverflow());
        if (result.isError()) {
            int record = 0;
            while (records.starts[record + 1] <= bytes.position()) {
                record++;
            }
            records.setFlaw(record, Flaw.NOT_UTF8, bytes.position());
        }
    }

    @Override
    public void close() {
        memory.close();
    }

    private boolean tokenize(Tokenizer cutter) {
        cutter.tokenize(position, (int) Math.min(stopOffset - records.baseOffset, limit), limit);
        return records.count > 0;
    }

    private @Nullable Flaw whyNoRecord(Tokenizer cutter) {
        if (cutter.fieldCount() > MAX_FIELDS) {
            return Flaw.TOO_MANY_FIELDS;
        }
        if (records.baseOffset + limit >= endOffset) {
            return Flaw.UNCLOSED_QUOTE;
        }
        return limit - position >= MAX_RECORD_BYTES ? Flaw.TOO_LONG : null;
    }

    private void giveUp(Flaw flaw, Tokenizer cutter) {
        broken = true;
        records.count = 1;
        records.firstFields[1] = cutter.fieldCount();
        records.starts[1] = limit;
        records.lines[1] = 1;
        records.setFlaw(0, flaw, Math.max(position, cutter.openQuote()));
    }

    private void readMore() {
        int kept = limit - position;
        long start = records.baseOffset + position;
        // Doubling keeps the time for a long record linear, though each attempt starts it again.
        long wanted = Math.max(Math.min(stopOffset - start + LOOKAHEAD_BYTES, BUFFER_BYTES), 2L * kept);
        int length = (int) Math.min(Math.min(wanted, MAX_RECORD_BYTES), endOffset - start);
        byte[] old = records.data;
        if (length + SPARE_BYTES > old.length) {
            allocate(length + SPARE_BYTES);
        }
        System.arraycopy(old, position, records.data, 0, kept);
        requireNonNull(file).read(start + kept, records.data, kept, length - kept);
        records.baseOffset = start;
        position = 0;
        limit = length;
        if (start + length == endOffset && records.data[limit - 1] != '\n') {
            records.data[limit++] = '\n';
        }
    }

    private void allocate(int bytes) {
        int fieldCount = Math.min(bytes, MAX_FIELDS_IN_RUN);
        memory.resize(bytes + (long) Long.BYTES * fieldCount);
        records.data = new byte[bytes];
        if (fieldCount > records.fields.length) {
            records.fields = new long[fieldCount];
        }
    }
}
