package dev.pitwall.engine.information;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.KeyPart;
import dev.pitwall.schema.model.TableSchema;
import java.util.List;

/** The listings of indexes, among which a table's key counts. */
final class IndexListings {
    static final List<Listing> ALL = List.of(
            Listing.of("INDEXES", """
                    TABLE_CATALOG, TABLE_SCHEMA, TABLE_NAME, INDEX_NAME, INDEX_TYPE, PARENT_TABLE_NAME, IS_UNIQUE BOOL,
                    IS_NULL_FILTERED BOOL, INDEX_STATE, FILTER, SPANNER_IS_MANAGED BOOL""", IndexListings::indexes),
            Listing.of("INDEX_COLUMNS", """
                    TABLE_CATALOG, TABLE_SCHEMA, TABLE_NAME, INDEX_NAME, INDEX_TYPE, COLUMN_NAME,
                    ORDINAL_POSITION INT64, COLUMN_ORDERING, IS_NULLABLE, SPANNER_TYPE""", IndexListings::columns));

    private static final String PRIMARY = "PRIMARY_KEY";
    private static final String SECONDARY = "INDEX";

    private IndexListings() {}

    private static void indexes(Contents contents, Rows rows) {
        for (TableSchema table : contents.tables()) {
            rows.add(Rows.nameOf(table), PRIMARY, PRIMARY, "", true, false, null, null, false);
        }
        for (IndexSchema index : contents.schema().all(IndexSchema.class)) {
            TableSchema table = contents.schema().table(index.table());
            boolean nullFiltered =
                    !index.key().isEmpty() && index.nullFiltered().equals(Lists.map(index.key(), KeyPart::column));
            rows.add(
                    Rows.nameOf(table),
                    Rows.nameOf(index).simple(),
                    SECONDARY,
                    index.parent().isPresent()
                            ? Rows.nameOf(contents.schema().table(index.parent().getAsInt()))
                                    .simple()
                            : "",
                    index.unique(),
                    nullFiltered,
                    contents.isVisible(index) ? "READ_WRITE" : "WRITE_ONLY",
                    nullFiltered || index.nullFiltered().isEmpty() ? null : filter(table, index),
                    index.managed());
        }
    }

    private static String filter(TableSchema table, IndexSchema index) {
        return String.join(
                " AND ", Lists.map(index.nullFiltered(), id -> table.column(id).name() + " IS NOT NULL"));
    }

    private static void columns(Contents contents, Rows rows) {
        for (TableSchema table : contents.tables()) {
            addColumns(rows, table, PRIMARY, PRIMARY, table.key(), List.of(), List.of());
        }
        for (IndexSchema index : contents.schema().all(IndexSchema.class)) {
            TableSchema table = contents.schema().table(index.table());
            addColumns(
                    rows,
                    table,
                    Rows.nameOf(index).simple(),
                    SECONDARY,
                    index.key(),
                    index.storing(),
                    index.nullFiltered());
        }
    }

    private static void addColumns(
            Rows rows,
            TableSchema table,
            String index,
            String type,
            List<KeyPart> key,
            List<Integer> storing,
            List<Integer> nullFiltered) {
        List<Integer> ids = Lists.concat(Lists.map(key, KeyPart::column), storing);
        for (int i = 0; i < ids.size(); i++) {
            ColumnSchema column = table.column(ids.get(i));
            boolean inKey = i < key.size();
            rows.add(
                    Rows.nameOf(table),
                    index,
                    type,
                    column.name(),
                    inKey ? i + 1 : null,
                    inKey ? (key.get(i).descending() ? "DESC" : "ASC") : null,
                    Rows.yesOrNo(!column.notNull() && !nullFiltered.contains(column.id())),
                    column.typeText());
        }
    }
}
