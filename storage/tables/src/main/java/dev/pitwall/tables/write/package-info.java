/**
 * Changes to the rows of tables, with their indexes and constraints kept up.
 *
 * <p>A {@link dev.pitwall.tables.write.RowWriter} buffers each row with its index entries at once, and checks what the
 * row alone decides. What depends on other rows becomes an obligation, which is met at the end of the statement. So a
 * statement may swap two unique values, or insert rows that refer to each other.
 *
 * <p>Constraints hold under concurrency because each rests on a checked read: one that a serializable transaction locks,
 * and that a repeatable-read one locks and verifies when it commits.
 *
 * <ul>
 *   <li>An update locks the columns that it writes, and every input of each index, check, generated column and reference
 *       that they touch. Two updates of unrelated columns of one row do not wait for each other.
 *   <li>A new key of a primary or unique index is held alone, whether or not it has a row.
 *   <li>A new child shares the existence of its parent, which a delete must hold alone. A delete also locks the range of
 *       the children, so whichever of the two commits second sees the other.
 * </ul>
 *
 * <p>A race, worked: under CHECK (a &lt; b), A raises a while B lowers b, each within the other's old value. A writes a
 * and reads b, and B writes b and reads a. Their locks conflict, so one sees the other's value or is aborted.
 *
 * <p>Writes keep to the enforced schema, which during a change has indexes that are only partly filled. So an entry is
 * always put whole, never patched, and is deleted whether or not it is there yet.
 */
@NullMarked
package dev.pitwall.tables.write;

import org.jspecify.annotations.NullMarked;
