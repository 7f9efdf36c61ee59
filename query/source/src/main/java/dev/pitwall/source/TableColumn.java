package dev.pitwall.source;

import dev.pitwall.core.type.Type;

/**
 * A column of a table.
 *
 * @param pseudo whether it can be named but is left out of {@code *}, as {@code _file} is
 * @param note how the type was arrived at, for DESCRIBE; often empty
 */
public record TableColumn(String name, Type type, boolean pseudo, String note) {
    public TableColumn(String name, Type type) {
        this(name, type, false, "");
    }
}
