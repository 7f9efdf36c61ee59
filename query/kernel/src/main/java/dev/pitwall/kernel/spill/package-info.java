/**
 * Rows that may not fit in memory. An operator cuts them into pages, each a batch that is in memory or in a file, and
 * moves pages to the file only as far as its share of the memory demands. Every operator uses the one page format.
 */
@NullMarked
package dev.pitwall.kernel.spill;

import org.jspecify.annotations.NullMarked;
