/**
 * Window functions, over rows that come sorted. Whole partitions are gathered into a chunk, whose results are made a
 * batch at a time. Each function takes time linear in the rows, however wide its frames are.
 *
 * <p>Whatever grows with a partition is a {@link dev.pitwall.kernel.window.PagedVector}: its columns, and all that is
 * worked out from them. So no function knows whether its rows are in memory. Frames only move forward, so a function
 * reads near their two edges, and a few cached pages are enough.
 */
@NullMarked
package dev.pitwall.kernel.window;

import org.jspecify.annotations.NullMarked;
