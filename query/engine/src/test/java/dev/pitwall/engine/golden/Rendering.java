package dev.pitwall.engine.golden;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.engine.Answer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A result as a golden file shows it. No line is blank, and no two values of a type look the same. */
final class Rendering {
    private static final Pattern PLAIN_TEXT = Pattern.compile("(?!NULL$)[^\\s\"](?:[^\\p{Cntrl}]*\\S)?");

    private Rendering() {}

    static List<String> of(Answer answer) {
        List<String> lines = new ArrayList<>(
                switch (answer.kind()) {
                    case NOTHING ->
                        List.of(
                                answer.updateCount().isEmpty()
                                        ? "OK"
                                        : "Changed: " + answer.updateCount().getAsLong());
                    case TEXT ->
                        answer.rows().stream()
                                .flatMap(row -> row.getFirst().toString().lines())
                                .filter(line -> !line.isBlank())
                                .toList();
                    case ROWS -> table(answer);
                });
        answer.warnings().forEach(warning -> lines.add("Warning: " + warning));
        return lines;
    }

    private static List<String> table(Answer answer) {
        List<List<String>> cells = new ArrayList<>();
        cells.add(answer.columns().stream().map(Field::toString).toList());
        answer.rows().forEach(row -> cells.add(row.stream().map(Rendering::cell).toList()));
        int[] widths = IntStream.range(0, answer.columns().size())
                .map(column -> cells.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElseThrow())
                .toArray();
        return cells.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> row.get(column)
                                + " ".repeat(widths[column] - row.get(column).length()))
                        .collect(Collectors.joining(" | "))
                        .stripTrailing())
                .toList();
    }

    private static String cell(Object value) {
        return value instanceof Utf8 text && PLAIN_TEXT.matcher(text.toString()).matches()
                ? text.toString()
                : nested(value);
    }

    private static String nested(Object value) {
        return switch (value) {
            case null -> "NULL";
            case Utf8 text -> quote(text.toString(), Character.MAX_VALUE);
            case Bytes bytes -> "b" + quote(new String(bytes.toArray(), ISO_8859_1), '~');
            case BigDecimal number -> number.stripTrailingZeros().toPlainString();
            case ArrayValue array ->
                array.toList().stream().map(Rendering::nested).collect(Collectors.joining(", ", "[", "]"));
            case StructValue struct ->
                struct.fields().stream().map(Rendering::nested).collect(Collectors.joining(", ", "{", "}"));
            default -> value.toString();
        };
    }

    private static String quote(String text, char lastPrintable) {
        StringBuilder quoted = new StringBuilder("\"");
        text.chars().forEach(c -> {
            if (c < ' ' || c > lastPrintable) {
                quoted.append("\\x%02x".formatted(c));
            } else {
                quoted.append(c == '"' || c == '\\' ? "\\" : "").append((char) c);
            }
        });
        return quoted.append('"').toString();
    }
}
