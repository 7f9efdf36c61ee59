package dev.pitwall.csv.options;

import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.csv.text.Defect;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** An entry of the {@code columns} option. */
public record DeclaredColumn(String name, ScalarType type) {
    private static final String EXAMPLE = "Write it as in columns => 'name:STRING, born:DATE'.";

    /** A name that holds a comma stands in backticks. */
    static List<DeclaredColumn> parseAll(String text) {
        List<DeclaredColumn> columns = new ArrayList<>();
        Set<String> names = new HashSet<>();
        boolean inBackticks = false;
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            if (at == text.length() || (text.charAt(at) == ',' && !inBackticks)) {
                DeclaredColumn column = parse(text.substring(start, at));
                if (!names.add(column.name().toLowerCase(Locale.ROOT))) {
                    throw SqlException.invalid("The option columns names " + column.name() + " twice");
                }
                columns.add(column);
                start = at + 1;
            } else if (text.charAt(at) == '`') {
                inBackticks = !inBackticks;
            }
        }
        return List.copyOf(columns);
    }

    /** The option that would declare one column, for hints. */
    public static String option(String name, ScalarType type) {
        String spelled = name.contains(",") ? "`" + name + "`" : name;
        return "columns => " + Defect.literal(spelled + ":" + type);
    }

    private static DeclaredColumn parse(String entry) {
        int colon = entry.lastIndexOf(':');
        String name = entry.substring(0, Math.max(colon, 0)).strip();
        if (name.length() > 1 && name.startsWith("`") && name.endsWith("`")) {
            name = name.substring(1, name.length() - 1);
        }
        if (name.isEmpty()) {
            throw SqlException.invalid("The option columns has " + Defect.show(entry.strip())
                            + " where a name, a colon and a type belong")
                    .hint(EXAMPLE);
        }
        return new DeclaredColumn(name, typeNamed(entry.substring(colon + 1).strip()));
    }

    private static ScalarType typeNamed(String typed) {
        List<String> readable = Stream.of(ScalarType.values())
                .filter(type -> type != ScalarType.JSON && type != ScalarType.INTERVAL)
                .map(ScalarType::name)
                .toList();
        String name = typed.toUpperCase(Locale.ROOT);
        if (!readable.contains(name)) {
            throw SqlException.invalid("A CSV column cannot have the type " + Defect.show(typed))
                    .because("The types are " + String.join(", ", readable) + ".")
                    .hint(Spelling.didYouMean(typed, readable)
                            .orElse("Read it as STRING, and convert it in the query."));
        }
        return ScalarType.valueOf(name);
    }
}
