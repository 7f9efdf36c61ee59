/**
 * A database's schema as immutable data. Objects refer to each other by id, which a rename leaves alone and which is never
 * used twice. Expressions are kept as the SQL that was written.
 *
 * <p>The catalog stores these records by the names of their components, so those names are part of the data format.
 */
@NullMarked
package dev.pitwall.schema.model;

import org.jspecify.annotations.NullMarked;
