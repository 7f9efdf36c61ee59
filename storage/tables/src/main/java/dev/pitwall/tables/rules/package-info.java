/**
 * What a schema asks of rows, compiled once for each version of it: {@link dev.pitwall.tables.rules.RowRules} within one
 * row, and a {@link dev.pitwall.tables.rules.Reference} between two. Writes, backfills and checks all keep to these.
 */
@NullMarked
package dev.pitwall.tables.rules;

import org.jspecify.annotations.NullMarked;
