package dev.pitwall.engine.information;

import dev.pitwall.schema.DdlPrinter;
import dev.pitwall.schema.QualifiedName;
import dev.pitwall.schema.StoredDefinitions;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.sql.tree.Ddl;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The listings of tables, views and synonyms. */
final class TableListings {
    static final List<Listing> ALL = List.of(
            Listing.of("TABLES", """
                    TABLE_CATALOG, TABLE_SCHEMA, TABLE_NAME, TABLE_TYPE, PARENT_TABLE_NAME, ON_DELETE_ACTION,
                    SPANNER_STATE, INTERLEAVE_TYPE, ROW_DELETION_POLICY_EXPRESSION""", TableListings::tables),
            // Spanner documents SYNONYM_TABLE_NAME, and serves SYNONYM_NAME.
            Listing.of("TABLE_SYNONYMS", """
                    TABLE_CATALOG, TABLE_SCHEMA, TABLE_NAME, SYNONYM_CATALOG, SYNONYM_SCHEMA, SYNONYM_TABLE_NAME,
                    SYNONYM_NAME""", TableListings::synonyms),
            Listing.of(
                    "VIEWS",
                    "TABLE_CATALOG, TABLE_SCHEMA, TABLE_NAME, VIEW_DEFINITION, SECURITY_TYPE",
                    TableListings::views));

    private TableListings() {}

    private static void tables(Contents contents, Rows rows) {
        for (TableSchema table : contents.tables()) {
            Optional<TableSchema.Interleaving> within = table.interleaving();
            rows.add(
                    Rows.nameOf(table),
                    "BASE TABLE",
                    within.map(known -> Rows.nameOf(contents.schema().table(known.parent()))
                                    .simple())
                            .orElse(null),
                    within.map(known -> deleteAction(known.bond())).orElse(null),
                    contents.isVisible(table) ? Contents.COMMITTED : "ADDING_FOREIGN_KEY",
                    within.map(known -> known.bond() == TableSchema.Bond.NONE ? "IN" : "IN PARENT")
                            .orElse(""),
                    table.deletionPolicy()
                            .map(policy -> DdlPrinter.condition(table, policy))
                            .orElse(null));
            table.synonym().ifPresent(synonym -> addOther(rows, QualifiedName.of(synonym), "SYNONYM"));
        }
        contents.schema().all(SchemaObject.View.class).forEach(view -> addOther(rows, Rows.nameOf(view), "VIEW"));
        for (Listing listing : InformationSchema.listings()) {
            addOther(rows, new QualifiedName(InformationSchema.NAME, listing.name()), "VIEW");
        }
    }

    private static void addOther(Rows rows, QualifiedName name, String type) {
        rows.add(name, type, null, null, null, "", null);
    }

    private static @Nullable String deleteAction(TableSchema.Bond bond) {
        return switch (bond) {
            case NONE -> null;
            case NO_ACTION -> "NO ACTION";
            case CASCADE -> "CASCADE";
        };
    }

    private static void synonyms(Contents contents, Rows rows) {
        for (TableSchema table : contents.tables()) {
            table.synonym()
                    .map(QualifiedName::of)
                    .ifPresent(synonym -> rows.add(Rows.nameOf(table), synonym, synonym.simple()));
        }
    }

    private static void views(Contents contents, Rows rows) {
        for (SchemaObject.View view : contents.schema().all(SchemaObject.View.class)) {
            Ddl.Define written = StoredDefinitions.statement(view);
            rows.add(Rows.nameOf(view), written.body(), RoutineListings.securityOf(written));
        }
    }
}
