/** Warming, timing and reporting, the same for every suite. */
@NullMarked
package dev.pitwall.bench.race;

import org.jspecify.annotations.NullMarked;
