package dev.pitwall.kernel.spill;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import java.util.ArrayList;
import java.util.List;

/**
 * Neighbouring pages that are read as one batch. Little memory makes for pages of a few rows, and batches that small
 * would slow every operator that they pass.
 */
public final class PageGroup {
    private static final long MAX_BYTES = 96 << 10;

    private final List<Page> pages;

    private PageGroup(List<Page> pages) {
        this.pages = pages;
    }

    /** The same pages always give the same groups. */
    public static List<PageGroup> of(List<Page> pages) {
        List<PageGroup> groups = new ArrayList<>();
        for (int start = 0, end; start < pages.size(); start = end) {
            long bytes = 0;
            int rowCount = 0;
            for (end = start; end < pages.size(); end++) {
                bytes += pages.get(end).bytes();
                rowCount += pages.get(end).rowCount();
                if (end > start && (bytes > MAX_BYTES || rowCount > Batch.MAX_ROWS)) {
                    break;
                }
            }
            groups.add(new PageGroup(pages.subList(start, end)));
        }
        return groups;
    }

    /** Their rows, which stay valid. */
    public Batch read() {
        if (pages.size() == 1) {
            return pages.getFirst().read();
        }
        BatchBuilder rows = new BatchBuilder(pages.getFirst().types());
        rows.reserve((int) Page.rowCount(pages));
        pages.forEach(page -> rows.append(page.read()));
        return rows.build();
    }

    public void release() {
        pages.forEach(Page::release);
    }
}
