package dev.pitwall.kernel.sort;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.spill.Page;
import java.util.List;

/**
 * Rows in order, on disk.
 *
 * @param fences the sort keys of each page's first row
 */
record SortedRun(List<Page> pages, Batch fences) {
    /** What a page takes while it is being merged. */
    static long mergeBytes(Page page) {
        return page.bytes() + Sorter.BYTES_PER_ROW * page.rowCount();
    }

    long largestPageBytes() {
        return pages.stream().mapToLong(SortedRun::mergeBytes).max().orElse(0);
    }
}
