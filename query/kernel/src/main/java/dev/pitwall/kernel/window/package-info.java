/**
 * Window functions, over rows that come sorted. Whole partitions are gathered into a chunk, whose results are made a
 * batch at a time. Each function takes time linear in the rows, however wide its frames are.
 */
@NullMarked
package dev.pitwall.kernel.window;

import org.jspecify.annotations.NullMarked;
