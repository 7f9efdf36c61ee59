package dev.pitwall.csv.layout;

import dev.pitwall.core.error.Spelling;
import dev.pitwall.csv.options.CsvOptions;
import dev.pitwall.csv.options.DeclaredColumn;
import dev.pitwall.csv.text.Defect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Gives each of a file's columns a name of its own. */
final class ColumnNames {
    private ColumnNames() {}

    /**
     * From the header, or from the {@code columns} option where that lists every column and the header is absent or has
     * other names.
     */
    static List<String> of(String file, Row first, boolean isHeader, int width, CsvOptions options) {
        List<String> declared =
                options.columns().stream().map(DeclaredColumn::name).toList();
        List<String> names = distinct(IntStream.range(0, width)
                .mapToObj(place -> isHeader ? first.cell(place).text().strip() : "")
                .toList());
        List<String> keys = names.stream().map(ColumnNames::key).toList();
        Optional<String> missing =
                declared.stream().filter(name -> !keys.contains(key(name))).findFirst();
        if (missing.isEmpty()) {
            return names;
        }
        boolean mayRename =
                declared.size() == width && (!isHeader || options.header().isPresent());
        if (mayRename
                && IntStream.range(0, width)
                        .allMatch(place -> List.of(-1, place).contains(keys.indexOf(key(declared.get(place)))))) {
            return declared;
        }
        if (!isHeader) {
            throw new Defect(
                            first.line(),
                            "the row has " + Defect.count(width, "field") + ", but the option columns lists "
                                    + declared.size(),
                            "A file with no header needs all of its columns listed, in order.",
                            "List them all, or set header => TRUE if this row names them.")
                    .in(file);
        }
        throw new Defect(
                        first.line(),
                        "the header has no column " + missing.get() + ", which the option columns names",
                        "The header has " + Defect.show(String.join(", ", names)) + ".",
                        Spelling.didYouMean(missing.get(), names)
                                .orElse("To rename the columns, list them all in order and set header => TRUE."))
                .in(file);
    }

    /** A blank name becomes column3 and a repeated one name_2, unless another column already has that name. */
    private static List<String> distinct(List<String> written) {
        Set<String> taken = new HashSet<>();
        written.forEach(name -> taken.add(key(name)));
        Map<String, Integer> uses = new HashMap<>();
        List<String> names = new ArrayList<>();
        for (String name : written) {
            if (!name.isEmpty() && uses.putIfAbsent(key(name), 1) == null) {
                names.add(name);
                continue;
            }
            String base = name.isEmpty() ? "column" + (names.size() + 1) : name;
            String candidate = base;
            while (!taken.add(key(candidate))) {
                candidate = base + "_" + uses.merge(key(base), 2, (count, _) -> count + 1);
            }
            names.add(candidate);
        }
        return names;
    }

    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
