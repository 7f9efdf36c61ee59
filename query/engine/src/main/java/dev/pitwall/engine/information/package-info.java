/**
 * What the engine tells of its own tables: DESCRIBE, and Spanner's INFORMATION_SCHEMA.
 *
 * <p>Each table of INFORMATION_SCHEMA is a {@code Listing}: its columns, and a function from a schema to its rows. Nothing
 * is stored, so a listing cannot disagree with the schema, and a read of the past lists the schema of that time.
 */
@NullMarked
package dev.pitwall.engine.information;

import org.jspecify.annotations.NullMarked;
