/** Measures how many short transactions a second a database sustains, and checks what they left behind. */
@NullMarked
package dev.pitwall.bench.oltp;

import org.jspecify.annotations.NullMarked;
