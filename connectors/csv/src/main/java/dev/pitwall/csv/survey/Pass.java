package dev.pitwall.csv.survey;

import dev.pitwall.source.SourceContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/**
 * One reading of every chunk, in parallel.
 *
 * <p>A thread guesses where its chunk's first record starts. Reports are tallied in order, and one whose start is not
 * the end of the report before it is made again from the right place, so a chunk is read at most twice. Whichever
 * thread delivers the next report in order does the tallying, and the others wait for it, which bounds the backlog.
 */
final class Pass {
    private static final int FEW_REJECTS = 10_000;

    /** A report holds its bad rows until its turn, so where there may be any number of them, chunks are small. */
    private static final int SMALL_CHUNK_BYTES = 64 << 10;

    private final List<Chunk> chunks = new ArrayList<>();
    private final Supplier<ChunkExaminer> newExaminer;
    private final Queue<ChunkExaminer> idle = new ConcurrentLinkedQueue<>();
    private final Map<Integer, ChunkReport> waiting = new HashMap<>();
    private final Tally tally;
    private int next;

    Pass(TableShape shape, int chunkBytes, Supplier<ChunkExaminer> newExaminer, Tally tally) {
        this.newExaminer = newExaminer;
        this.tally = tally;
        int step =
                shape.options().maxRejectedRows() > FEW_REJECTS ? Math.min(chunkBytes, SMALL_CHUNK_BYTES) : chunkBytes;
        for (TableShape.Member member : shape.members()) {
            long end = member.layout().end();
            for (long start = member.layout().start(); start < end; start += step) {
                chunks.add(new Chunk(member, start, Math.min(start + step, end)));
            }
        }
    }

    void run(SourceContext context) {
        try {
            context.runInParallel(chunks.size(), this::examine);
        } finally {
            idle.forEach(ChunkExaminer::close);
        }
    }

    private void examine(int index) {
        ChunkExaminer reused = idle.poll();
        ChunkExaminer examiner = reused == null ? newExaminer.get() : reused;
        try {
            Chunk chunk = chunks.get(index);
            deliver(index, examiner.examine(chunk, examiner.guessStart(chunk)), examiner);
        } finally {
            idle.add(examiner);
        }
    }

    /** After a failure the report that is next in order is gone, so nothing more is tallied. */
    private synchronized void deliver(int index, ChunkReport report, ChunkExaminer examiner) {
        waiting.put(index, report);
        for (ChunkReport due = waiting.remove(next); due != null; due = waiting.remove(++next)) {
            Chunk chunk = chunks.get(next);
            long start = tally.startOf(chunk);
            tally.add(chunk, due.start() == start ? due : examiner.examine(chunk, start));
        }
    }
}
