package dev.pitwall.schema.edit;

import static dev.pitwall.schema.edit.Refusals.refusal;
import static dev.pitwall.schema.model.DatabaseSettings.RETENTION;
import static dev.pitwall.schema.model.DatabaseSettings.SEQUENCE_KIND;
import static dev.pitwall.schema.model.DatabaseSettings.TIME_ZONE;

import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.schema.QualifiedName;
import dev.pitwall.schema.model.DatabaseSettings;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.sql.tree.Ddl;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Option;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** A database's options, and its named schemas. */
final class DatabaseEditor {
    /** The system's schemas, and the prefixes of built-in functions. */
    private static final Set<String> RESERVED =
            Set.of("information_schema", "spanner_sys", "pg_catalog", "default", "safe", "net", "ai", "ml");

    private final Draft draft;

    DatabaseEditor(Draft draft) {
        this.draft = draft;
    }

    void setOptions(List<Option> syntax) {
        OptionValues options = new OptionValues(syntax, List.of(SEQUENCE_KIND, TIME_ZONE, RETENTION));
        Optional<SchemaObject.DatabaseOptions> old =
                draft.schema().all(SchemaObject.DatabaseOptions.class).stream().findFirst();
        Map<String, String> values =
                new TreeMap<>(old.map(SchemaObject.DatabaseOptions::values).orElse(Map.of()));
        for (String name : options.names()) {
            values.remove(name);
            options.string(name).ifPresent(value -> values.put(name, checked(options, name, value)));
        }
        if (old.isPresent() || !values.isEmpty()) {
            int id = old.isPresent() ? old.get().id() : draft.newId();
            draft.put(new SchemaObject.DatabaseOptions(id, Collections.unmodifiableMap(values)));
        }
        if (!DatabaseSettings.timeZone(draft.schema()).equals(DatabaseSettings.timeZone(draft.original()))
                && !draft.schema().all(TableSchema.class).isEmpty()) {
            throw refusal(TIME_ZONE + " can be changed only while the database has no tables")
                    .because("Stored values and constraints may depend on it.");
        }
    }

    void createSchema(Ddl.CreateSchema create) {
        Naming naming = new Naming(draft);
        Name name = new Name(List.of(create.name()));
        if (RESERVED.contains(name.text().toLowerCase(Locale.ROOT))
                || name.text().contains(".")) {
            throw SqlException.invalid("A schema cannot be called " + name.text())
                    .at(name.span());
        }
        if (!naming.keeps(SchemaObject.Namespace.class, name, create.conflict())) {
            draft.put(new SchemaObject.Namespace(draft.newId(), naming.claim(name)));
        }
    }

    void dropSchema(SchemaObject.Namespace namespace) {
        for (SchemaObject object : draft.schema().objects()) {
            if (QualifiedName.of(object.name()).namespace().equals(namespace.name())) {
                throw refusal("Cannot drop the schema " + namespace.name())
                        .because("It holds the " + Refusals.describe(object) + ".");
            }
        }
        draft.remove(namespace.id());
    }

    private static String checked(OptionValues options, String name, String value) {
        switch (name) {
            case SEQUENCE_KIND -> SequenceEditor.checkKind(options, name);
            case RETENTION -> {
                if (DatabaseSettings.period(value)
                        .filter(DatabaseEditor::isRetention)
                        .isEmpty()) {
                    throw options.mustBe(name, "from '1h' to '7d', as a whole number of d, h, m or s");
                }
            }
            default -> {
                if (!ZoneId.getAvailableZoneIds().contains(value)) {
                    throw options.mustBe(name, "a name from the IANA time zone database")
                            .hint(Spelling.didYouMean(value, new TreeSet<>(ZoneId.getAvailableZoneIds())));
                }
            }
        }
        return value;
    }

    private static boolean isRetention(Duration period) {
        return period.compareTo(Duration.ofHours(1)) >= 0 && period.compareTo(Duration.ofDays(7)) <= 0;
    }
}
