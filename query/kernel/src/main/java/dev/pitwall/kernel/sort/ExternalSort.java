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
import java.util.Arrays;
import java.util.List;

/**
 * The sorted runs of a sort that has outgrown memory. Each row carries the number of its part of the input as a last
 * key, so ties come out in the input's order, just as they do from a sort in memory.
 */
final class ExternalSort implements AutoCloseable {
    private static final int PAGES_PER_SHARE = 256;
    private static final int MIN_PAGE_BYTES = 2 << 10;
    private static final int MAX_PAGE_BYTES = 256 << 10;
    /** The first key of every page stays in memory, so long keys get larger pages. */
    private static final int PAGE_BYTES_PER_KEY_BYTE = 256;

    private static final int LARGE_PAGES_PER_SHARE = 32;

    /** Larger ranges only miss the cache more. */
    private static final long MAX_RANGE_BYTES = 64L << 20;
    /** Each range reads a page of every run in vain, so it should have this many for each. */
    private static final int MIN_PAGES_PER_RUN = 2;

    private final List<Type> types;
    private final List<Ordering> order;
    private final int[] keys;
    private final Place place;
    private final long usualPageBytes;
    private final long largePageBytes;
    private PageStore store;
    private List<SortedRun> runs = new ArrayList<>();

    ExternalSort(List<Type> rowTypes, List<Ordering> rowOrder, Place place) {
        this.types = Lists.concat(rowTypes, List.of(ScalarType.INT64));
        this.order = Lists.concat(rowOrder, List.of(new Ordering(rowTypes.size(), false, true)));
        this.keys = order.stream().mapToInt(Ordering::column).toArray();
        this.place = place;
        long threadBytes = place.share() / place.threads();
        this.usualPageBytes = Math.clamp(threadBytes / PAGES_PER_SHARE, MIN_PAGE_BYTES, MAX_PAGE_BYTES);
        this.largePageBytes = Math.max(usualPageBytes, threadBytes / LARGE_PAGES_PER_SHARE);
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

    /**
     * Merges runs into longer ones until one merge can take them all, and returns that merge.
     *
     * @param groupKeyCount as for {@link RunMerge}
     */
    RunMerge finish(int groupKeyCount) {
        long rangeBytes = Math.min(MAX_RANGE_BYTES, place.threadShare(0) / 2); // Reading one holds it twice.
        long largestPageBytes =
                runs.stream().mapToLong(SortedRun::largestPageBytes).max().orElseThrow();
        long maxRuns = Math.max(2, rangeBytes / largestPageBytes / (MIN_PAGES_PER_RUN + 1));
        while (runs.size() > maxRuns) {
            // No more runs at once than it takes, since each makes a merge read more in vain.
            mergeGroups((int) Math.min(maxRuns, (long) Math.ceil(Math.sqrt(runs.size()))), rangeBytes);
        }
        return new RunMerge(runs, types, order, groupKeyCount, rangeBytes, place);
    }

    private void mergeGroups(int groupSize, long rangeBytes) {
        PageStore target = new PageStore(types, place);
        List<SortedRun> longer = new ArrayList<>();
        for (int first = 0; first < runs.size(); first += groupSize) {
            List<SortedRun> group = runs.subList(first, Math.min(first + groupSize, runs.size()));
            RunMerge merge = new RunMerge(group, types, order, 0, rangeBytes, place);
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
        Batch rows = sorted.rows();
        long keyBytes = Footprint.ofCopy(rows.project(keys)) / rows.rowCount();
        long pageBytes = Math.clamp(PAGE_BYTES_PER_KEY_BYTE * keyBytes, usualPageBytes, largePageBytes);
        long rowBytes = Sorter.BYTES_PER_ROW + Footprint.ofCopy(rows) / rows.rowCount();
        int pageRows = Math.clamp(pageBytes / rowBytes, 1, Batch.MAX_ROWS);
        int rowCount = sorted.order().length;
        SortedRun[] pieces = new SortedRun[Math.ceilDiv(rowCount, pageRows)];
        writers.forEach(pieces.length, piece -> {
            int start = piece * pageRows;
            pieces[piece] = write(sorted.slice(start, Math.min(start + pageRows, rowCount)), 2 * pageBytes, target);
        });
        return concatenate(List.of(pieces));
    }

    /** Makes one page, or several if these rows are much wider than the run's average. */
    private SortedRun write(Batch rows, long maxPageBytes, PageStore target) {
        List<Page> pages = new ArrayList<>();
        int[] firstRows = new int[rows.rowCount()];
        for (int start = 0; start < rows.rowCount(); start += pages.getLast().rowCount()) {
            firstRows[pages.size()] = start;
            pages.add(target.write(Footprint.sliceWithin(rows, start, rows.rowCount(), maxPageBytes)));
        }
        return new SortedRun(pages, rows.project(keys).select(Arrays.copyOf(firstRows, pages.size()), pages.size()));
    }

    @Override
    public void close() {
        store.close();
    }
}
