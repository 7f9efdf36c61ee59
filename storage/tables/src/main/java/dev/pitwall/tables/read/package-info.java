/**
 * Stored tables as a source like any other. A scan turns its filters into ranges of one index's keys, steps through the
 * entries in them, and decodes the wanted columns into vectors.
 */
@NullMarked
package dev.pitwall.tables.read;

import org.jspecify.annotations.NullMarked;
