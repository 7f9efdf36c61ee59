/**
 * From pages to vectors, for the wanted rows alone. A reader is told the rows by their place in the row group, so one
 * that goes unasked for many batches costs nothing, and catches up by page headers when it is asked again.
 */
@NullMarked
package dev.pitwall.parquet.column;

import org.jspecify.annotations.NullMarked;
