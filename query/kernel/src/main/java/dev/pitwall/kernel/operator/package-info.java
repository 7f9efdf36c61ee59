/** The operators that need no hash table or sort of their own: scans, limits, array joins and the like. */
@NullMarked
package dev.pitwall.kernel.operator;

import org.jspecify.annotations.NullMarked;
