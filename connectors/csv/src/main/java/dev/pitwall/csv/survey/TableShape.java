package dev.pitwall.csv.survey;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.csv.layout.FileLayout;
import dev.pitwall.csv.options.CsvOptions;
import dev.pitwall.csv.options.DeclaredColumn;
import dev.pitwall.csv.text.TextFile;
import dev.pitwall.csv.value.Conventions;
import dev.pitwall.files.ColumnMatching;
import dev.pitwall.io.InputFile;
import dev.pitwall.source.SourceContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The files of a table and its columns, before their types are inferred.
 *
 * @param declared by column; absent where the type is to be inferred
 * @param expectsDecimalPoint whether no option names the decimal separator and commas delimit every file, which
 *     programs avoid where a comma is the decimal separator
 */
public record TableShape(
        CsvOptions options,
        List<Member> members,
        List<String> names,
        List<Optional<ScalarType>> declared,
        boolean expectsDecimalPoint) {
    /**
     * A file that is not empty.
     *
     * @param index its place among all the files
     * @param places for each of the table's columns, its place in this file's records
     */
    public record Member(int index, FileLayout layout, int[] places) {}

    public static TableShape of(List<InputFile> files, CsvOptions options, SourceContext context) {
        // One after another, because a file that is not UTF-8 runs tasks of its own.
        List<TextFile> texts = files.stream()
                .map(file -> TextFile.of(file, options.encoding(), context))
                .toList();
        List<Optional<FileLayout>> layouts = new ArrayList<>(Collections.nCopies(files.size(), Optional.empty()));
        context.runInParallel(
                files.size(), i -> layouts.set(i, FileLayout.of(texts.get(i), options, context.memory())));

        List<Member> members = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            if (layouts.get(i).isPresent()) {
                FileLayout layout = layouts.get(i).get();
                FileLayout first =
                        members.isEmpty() ? layout : members.getFirst().layout();
                members.add(new Member(
                        i, layout, ColumnMatching.byName(first.file(), first.names(), layout.file(), layout.names())));
            }
        }
        if (members.isEmpty() && options.columns().isEmpty()) {
            throw SqlException.invalid(files.getFirst().name()
                            + (files.size() == 1 ? " is" : " and the other files are") + " empty")
                    .because("There is no header and no row to take columns from, outside any skipped lines.")
                    .hint("To read it as a table with no rows, list the columns, as in columns => 'name:STRING'.");
        }
        List<String> names = members.isEmpty()
                ? options.columns().stream().map(DeclaredColumn::name).toList()
                : members.getFirst().layout().names();
        boolean expectsDecimalPoint = options.conventions().decimalSeparator() == Conventions.UNKNOWN
                && members.stream().allMatch(member -> member.layout().dialect().delimiter() == ',');
        return new TableShape(options, members, names, declaredTypes(names, options), expectsDecimalPoint);
    }

    /** What is settled for a column before any value is seen. */
    Conventions conventions(int column) {
        Conventions given = options.conventions();
        boolean whole = declared.get(column).equals(Optional.of(ScalarType.INT64));
        return whole && expectsDecimalPoint ? given.withDecimalSeparator('.') : given;
    }

    private static List<Optional<ScalarType>> declaredTypes(List<String> names, CsvOptions options) {
        Map<String, ScalarType> types = new HashMap<>();
        options.columns().forEach(column -> types.put(column.name().toLowerCase(Locale.ROOT), column.type()));
        Optional<ScalarType> otherwise = options.allText() ? Optional.of(ScalarType.STRING) : Optional.empty();
        return names.stream()
                .map(name -> Optional.ofNullable(types.get(name.toLowerCase(Locale.ROOT)))
                        .or(() -> otherwise))
                .toList();
    }
}
