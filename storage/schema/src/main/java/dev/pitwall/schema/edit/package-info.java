/**
 * What DDL does to a schema. {@link dev.pitwall.schema.edit.SchemaEditor} is the way in.
 *
 * <p>An <b>editor</b> makes the change that a statement asks for, in a {@code Draft}, and refuses only what depends on the
 * change itself, such as a new type for a column. The <b>rules</b> then judge the outcome, however it was reached. So each
 * rule is written once, and holds alike for CREATE and for every ALTER that could break it.
 *
 * <p>Rows are left out: the catalog backfills and validates them by comparing the two schemas.
 */
@NullMarked
package dev.pitwall.schema.edit;

import org.jspecify.annotations.NullMarked;
