/**
 * Where a schema's rows lie in the store. A table is its primary index, and a secondary index is laid out as a table is.
 *
 * <p>A key is its database's prefix, and then for each table that it is interleaved in, and last for its own index, an id
 * and the key parts that this level adds. So a child's key extends its parent's.
 *
 * <p>A row in memory is an array with a value for each column of its table, by place.
 */
@NullMarked
package dev.pitwall.tables.layout;

import org.jspecify.annotations.NullMarked;
