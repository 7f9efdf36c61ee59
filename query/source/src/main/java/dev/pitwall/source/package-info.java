/**
 * What a table must offer. A new source needs a schema and a scan; statistics and push-down are optional.
 *
 * <p>The engine reads a batch one column at a time: first the columns that its filters need, then the others for the
 * rows that are left. A columnar source thus skips most of its work without evaluating a single filter, and a source
 * that has whole rows anyway extends {@link dev.pitwall.source.BatchReader}.
 *
 * <p>A source with keys is a {@link dev.pitwall.source.KeyedTable}. That is all that the optimizer knows of indexes, of
 * order and of lookups.
 */
@NullMarked
package dev.pitwall.source;

import org.jspecify.annotations.NullMarked;
