/** Plans queries and runs them. */
@NullMarked
package dev.pitwall.engine.cache;

import org.jspecify.annotations.NullMarked;
