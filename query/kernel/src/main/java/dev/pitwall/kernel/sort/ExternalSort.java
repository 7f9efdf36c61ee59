package dev.pitwall.kernel.sort;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.kernel.pipeline.RowCollector;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.spill.Footprint;
import dev.pitwall.kernel.spill.Page;
import dev.pitwall.kernel.spill.PageStore;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.List;

/**
 * The sorted runs of a sort that has outgrown memory. Each row carries the number of its part of the input as a last
 * key, so ties come out in the input's order, just as they do from a sort in memory.
 */
final class ExternalSort implements AutoCloseable {
    private static final int PAGES_PER_SHARE = 256;
    private static final int MIN_PAGE_BYTES = 2 << 10;
    private static final int MAX_PAGE_BYTES = 256 << 10;
    /** Larger ranges only miss the cache more. */
    private static final long MAX_RANGE_BYTES = 64L << 20;
    /** Each range reads a page of every run in vain, so it should have this many for each. */
    private static final int MIN_PAGES_PER_RUN = 2;

    private final List<Type> types;
    private final List<Ordering> order;
    private final int[] keys;
    private final Place place;
    private final long pageBytes;
    private PageStore store;
    private List<SortedRun> runs = new ArrayList<>();

    ExternalSort(List<Type> rowTypes, List<Ordering> rowOrder, Place place) {
        this.types = Lists.concat(rowTypes, List.of(ScalarType.INT64));
        this.order = Lists.concat(rowOrder, List.of(new Ordering(rowTypes.size(), false, true)));
        this.keys = order.stream().mapToInt(Ordering::column).toArray();
        this.place = place;
        this.pageBytes = Math.clamp(place.share() / place.threads() / PAGES_PER_SHARE, MIN_PAGE_BYTES, MAX_PAGE_BYTES);
        this.store = new PageStore(types, place);
    }

    /** Sorts what the collector holds into one more run, and empties it. */
    void addRun(RowCollector collector) {
        Vector parts = collector.partNumbers();
        Batch rows = collector.concatenate(types.subList(0, types.size() - 1), false);
        // The rows are in the order of their parts already.
        int[] sorted = Sorter.order(rows, order.subList(0, order.size() - 1), place);
        Batch numbered = new Batch(Lists.concat(rows.columns(), List.of(parts)), rows.rowCount());
        runs.add(write(new RunMerge.Sorted(numbered, sorted), store, place));
    }

    /** Merges runs into longer ones until one merge can take them all, and returns that merge. */
    RunMerge finish() {
        List<Page> pages = runs.stream().flatMap(run -> run.pages().stream()).toList();
        long bytesPerPage = (Page.bytes(pages) + Sorter.BYTES_PER_ROW * Page.rowCount(pages)) / pages.size();
        long rangeBytes = Math.min(MAX_RANGE_BYTES, place.threadShare(0));
        int pagesInMemory = (int) (rangeBytes / bytesPerPage);
        int maxRuns = Math.max(2, pagesInMemory / (MIN_PAGES_PER_RUN + 1));
        while (runs.size() > maxRuns) {
            // No more runs at once than it takes, since each makes a merge read more in vain.
            int groupSize = Math.min(maxRuns, (int) Math.ceil(Math.sqrt(runs.size())));
            mergeGroups(groupSize, Math.max(1, pagesInMemory - groupSize));
        }
        return new RunMerge(runs, types, order, Math.max(1, pagesInMemory - runs.size()), place);
    }

    private void mergeGroups(int groupSize, int pagesPerRange) {
        PageStore target = new PageStore(types, place);
        List<SortedRun> longer = new ArrayList<>();
        for (int first = 0; first < runs.size(); first += groupSize) {
            List<SortedRun> group = runs.subList(first, Math.min(first + groupSize, runs.size()));
            RunMerge merge = new RunMerge(group, types, order, pagesPerRange, place);
            SortedRun[] pieces = new SortedRun[merge.rangeCount()];
            place.forEach(pieces.length, range -> {
                try (Reservation memory = place.newReservation()) {
                    pieces[range] = write(merge.read(range, memory, place.alone()), target, place.alone());
                }
            });
            longer.add(concatenate(List.of(pieces)));
        }
        store.close();
        store = target;
        runs = longer;
    }

    private SortedRun concatenate(List<SortedRun> pieces) {
        List<Page> pages = new ArrayList<>();
        BatchBuilder fences = new BatchBuilder(Lists.map(order, key -> types.get(key.column())));
        for (SortedRun piece : pieces) {
            pages.addAll(piece.pages());
            fences.append(piece.fences());
        }
        return new SortedRun(pages, fences.build());
    }

    private SortedRun write(RunMerge.Sorted sorted, PageStore target, Place writers) {
        int rowCount = sorted.order().length;
        long rowBytes = Sorter.BYTES_PER_ROW
                + Footprint.ofCopy(sorted.rows()) / sorted.rows().rowCount();
        int pageRows = Math.clamp(pageBytes / rowBytes, 1, Batch.MAX_ROWS);
        Page[] pages = new Page[Math.ceilDiv(rowCount, pageRows)];
        int[] firstRows = new int[pages.length];
        writers.forEach(pages.length, page -> {
            int start = page * pageRows;
            firstRows[page] = sorted.order()[start];
            pages[page] = target.write(sorted.slice(start, Math.min(start + pageRows, rowCount)));
        });
        Batch fences = sorted.rows().project(keys).select(firstRows, firstRows.length);
        return new SortedRun(List.of(pages), fences.copy());
    }

    @Override
    public void close() {
        store.close();
    }
}
