/**
 * Sorting and top-N. Each key is cut into 64-bit words that order as its values do. Row numbers are radix-sorted by the
 * first word, and only rows that tie are looked at again for the next. The rows themselves move once, on the way out.
 */
@NullMarked
package dev.pitwall.kernel.sort;

import org.jspecify.annotations.NullMarked;
