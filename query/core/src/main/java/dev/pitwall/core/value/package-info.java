/**
 * Single values: literals, parameters, results, and the arguments of functions.
 *
 * <p>Most are small records whose components are exactly what a vector stores. A generated loop makes one just before
 * it calls a function and takes the result apart just after, so the JIT compiler allocates neither. The constructors
 * therefore check nothing; the {@code of} factories check the range. {@code toString} gives the canonical text of
 * Cloud Spanner's API.
 */
@NullMarked
package dev.pitwall.core.value;

import org.jspecify.annotations.NullMarked;
