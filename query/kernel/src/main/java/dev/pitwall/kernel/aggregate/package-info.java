/**
 * Grouping and aggregation. On one thread, one table takes every row. On many, each thread first reduces its own rows
 * to states, in a table that it empties before that outgrows the cache. The states are then partitioned by hash, and
 * each partition is merged and given out by whichever thread takes it.
 */
@NullMarked
package dev.pitwall.kernel.aggregate;

import org.jspecify.annotations.NullMarked;
