package dev.pitwall.csv.text;

/**
 * Cuts a buffer into records and fields.
 *
 * <p>It looks at 64 bytes at a time, makes a bit mask of the delimiters, quotes and control characters among them, and
 * visits only those. A quote opens a quoted field only at a field's start; anywhere else it is text.
 */
final class Tokenizer {
    static final int BLOCK_BYTES = 64;

    private static final int INCOMPLETE = -1;
    private static final long ABOVE_CARRIAGE_RETURN = (0x7F - '\r') * Words.ONES;
    private static final long GATHER_HIGH_BITS = 0x0002040810204081L;

    private final Dialect dialect;
    private final Records records;
    private final long delimiters;
    private final long quotes;
    private final long escapes;
    private int line;
    private int fieldCount;
    private int openQuote;

    Tokenizer(Dialect dialect, Records records) {
        this.dialect = dialect;
        this.records = records;
        delimiters = repeat(dialect.delimiter());
        quotes = repeat(dialect.quote());
        escapes = repeat(dialect.escape());
    }

    /**
     * Fills the records with as many as fit of those that start before {@code stop} and end before {@code limit}. The
     * buffer must have a block to spare after the limit.
     */
    void tokenize(int from, int stop, int limit) {
        records.count = 0;
        records.starts[0] = from;
        records.flaws[0] = null;
        line = 0;
        openQuote = INCOMPLETE;
        fieldCount = cut(records.data, records.fields, from, stop, limit);
    }

    /** The fields found, with those of a record that was left incomplete. */
    int fieldCount() {
        return fieldCount;
    }

    /** The position of a quote that the limit left open, or a negative number. */
    int openQuote() {
        return openQuote;
    }

    private int cut(byte[] data, long[] fields, int from, int stop, int limit) {
        int delimiter = dialect.delimiter();
        int count = 0;
        int fieldStart = from;
        int block = from;
        while (block < limit && count <= fields.length - BLOCK_BYTES) {
            long marks = marksInBlock(data, block);
            if (limit - block < BLOCK_BYTES) {
                marks &= (1L << (limit - block)) - 1;
            }
            while (marks != 0) {
                int at = block + Long.numberOfTrailingZeros(marks);
                marks &= marks - 1;
                byte mark = data[at];
                if (mark == delimiter) {
                    fields[count++] = Fields.of(fieldStart, at);
                    fieldStart = at + 1;
                    continue;
                }
                if (Records.isLineBreak(mark)) {
                    fields[count] = Fields.of(fieldStart, at);
                } else if (mark == dialect.quote() && opensField(data, fieldStart, at)) {
                    at = cutQuoted(data, at, limit, count);
                    if (at == INCOMPLETE) {
                        return count;
                    }
                } else {
                    continue;
                }
                count++;
                fieldStart = data[at] == delimiter ? at + 1 : endRecord(data, at, stop, limit, count);
                if (fieldStart == INCOMPLETE) {
                    return count;
                }
                marks = fieldStart - block < BLOCK_BYTES ? marks & (-1L << (fieldStart - block)) : 0;
            }
            block = Math.max(block + BLOCK_BYTES, fieldStart);
        }
        return count;
    }

    /** Returns the start of the next record, or {@link #INCOMPLETE} if it is not to be read now. */
    private int endRecord(byte[] data, int lineBreak, int stop, int limit, int fieldsSoFar) {
        int next = lineBreak + 1;
        if (data[lineBreak] == '\r') {
            if (next == limit) {
                return INCOMPLETE;
            }
            next += data[next] == '\n' ? 1 : 0;
        }
        int count = ++records.count;
        records.firstFields[count] = fieldsSoFar;
        records.starts[count] = next;
        records.lines[count] = ++line;
        records.flaws[count] = null;
        return next < stop && count < records.starts.length - 1 ? next : INCOMPLETE;
    }

    private boolean opensField(byte[] data, int fieldStart, int quote) {
        int at = quote;
        while (dialect.padded() && at > fieldStart && data[at - 1] == ' ') {
            at--;
        }
        return at == fieldStart;
    }

    /** Stores a quoted field, and returns the position of the delimiter or line break after it. */
    private int cutQuoted(byte[] data, int opening, int limit, int index) {
        long flags = Fields.QUOTED;
        int at = opening + 1;
        // The last byte is left alone: the meaning of each mark depends on the byte after it.
        while (at < limit - 1) {
            long marks = marksInWord(Words.at(data, at), escapes);
            at += Long.numberOfTrailingZeros(marks) >>> 3;
            if (marks == 0 || at >= limit - 1) {
                continue;
            }
            if (Fields.isEscape(data, at, dialect.quote(), dialect.escape())) {
                flags |= Fields.ESCAPED;
                at++;
            } else if (data[at] == dialect.quote()) {
                records.fields[index] = Fields.of(opening + 1, at) | flags;
                return skipToSeparator(data, opening, at + 1, limit);
            } else if (Records.endsLine(data, at)) {
                line++;
            }
            at++;
        }
        openQuote = opening;
        return INCOMPLETE;
    }

    private int skipToSeparator(byte[] data, int opening, int from, int limit) {
        for (int at = from; at < limit; at++) {
            if (data[at] == dialect.delimiter() || Records.isLineBreak(data[at])) {
                return at;
            }
            if (!Fields.isSpace(data[at]) && records.flaws[records.count] == null) {
                records.setFlaw(records.count, Flaw.TEXT_AFTER_QUOTE, opening);
            }
        }
        return INCOMPLETE;
    }

    private long marksInBlock(byte[] data, int block) {
        long marks = 0;
        for (int i = 0; i < BLOCK_BYTES; i += Long.BYTES) {
            marks |= ((marksInWord(Words.at(data, block + i), delimiters) * GATHER_HIGH_BITS) >>> 56) << i;
        }
        return marks;
    }

    /** The high bit of each byte that is a quote, a control character up to CR, or the byte repeated in the last. */
    private long marksInWord(long word, long others) {
        // With the high bits out of the way, no sum carries into the next byte.
        long low = word & Words.LOW_BITS;
        long plain =
                ((low ^ others) + Words.LOW_BITS) & ((low ^ quotes) + Words.LOW_BITS) & (low + ABOVE_CARRIAGE_RETURN);
        return ~(plain | word) & Words.HIGH_BITS;
    }

    private static long repeat(char character) {
        return character == Dialect.NONE ? 0 : character * Words.ONES;
    }
}
