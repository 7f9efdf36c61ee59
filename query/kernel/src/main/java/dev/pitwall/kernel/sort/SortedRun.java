package dev.pitwall.kernel.sort;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.spill.Page;
import java.util.List;

/**
 * Rows in order, on disk.
 *
 * @param fences the sort keys of each page's first row
 */
record SortedRun(List<Page> pages, Batch fences) {}
