package dev.pitwall.engine.information;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.QualifiedName;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.SequenceSchema;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The listings of a database's schemas, options and sequences. */
final class DatabaseListings {
    static final List<Listing> ALL = List.of(
            Listing.of(
                    "SCHEMATA",
                    "CATALOG_NAME, SCHEMA_NAME, EFFECTIVE_TIMESTAMP INT64, PROTO_BUNDLE, SCHEMA_OWNER",
                    DatabaseListings::schemas),
            Listing.of(
                    "DATABASE_OPTIONS",
                    "CATALOG_NAME, SCHEMA_NAME, OPTION_NAME, OPTION_TYPE, OPTION_VALUE",
                    DatabaseListings::options),
            Listing.of("SEQUENCES", "CATALOG, SCHEMA, NAME, DATA_TYPE", DatabaseListings::sequences),
            Listing.of(
                    "SEQUENCE_OPTIONS",
                    "CATALOG, SCHEMA, NAME, OPTION_NAME, OPTION_TYPE, OPTION_VALUE",
                    DatabaseListings::sequenceOptions));

    private DatabaseListings() {}

    private static void schemas(Contents contents, Rows rows) {
        Long since = contents.since().isPresent() ? contents.since().getAsLong() : null;
        rows.add("", "", since, null, null);
        rows.add("", InformationSchema.NAME, null, null, null);
        for (SchemaObject.Namespace namespace : contents.schema().all(SchemaObject.Namespace.class)) {
            rows.add("", namespace.name(), since, null, null);
        }
    }

    private static void options(Contents contents, Rows rows) {
        Map<String, String> options = new TreeMap<>(Map.of("database_dialect", "GOOGLE_STANDARD_SQL"));
        contents.schema().all(SchemaObject.DatabaseOptions.class).forEach(set -> options.putAll(set.values()));
        options.forEach((name, value) -> rows.add("", "", name, "STRING", value));
    }

    private static void sequences(Contents contents, Rows rows) {
        named(contents).forEach(sequence -> rows.add(Rows.nameOf(sequence), "INT64"));
    }

    private static void sequenceOptions(Contents contents, Rows rows) {
        for (SequenceSchema sequence : named(contents)) {
            QualifiedName name = Rows.nameOf(sequence);
            rows.add(name, "sequence_kind", "STRING", SequenceSchema.KIND);
            sequence.skipped().ifPresent(range -> {
                rows.add(name, "skip_range_min", "INT64", String.valueOf(range.min()));
                rows.add(name, "skip_range_max", "INT64", String.valueOf(range.max()));
            });
            if (sequence.startCounter() != 1) {
                rows.add(name, "start_with_counter", "INT64", String.valueOf(sequence.startCounter()));
            }
        }
    }

    private static List<SequenceSchema> named(Contents contents) {
        return Lists.filter(contents.schema().all(SequenceSchema.class), sequence -> !sequence.ofIdentityColumn());
    }
}
