package dev.pitwall.schema.model;

import java.util.List;
import java.util.OptionalInt;

/**
 * A secondary index. Tables and columns are given by id.
 *
 * @param key as it was declared. The rest of the table's key follows it in each entry
 * @param nullFiltered the columns in which a NULL leaves the row out
 * @param parent the table that it is interleaved in
 * @param managed whether it is there to serve foreign keys, and comes and goes with them
 */
public record IndexSchema(
        int id,
        String name,
        int table,
        List<KeyPart> key,
        boolean unique,
        List<Integer> nullFiltered,
        List<Integer> storing,
        OptionalInt parent,
        boolean managed)
        implements SchemaObject {
    /** Whether it declares the column with this id, in its key or as stored. */
    public boolean holds(int column) {
        return storing.contains(column) || key.stream().anyMatch(part -> part.column() == column);
    }
}
