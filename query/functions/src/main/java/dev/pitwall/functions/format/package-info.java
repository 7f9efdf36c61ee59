/** FORMAT, which writes values of any type as C's {@code printf} does, and as SQL literals. */
@NullMarked
package dev.pitwall.functions.format;

import org.jspecify.annotations.NullMarked;
