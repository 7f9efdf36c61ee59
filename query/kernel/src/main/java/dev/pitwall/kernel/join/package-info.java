/**
 * Hash and nested-loop joins of every kind. The right side is collected once, into columns that all threads share. An
 * index gives the first right row for a key, and a list links the others with that key; with no keys, the list holds
 * every row. Output rows only point at the two sides' values.
 *
 * <p>A right side that is too large is partitioned by hash. The partitions that fit make the table. The others wait on
 * disk with their left rows, and are joined afterwards, each by one thread.
 *
 * <p>Lookup and merge joins hold no table. They share one operator, which asks a {@link dev.pitwall.source.Lookup} for the
 * right rows of each left batch: a table's own, or one that steps through a sorted stream.
 */
@NullMarked
package dev.pitwall.kernel.join;

import org.jspecify.annotations.NullMarked;
