/** Finds where stored rows disagree with their schema or with each other. Unless something is broken, they never do. */
@NullMarked
package dev.pitwall.tables.check;

import org.jspecify.annotations.NullMarked;
