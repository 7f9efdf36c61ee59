package dev.pitwall.cli.format;

import dev.pitwall.core.type.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Names for columns and fields, which in GoogleSQL may have none or share one. */
final class ColumnNames {
    private ColumnNames() {}

    /** An anonymous column is named for its position: {@code _1}, {@code _2}. */
    static List<String> headings(List<Field> fields) {
        List<String> names = new ArrayList<>(fields.size());
        for (Field field : fields) {
            names.add(field.name().isEmpty() ? "_" + (names.size() + 1) : field.name());
        }
        return names;
    }

    /** A repeated name becomes {@code name_2}, {@code name_3}, passing over any name that the query gave. */
    static List<String> distinct(List<Field> fields) {
        List<String> names = headings(fields);
        Set<String> taken = new HashSet<>(names);
        Set<String> unclaimed = new HashSet<>();
        fields.forEach(field -> unclaimed.add(field.name()));
        Set<String> given = Set.copyOf(unclaimed);
        Map<String, Integer> lastSuffix = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            boolean keepsName = fields.get(i).name().isEmpty() ? !given.contains(name) : unclaimed.remove(name);
            if (!keepsName) {
                do {
                    names.set(i, name + "_" + lastSuffix.merge(name, 2, (last, _) -> last + 1));
                } while (!taken.add(names.get(i)));
            }
        }
        return names;
    }
}
