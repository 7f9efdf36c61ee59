/** Functions on arrays. */
@NullMarked
package dev.pitwall.functions.array;

import org.jspecify.annotations.NullMarked;
