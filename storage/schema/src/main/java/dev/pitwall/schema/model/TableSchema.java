package dev.pitwall.schema.model;

import java.util.List;
import java.util.Optional;

/**
 * A stored table.
 *
 * @param primaryIndex the id that its rows' keys hold, so that new keys can take their place under the same table
 */
public record TableSchema(
        int id,
        String name,
        List<ColumnSchema> columns,
        int nextColumnId,
        int primaryIndex,
        List<KeyPart> key,
        Optional<Interleaving> interleaving,
        List<Check> checks,
        List<ForeignKey> foreignKeys,
        Optional<DeletionPolicy> deletionPolicy,
        Optional<String> synonym)
        implements SchemaObject {
    /** @param parent the id of the table whose key begins this one's */
    public record Interleaving(int parent, Bond bond) {}

    public enum Bond {
        /** INTERLEAVE IN: the rows lie together, but a child needs no parent. */
        NONE,
        NO_ACTION,
        CASCADE
    }

    public record Check(String name, String expression) {}

    /**
     * While it is enforced, the referencing columns lead some index of their table, and the referenced ones are the key of
     * a unique one. Either may be the primary key.
     *
     * @param columns ids, as are the referenced table and columns
     */
    public record ForeignKey(
            String name,
            List<Integer> columns,
            int referencedTable,
            List<Integer> referencedColumns,
            boolean cascades,
            boolean enforced) {}

    /** Rows are deleted once the TIMESTAMP in the column with this id is that many days old. */
    public record DeletionPolicy(int column, long days) {}

    /** A table with nothing but columns and a key. */
    public static TableSchema plain(int id, String name, List<ColumnSchema> columns, List<KeyPart> key) {
        int nextColumnId = columns.isEmpty() ? 0 : columns.getLast().id() + 1;
        return new TableSchema(
                id,
                name,
                columns,
                nextColumnId,
                id,
                key,
                Optional.empty(),
                List.of(),
                List.of(),
                Optional.empty(),
                Optional.empty());
    }

    /** The place of the column with this id. */
    public int placeOf(int columnId) {
        for (int place = 0; place < columns.size(); place++) {
            if (columns.get(place).id() == columnId) {
                return place;
            }
        }
        throw new IllegalArgumentException(name + " has no column " + columnId);
    }
}
