package dev.pitwall.source;

import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Utf8;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;

/**
 * The options that describe a table.
 *
 * @param values by lower-case name, each of its SQL type's value class
 */
public record TableOptions(SequencedMap<String, Object> values) {
    public static TableOptions ofPath(String path) {
        return new TableOptions(new LinkedHashMap<>()).with("path", Utf8.of(path));
    }

    public TableOptions with(String name, Object value) {
        SequencedMap<String, Object> more = new LinkedHashMap<>(values);
        more.put(name, value);
        return new TableOptions(more);
    }

    public Optional<String> string(String name) {
        return get(name, Utf8.class, "a STRING").map(Utf8::toString);
    }

    public Optional<Long> integer(String name) {
        return get(name, Long.class, "an INT64");
    }

    public Optional<Boolean> bool(String name) {
        return get(name, Boolean.class, "TRUE or FALSE");
    }

    /** An array of strings, or one string for a list of one. */
    public Optional<List<String>> strings(String name) {
        if (values.get(name) instanceof Utf8 only) {
            return Optional.of(List.of(only.toString()));
        }
        String expected = "a STRING or an array of them";
        return get(name, ArrayValue.class, expected).map(array -> {
            List<String> texts = new ArrayList<>();
            for (Object element : array.toList()) {
                if (!(element instanceof Utf8 text)) {
                    throw wrongType(name, expected);
                }
                texts.add(text.toString());
            }
            return texts;
        });
    }

    /** Fails on the first option that is not one of {@code known}. */
    public void allowOnly(List<String> known, String owner) {
        for (String name : values.keySet()) {
            if (!known.contains(name)) {
                throw SqlException.invalid("Unknown option for " + owner + ": " + name)
                        .because("The options are " + String.join(", ", known) + ".")
                        .hint(Spelling.didYouMean(name, known));
            }
        }
    }

    private <T> Optional<T> get(String name, Class<T> valueClass, String expected) {
        Object value = values.get(name);
        if (value != null && !valueClass.isInstance(value)) {
            throw wrongType(name, expected);
        }
        return Optional.ofNullable(valueClass.cast(value));
    }

    private static SqlException wrongType(String name, String expected) {
        return SqlException.invalid("The option " + name + " must be " + expected);
    }
}
