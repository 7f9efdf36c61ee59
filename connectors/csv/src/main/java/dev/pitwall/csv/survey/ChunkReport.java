package dev.pitwall.csv.survey;

import java.util.List;

/**
 * What a chunk holds, if a record does start at {@code start}. Lines count from 0 there.
 *
 * @param end where the next chunk's first record starts
 * @param badRows in order, up to the first that must stop the statement
 */
record ChunkReport(
        long start,
        long end,
        long lineCount,
        long rowCount,
        long emptyCount,

        List<BadRow> badRows,
        List<Evidence> evidence) {}
