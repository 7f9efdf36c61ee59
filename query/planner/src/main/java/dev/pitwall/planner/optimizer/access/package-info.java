/**
 * Chooses how to read tables that have keys: which index, in which order, and whether a join looks rows up, merges two
 * orders or reads interleaved tables together. It knows them only as {@link dev.pitwall.source.KeyedTable}.
 *
 * <p>It runs on ordered joins, from the top down, and tells each node what is {@link Wanted} of it. So a LIMIT over a sort
 * reaches the scan, through any lookup joins between, and the scan says whether an index in that order is worth it.
 */
@NullMarked
package dev.pitwall.planner.optimizer.access;

import org.jspecify.annotations.NullMarked;
