package dev.pitwall.csv.survey;

import dev.pitwall.csv.options.CsvOptions;
import dev.pitwall.csv.text.Defect;
import dev.pitwall.io.InputFile;
import dev.pitwall.source.SourceContext;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All that is known of a table's files once every row has been read. It holds no rows and no open file.
 *
 * @param notes for DESCRIBE
 * @param warnings for each statement that opens the table
 */
public record Survey(
        TableShape shape,
        List<CsvColumn> columns,
        List<Partition> partitions,
        List<String> notes,
        List<String> warnings) {
    private static final int MAX_WARNINGS = 5;
    private static final int MAX_LAYOUT_NOTES = 20;

    public static Survey of(List<InputFile> files, CsvOptions options, SourceContext context, int chunkBytes) {
        TableShape shape = TableShape.of(files, options, context);
        Tally tally = read(files, shape, Set.of(), context, chunkBytes);
        Set<Integer> doubtfulDoubles = new HashSet<>();
        for (int column = 0; column < shape.names().size(); column++) {
            if (shape.declared().get(column).isEmpty()
                    && TypeInference.needsTrial(tally.evidence().get(column))) {
                doubtfulDoubles.add(column);
            }
        }
        if (!doubtfulDoubles.isEmpty()) {
            tally = read(files, shape, doubtfulDoubles, context, chunkBytes);
        }
        List<CsvColumn> columns = new ColumnResolver(shape, tally.evidence()).resolve();
        return new Survey(
                shape, columns, tally.partitions(), notes(shape, tally, files.size()), warnings(shape, tally, columns));
    }

    private static Tally read(
            List<InputFile> files,
            TableShape shape,
            Set<Integer> doubtfulDoubles,
            SourceContext context,
            int chunkBytes) {
        try (RejectsFile rejects = shape.options()
                .rejectsPath()
                .map(path -> new RejectsFile(path, context.directory(), files))
                .orElse(null)) {
            Tally tally = new Tally(shape, rejects);
            new Pass(shape, chunkBytes, () -> new ChunkExaminer(shape, doubtfulDoubles, context.memory()), tally)
                    .run(context);
            if (rejects != null) {
                rejects.publish();
            }
            return tally;
        }
    }

    private static List<String> notes(TableShape shape, Tally tally, int fileCount) {
        Map<String, List<String>> filesByNote = new LinkedHashMap<>();
        for (TableShape.Member member : shape.members()) {
            for (String note : member.layout().notes()) {
                filesByNote
                        .computeIfAbsent(note, _ -> new ArrayList<>())
                        .add(member.layout().file().name());
            }
        }
        List<String> notes = new ArrayList<>();
        filesByNote.entrySet().stream().limit(MAX_LAYOUT_NOTES).forEach(entry -> {
            List<String> names = entry.getValue();
            String others = names.size() > 1 ? " and " + Defect.count(names.size() - 1, "other file") : "";
            notes.add(entry.getKey()
                    + (names.size() == shape.members().size() ? "" : " (" + names.getFirst() + others + ")"));
        });
        notes.add("Rows: "
                + tally.partitions().stream().mapToLong(Partition::rowCount).sum());
        addCount(notes, "Empty rows skipped", tally.emptyCount());
        addCount(notes, "Empty files skipped", fileCount - shape.members().size());
        addCount(notes, "Rows rejected", tally.rejectedCount());
        return notes;
    }

    private static void addCount(List<String> notes, String what, long count) {
        if (count > 0) {
            notes.add(what + ": " + count);
        }
    }

    private static List<String> warnings(TableShape shape, Tally tally, List<CsvColumn> columns) {
        List<String> warnings = new ArrayList<>();
        if (tally.rejectedCount() > 0) {
            warnings.add("Rejected " + Defect.count(tally.rejectedCount(), "row") + "; see "
                    + shape.options().rejectsPath().orElseThrow() + ".");
        }
        shape.members().stream()
                .flatMap(member -> member.layout().warnings().stream())
                .limit(MAX_WARNINGS)
                .forEach(warnings::add);
        columns.stream()
                .flatMap(column -> column.warning().stream())
                .limit(MAX_WARNINGS)
                .forEach(warnings::add);
        return warnings;
    }
}
