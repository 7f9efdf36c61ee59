/** GoogleSQL's types. Each has one {@link dev.pitwall.core.type.Layout} in vectors and one Java class as a value. */
@NullMarked
package dev.pitwall.core.type;

import org.jspecify.annotations.NullMarked;
