package dev.pitwall.csv.survey;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.csv.layout.FileLayout;
import dev.pitwall.csv.options.CsvOptions;
import dev.pitwall.csv.text.Defect;
import dev.pitwall.csv.text.Lines;
import dev.pitwall.io.OpenFile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds up the chunks' reports in the files' order, which gives each line its number and the first error its turn. */
final class Tally {
    private static final int MAX_FOOTER_LINES = 10;
    private static final int MAX_FOOTER_BYTES = 64 << 10;

    private final CsvOptions options;
    private final @Nullable RejectsFile rejects;
    private final List<Evidence> evidence;
    private final List<Partition> partitions = new ArrayList<>();
    private long offset;
    private long line;
    private long emptyCount;
    private long rejectedCount;

    Tally(TableShape shape, @Nullable RejectsFile rejects) {
        options = shape.options();
        this.rejects = rejects;
        evidence = Stream.generate(Evidence::new).limit(shape.names().size()).toList();
    }

    /** Where the next chunk's first record truly starts. */
    long startOf(Chunk next) {
        return next.isFirst() ? next.start() : offset;
    }

    void add(Chunk chunk, ChunkReport report) {
        FileLayout layout = chunk.member().layout();
        if (chunk.isFirst()) {
            line = layout.firstLine();
        }
        report.badRows().forEach(bad -> reject(bad, layout));
        for (int column = 0; column < evidence.size(); column++) {
            evidence.get(column).add(report.evidence().get(column), line);
        }
        if (report.rowCount() > 0) {
            partitions.add(new Partition(
                    chunk.member(),
                    report.start(),
                    report.end(),
                    report.rowCount(),
                    !report.badRows().isEmpty()));
        }
        offset = report.end();
        line += report.lineCount();
        emptyCount += report.emptyCount();
    }

    List<Evidence> evidence() {
        return evidence;
    }

    List<Partition> partitions() {
        return partitions;
    }

    long emptyCount() {
        return emptyCount;
    }

    long rejectedCount() {
        return rejectedCount;
    }

    private void reject(BadRow bad, FileLayout layout) {
        Defect defect = bad.defect().afterLines(line);
        if (bad.rejectable() && rejects != null && rejectedCount < options.maxRejectedRows()) {
            rejects.add(layout.file().name(), defect, bad.text());
            rejectedCount++;
            return;
        }
        SqlException error = defect.in(layout.file().name());
        if (bad.rejectable()) {
            String otherwise = rejects == null
                    ? " To set such rows aside, give rejects_path and max_rejected_rows."
                    : " This row is one more than max_rejected_rows => " + options.maxRejectedRows() + " allows.";
            error.hint(defect.hint() + footerHint(bad, layout) + otherwise);
        }
        throw error;
    }

    private String footerHint(BadRow bad, FileLayout layout) {
        long size = layout.file().size();
        if (size - bad.offset() > MAX_FOOTER_BYTES || bad.offset() >= layout.footerOffset()) {
            return "";
        }
        try (OpenFile file = layout.file().open()) {
            for (int lines = 1; lines <= MAX_FOOTER_LINES; lines++) {
                if (Lines.startOfLast(file, bad.offset(), size, lines, FileLayout.delimiters(options))
                        == bad.offset()) {
                    return " If a footer starts here, set skip_footer_rows => " + lines + ".";
                }
            }
        }
        return "";
    }
}
