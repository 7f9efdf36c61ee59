/** Runs DML. */
@NullMarked
package dev.pitwall.engine.change;

import org.jspecify.annotations.NullMarked;
