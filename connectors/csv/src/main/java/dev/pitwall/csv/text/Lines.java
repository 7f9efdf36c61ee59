package dev.pitwall.csv.text;

import dev.pitwall.io.OpenFile;
import java.util.Arrays;

/** Finds lines in a file with no regard to quotes. */
public final class Lines {
    private static final int BLOCK_BYTES = 4096;

    private Lines() {}

    /** The offset after {@code count} line ends from {@code start}, or {@code end} if it comes first. */
    public static long skip(OpenFile file, long start, long end, long count) {
        long left = count;
        for (long offset = start; left > 0 && offset < end; offset += BLOCK_BYTES) {
            int length = (int) Math.min(BLOCK_BYTES + 1, end - offset);
            byte[] block = Arrays.copyOf(file.read(offset, length), BLOCK_BYTES + 1);
            for (int at = 0; at < Math.min(length, BLOCK_BYTES); at++) {
                if (Records.endsLine(block, at) && --left == 0) {
                    return offset + at + 1;
                }
            }
        }
        return count == 0 ? start : end;
    }

    /**
     * The start of the last {@code count} lines that hold more than spaces and {@code delimiters}, or {@code start} if
     * there are no more than that.
     */
    public static long startOfLast(OpenFile file, long start, long end, long count, String delimiters) {
        long left = count;
        boolean filled = false;
        for (long blockEnd = end; left > 0 && blockEnd > start; blockEnd -= BLOCK_BYTES) {
            long offset = Math.max(start, blockEnd - BLOCK_BYTES);
            byte[] block = file.read(offset, (int) (blockEnd - offset));
            for (int at = block.length - 1; at >= 0; at--) {
                if (!Records.isLineBreak(block[at])) {
                    filled |= !Fields.isSpace(block[at]) && delimiters.indexOf(block[at]) < 0;
                } else if (filled && --left == 0) {
                    return offset + at + 1;
                } else {
                    filled = false;
                }
            }
        }
        return count == 0 ? end : start;
    }
}
