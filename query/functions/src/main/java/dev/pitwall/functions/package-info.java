/**
 * The built-in functions, and how the engine calls them.
 *
 * <p>A scalar function is one public static method that gives its meaning for one row. The engine supplies NULL
 * handling, {@code SAFE.}, the loop over a batch and constant folding. An aggregate function is an {@link
 * dev.pitwall.functions.Accumulator}.
 */
@NullMarked
package dev.pitwall.functions;

import org.jspecify.annotations.NullMarked;
