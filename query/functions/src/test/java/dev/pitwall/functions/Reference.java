package dev.pitwall.functions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.Signature.Argument;
import dev.pitwall.functions.aggregate.BuiltInAggregate;
import dev.pitwall.functions.window.WindowFunction;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Writes the tables of docs/functions.md. */
final class Reference {
    private static final List<List<String>> SECTIONS = List.of(
            List.of("math", "Numbers"),
            List.of("text", "Strings and bytes"),
            List.of("format", "Formatting"),
            List.of("time", "Dates, times and intervals"),
            List.of("array", "Arrays"),
            List.of("json", "JSON"),
            List.of("utility", "Other functions"));

    /** The operators that are described along with another, or in a table of their own. */
    private static final Set<String> DESCRIBED_ELSEWHERE = Set.of(
            "$CAST",
            "$CAST_FORMAT_STRING",
            "$CAST_FORMAT_BYTES",
            "$CAST_FORMAT_DATE",
            "$CAST_FORMAT_TIME",
            "$CAST_FORMAT_DATETIME",
            "$CAST_FORMAT_TIMESTAMP",
            "$EXTRACT_DATE",
            "$GET_NEXT_SEQUENCE_VALUE",
            "$GET_INTERNAL_SEQUENCE_STATE",
            "$EXTRACT_TIME",
            "$EXTRACT_DATETIME");

    private final StringBuilder text = new StringBuilder();

    private Reference() {}

    static String tables() throws Exception {
        Reference reference = new Reference();
        reference.casts();
        reference.scalars();
        reference.heading("Aggregates");
        for (BuiltInAggregate aggregate : BuiltInAggregate.values()) {
            reference.row(aggregate.name(), aggregate.signatures(), aggregate.doc());
        }
        reference.heading("Window functions");
        for (WindowFunction function : WindowFunction.values()) {
            reference.row(function.name(), function.signatures(), function.doc());
        }
        return reference.text.toString();
    }

    private void casts() {
        text.append(
                "\n## Casts\n\nArrays cast element by element, and structs field by field.\n\n| From | To |\n|---|---|\n");
        for (ScalarType from : ScalarType.values()) {
            String targets = Arrays.stream(ScalarType.values())
                    .filter(to -> to != from && FunctionLibrary.cast(from, to).isPresent())
                    .map(ScalarType::name)
                    .collect(Collectors.joining(", "));
            text.append("| %s | %s |\n".formatted(from, targets.isEmpty() ? "No other type" : targets));
        }
    }

    private void scalars() throws Exception {
        Map<String, String> sections = new HashMap<>();
        Map<String, String> docs = new HashMap<>();
        CompiledFunctions.annotations().forEach((className, annotations) -> {
            for (SqlFunction annotation : annotations) {
                String first = annotation.value()[0];
                for (String name : annotation.doc().isEmpty() ? new String[0] : annotation.value()) {
                    sections.put(name, className.substring(0, className.indexOf('.')));
                    docs.merge(name, annotation.doc(), (old, doc) -> name.equals(first) ? doc : old);
                }
            }
        });
        SortedSet<String> names = new TreeSet<>(FunctionIndex.names());
        names.removeAll(DESCRIBED_ELSEWHERE);
        assertThat(docs).as("every function has a description").containsOnlyKeys(names);
        for (List<String> section : SECTIONS) {
            heading(section.getLast());
            for (String name : names) {
                if (sections.remove(name, section.getFirst())) {
                    row(
                            name,
                            FunctionLibrary.scalars(name).stream()
                                    .map(ScalarOverload::signature)
                                    .toList(),
                            docs.get(name));
                }
            }
        }
        assertThat(sections).as("every package has a section").isEmpty();
    }

    private void heading(String title) {
        text.append("\n## ").append(title).append("\n\n| Name | Signatures | Meaning |\n|---|---|---|\n");
    }

    private void row(String name, List<Signature> signatures, String doc) {
        String forms = signatures.stream().map(Reference::form).collect(Collectors.joining("<br>"));
        String title = name.startsWith("$") ? "Operator" : "`" + name + "`";
        text.append("| %s | %s | %s |\n".formatted(title, forms, doc.replace("|", "\\|")));
    }

    private static String form(Signature signature) {
        return "`" + signature.describe(Reference::form) + " → " + signature.result() + "`";
    }

    private static String literal(Object value) {
        return value instanceof Utf8 ? "'" + value + "'" : String.valueOf(value);
    }

    private static String form(Argument argument) {
        String declared =
                argument.type() instanceof TypePattern.Part ? argument.name() : argument.name() + " " + argument.type();
        return switch (argument.cardinality()) {
            case REQUIRED, REPEATED, ANY_NUMBER -> declared;
            case OPTIONAL -> declared + " = " + literal(argument.defaultValue());
            case NAMED -> argument.name() + " => " + literal(argument.defaultValue());
        };
    }
}
