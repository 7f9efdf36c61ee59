package dev.pitwall.engine;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.engine.definition.Definitions;
import dev.pitwall.functions.time.Zone;
import dev.pitwall.plan.node.ExecutionMode;
import dev.pitwall.sql.tree.Identifier;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What SET can change. */
enum Setting {
    TIME_ZONE,
    EXECUTION_MODE;

    static Setting named(Identifier name) {
        for (Setting setting : values()) {
            if (name.is(setting.name())) {
                return setting;
            }
        }
        List<String> names = Stream.of(values()).map(Setting::sqlName).toList();
        throw SqlException.invalid("Unknown setting: " + name.text())
                .at(name.span())
                .because("The settings are " + String.join(", ", names) + ".")
                .hint(Spelling.didYouMean(name.text(), names));
    }

    Definitions apply(Definitions definitions, @Nullable Object value, Span span) {
        if (!(value instanceof Utf8 text)) {
            throw SqlException.invalid("The setting " + sqlName() + " must be a STRING that is not NULL")
                    .at(span);
        }
        return switch (this) {
            case TIME_ZONE -> definitions.withTimeZone(timeZone(text.toString(), span));
            case EXECUTION_MODE -> definitions.withMode(mode(text.toString(), span));
        };
    }

    private String sqlName() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static ZoneId timeZone(String name, Span span) {
        try {
            return Zone.parse(name);
        } catch (SqlException unknown) { // It is OUT_OF_RANGE, since a function meets the name in its data.
            throw SqlException.invalid("Invalid time zone: " + name).at(span).hint(unknown.hint());
        }
    }

    private static Optional<ExecutionMode> mode(String name, Span span) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "auto" -> Optional.empty();
            case "centralized" -> Optional.of(ExecutionMode.CENTRALIZED);
            case "distributed" -> Optional.of(ExecutionMode.DISTRIBUTED);
            case "batch" -> throw SqlException.unsupported("Batch mode").at(span);
            default ->
                throw SqlException.invalid("Unknown execution mode: " + name)
                        .at(span)
                        .hint("Write 'auto', 'centralized' or 'distributed'.");
        };
    }
}
