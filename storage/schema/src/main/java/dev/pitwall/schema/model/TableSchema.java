package dev.pitwall.schema.model;

import dev.pitwall.sql.tree.TablePart.OnDelete;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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

    /** @param named whether its name was chosen, not generated */
    public record Check(String name, boolean named, String expression) {}

    /**
     * While it is enforced, the referencing columns lead some index of their table, and the referenced ones are the key of
     * a unique one, both in their order here. Either may be the primary key.
     *
     * @param named whether its name was chosen, not generated
     * @param columns ids, as are the referenced table and columns
     */
    public record ForeignKey(
            String name,
            boolean named,
            List<Integer> columns,
            int referencedTable,
            List<Integer> referencedColumns,
            OnDelete onDelete,
            boolean enforced) {
        public boolean cascades() {
            return onDelete == OnDelete.CASCADE;
        }
    }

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

    public ColumnSchema column(int columnId) {
        return columns.get(placeOf(columnId));
    }

    public List<String> constraintNames() {
        return Stream.concat(
                        checks.stream().map(Check::name), foreignKeys.stream().map(ForeignKey::name))
                .toList();
    }

    public boolean isKey(int columnId) {
        return key.stream().anyMatch(part -> part.column() == columnId);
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

    public TableSchema withNames(String name, Optional<String> synonym) {
        return new TableSchema(
                id,
                name,
                columns,
                nextColumnId,
                primaryIndex,
                key,
                interleaving,
                checks,
                foreignKeys,
                deletionPolicy,
                synonym);
    }

    public TableSchema withColumns(List<ColumnSchema> columns, int nextColumnId) {
        return new TableSchema(
                id,
                name,
                columns,
                nextColumnId,
                primaryIndex,
                key,
                interleaving,
                checks,
                foreignKeys,
                deletionPolicy,
                synonym);
    }

    public TableSchema withKey(List<KeyPart> key, Optional<Interleaving> interleaving) {
        return new TableSchema(
                id,
                name,
                columns,
                nextColumnId,
                primaryIndex,
                key,
                interleaving,
                checks,
                foreignKeys,
                deletionPolicy,
                synonym);
    }

    public TableSchema withConstraints(List<Check> checks, List<ForeignKey> foreignKeys) {
        return new TableSchema(
                id,
                name,
                columns,
                nextColumnId,
                primaryIndex,
                key,
                interleaving,
                checks,
                foreignKeys,
                deletionPolicy,
                synonym);
    }

    public TableSchema withDeletionPolicy(Optional<DeletionPolicy> deletionPolicy) {
        return new TableSchema(
                id,
                name,
                columns,
                nextColumnId,
                primaryIndex,
                key,
                interleaving,
                checks,
                foreignKeys,
                deletionPolicy,
                synonym);
    }
}
