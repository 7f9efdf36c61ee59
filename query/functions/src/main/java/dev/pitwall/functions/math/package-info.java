/** Arithmetic, bit operators and mathematical functions. */
@NullMarked
package dev.pitwall.functions.math;

import org.jspecify.annotations.NullMarked;
