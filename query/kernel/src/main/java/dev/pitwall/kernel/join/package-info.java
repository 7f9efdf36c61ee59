/**
 * Hash and nested-loop joins of every kind. The right side is collected once, into columns that all threads share. An
 * index gives the first right row for a key, and a list links the others with that key; with no keys, the list holds
 * every row. Output rows only point at the two sides' values.
 *
 * <p>A right side that is too large is partitioned by hash. The partitions that fit make the table. The others wait on
 * disk with their left rows, and are joined afterwards, each by one thread.
 */
@NullMarked
package dev.pitwall.kernel.join;

import org.jspecify.annotations.NullMarked;
