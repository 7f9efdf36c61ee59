package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.value.Utf8;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The names of PIVOT's columns, where the query gives none. */
final class PivotNames {
    private PivotNames() {}

    /** Empty for a value of a type that has no rule. */
    static Optional<String> of(Type type, @Nullable Object value) {
        return switch (value) {
            case null -> Optional.of("NULL");
            case Boolean truth -> Optional.of(truth ? "TRUE" : "FALSE");
            case Utf8 text -> Optional.of(text.length() == 0 ? "empty_string_value" : text.toString());
            case Long number -> Optional.of(ofNumber(BigDecimal.valueOf(number)));
            case BigDecimal number -> Optional.of(ofNumber(number));
            case Date date ->
                Optional.of("_" + LocalDate.ofEpochDay(date.days()).toString().replace('-', '_'));
            case StructValue struct -> ofStruct((StructType) type, struct);
            default -> Optional.empty();
        };
    }

    /** A name's own first underscore is there only to make it an identifier, and so goes. */
    static String joined(String prefix, String name) {
        return prefix + (name.startsWith("_") ? "" : "_") + name;
    }

    private static String ofNumber(BigDecimal number) {
        return (number.signum() < 0 ? "minus_" : "_")
                + number.abs().stripTrailingZeros().toPlainString().replace(".", "_point_");
    }

    private static Optional<String> ofStruct(StructType type, StructValue struct) {
        List<String> parts = new ArrayList<>();
        for (Field field : type.fields()) {
            Optional<String> name = of(field.type(), struct.fields().get(parts.size()));
            if (name.isEmpty()) {
                return name;
            }
            parts.add(field.name().isEmpty() ? name.get() : joined(field.name(), name.get()));
        }
        return parts.stream().reduce(PivotNames::joined);
    }
}
