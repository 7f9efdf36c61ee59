package dev.pitwall.csv.survey;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.csv.layout.FileLayout;
import dev.pitwall.csv.text.Lines;
import dev.pitwall.csv.text.RecordReader;
import dev.pitwall.csv.text.Records;
import dev.pitwall.io.FileSlot;
import dev.pitwall.io.OpenFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Reads chunks for the survey. For one thread at a time. */
final class ChunkExaminer implements AutoCloseable {
    /** Few enough that the passes for each column find the run in the nearest cache. */
    private static final int RECORDS_IN_RUN = 256;

    private static final int MAX_GUESSES = 64;
    private static final int PROBE_BYTES = 2 << 10;
    private static final int MAX_PROBE_BYTES = 64 << 10;

    private final TableShape shape;
    private final FileSlot slot = new FileSlot();
    private final RecordReader reader;
    private final RowFilter filter;
    private final Map<Integer, Observer> observers = new LinkedHashMap<>();

    /** @param doubtfulDoubles the columns whose long numbers are to be tried as doubles */
    ChunkExaminer(TableShape shape, Set<Integer> doubtfulDoubles, MemoryBudget memory) {
        this.shape = shape;
        reader = new RecordReader(RECORDS_IN_RUN, memory);
        filter = new RowFilter(shape, RECORDS_IN_RUN);
        for (int column = 0; column < shape.names().size(); column++) {
            if (shape.declared().get(column).map(TypeInference::mayBeAmbiguous).orElse(true)) {
                observers.put(
                        column,
                        new Observer(
                                shape.conventions(column),
                                shape.options().nullValues(),
                                doubtfulDoubles.contains(column)));
            }
        }
    }

    /**
     * Where the chunk's first record probably starts: at the first line from which rows of the right shape follow. A
     * wrong guess costs only time, since the survey checks it against the end of the chunk before.
     */
    long guessStart(Chunk chunk) {
        if (chunk.isFirst()) {
            return chunk.start();
        }
        FileLayout layout = chunk.member().layout();
        OpenFile file = slot.open(layout.file());
        long limit = Math.min(chunk.stop() + 1, layout.end());
        long firstLine = Lines.skip(file, chunk.start() - 1, limit, 1);
        long guess = firstLine;
        for (int i = 0; i < MAX_GUESSES && guess < chunk.stop(); i++) {
            if (startsRows(file, layout, guess)) {
                return guess;
            }
            guess = Lines.skip(file, guess, limit, 1);
        }
        return firstLine;
    }

    ChunkReport examine(Chunk chunk, long start) {
        TableShape.Member member = chunk.member();
        FileLayout layout = member.layout();
        List<Evidence> evidence =
                Stream.generate(Evidence::new).limit(layout.width()).toList();
        List<BadRow> badRows = new ArrayList<>();
        Records run = reader.records();
        long rowCount = 0;
        long emptyCount = 0;

        boolean doomed = false;
        reader.open(slot.open(layout.file()), layout.dialect(), start, chunk.stop(), layout.end());
        while (!doomed && reader.next()) {
            reader.checkEncoding();
            int count = filter.filter(run, member, true);
            observers.forEach((column, observer) -> observer.observe(
                    run, filter, count, member.places()[column], layout.file().name(), evidence.get(column)));
            rowCount += count;
            emptyCount += run.count() - count - filter.badRows().size();

            for (BadRow bad : filter.badRows()) {
                badRows.add(bad);
                doomed |= !bad.rejectable() || badRows.size() > shape.options().maxRejectedRows();
            }
        }
        return new ChunkReport(start, reader.offset(), reader.lineCount(), rowCount, emptyCount, badRows, evidence);
    }

    @Override
    public void close() {
        reader.close();
        slot.close();
    }

    private boolean startsRows(OpenFile file, FileLayout layout, long start) {
        reader.open(
                file, layout.dialect(), start, start + PROBE_BYTES, Math.min(start + MAX_PROBE_BYTES, layout.end()));
        Records run = reader.records();
        int count = reader.next() ? run.count() : 0;
        int misfits = 0;
        for (int record = 0; record < count; record++) {
            if (run.flaw(record) != null || !(layout.hasShape(run, record) || run.isEmpty(record))) {
                misfits += record == 0 ? count : 1;
            }
        }
        return 2 * misfits < count;
    }
}
