/**
 * Hashing and matching of keys, for grouping and joining alike. Keys are equal as GROUP BY sees them: NULL equals NULL
 * and NaN equals NaN. The top bits of a hash choose a partition, and the low bits a slot within it.
 */
@NullMarked
package dev.pitwall.kernel.hash;

import org.jspecify.annotations.NullMarked;
