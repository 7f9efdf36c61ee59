/** CAST: which casts exist, and the text forms of values. */
@NullMarked
package dev.pitwall.functions.cast;

import org.jspecify.annotations.NullMarked;
