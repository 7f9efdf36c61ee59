package dev.pitwall.kernel.sort;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.spill.Page;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Merges sorted runs a range of keys at a time, so that threads can take ranges side by side.
 *
 * <p>All pages are put in the order of their first rows. A range starts at one such row and ends before another. Its
 * rows lie in the pages between the two and, for each run, the one page before them. Those pages go through the radix
 * sort, which is quicker than comparing rows in a heap, and the two rows mark what to keep. Both sorts are stable and
 * see the runs in the same order, so rows that tie are neither lost nor repeated.
 */
final class RunMerge {
    /** Rows, and the order of those among them that count. */
    record Sorted(Batch rows, int[] order) {
        Batch slice(int start, int end) {
            return rows.select(Arrays.copyOfRange(order, start, end), end - start);
        }
    }

    private final List<Type> types;
    private final List<Ordering> order;
    private final List<Page> pages = new ArrayList<>();
    /** Where each run begins in {@link #pages}, and at the end their count. */
    private final int[] runStarts;
    /** For each page, its place in the order of all first rows. */
    private final int[] ranks;

    /** The rank at which each range begins, and at the end the count of pages. */
    private final List<Integer> rangeStarts = new ArrayList<>();

    /** @param rangeBytes what reading a range should take at most */
    RunMerge(List<SortedRun> runs, List<Type> types, List<Ordering> order, long rangeBytes, Place place) {
        this.types = types;
        this.order = order;
        runStarts = new int[runs.size() + 1];
        BatchBuilder fences = new BatchBuilder(Lists.map(order, key -> types.get(key.column())));
        for (int run = 0; run < runs.size(); run++) {
            pages.addAll(runs.get(run).pages());
            fences.append(runs.get(run).fences());
            runStarts[run + 1] = pages.size();
        }
        List<Ordering> fenceOrder = new ArrayList<>();
        order.forEach(key -> fenceOrder.add(new Ordering(fenceOrder.size(), key.descending(), key.nullsFirst())));
        int[] sorted = Sorter.order(fences.build(), fenceOrder, place);
        ranks = new int[sorted.length];
        long ownBytes = rangeBytes
                - runs.stream().mapToLong(SortedRun::largestPageBytes).sum();
        long roomBytes = 0;
        for (int rank = 0; rank < sorted.length; rank++) {
            ranks[sorted[rank]] = rank;
            long bytes = SortedRun.mergeBytes(pages.get(sorted[rank]));
            if (bytes > roomBytes) {
                rangeStarts.add(rank);
                roomBytes = ownBytes;
            }
            roomBytes -= bytes;
        }
        rangeStarts.add(sorted.length);
    }

    int rangeCount() {
        return rangeStarts.size() - 1;
    }

    /** @param memory is made to hold what the result takes */
    Sorted read(int range, Reservation memory, Place place) {
        int firstRank = rangeStarts.get(range);
        int endRank = rangeStarts.get(range + 1);
        List<Page> wanted = new ArrayList<>();
        int rowCount = 0;
        int firstRow = -1;
        int endRow = -1;
        for (int run = 0; run + 1 < runStarts.length; run++) {
            int found = Arrays.binarySearch(ranks, runStarts[run], runStarts[run + 1], firstRank);
            int page = found >= 0 ? found : Math.max(runStarts[run], -found - 2);
            for (; page < runStarts[run + 1] && ranks[page] <= endRank; page++) {
                firstRow = ranks[page] == firstRank ? rowCount : firstRow;
                endRow = ranks[page] == endRank ? rowCount : endRow;
                wanted.add(pages.get(page));
                rowCount += pages.get(page).rowCount();
            }
        }
        memory.resize(Page.bytes(wanted) + (long) Integer.BYTES * rowCount);
        BatchBuilder builder = new BatchBuilder(types);
        builder.reserve(rowCount);
        for (Page page : wanted) {
            place.checkCancelled();
            builder.append(page.read());
        }
        Batch rows = builder.build();
        int[] sorted = Sorter.order(rows, order, place);
        return new Sorted(rows, Arrays.copyOfRange(sorted, positionOf(firstRow, sorted), positionOf(endRow, sorted)));
    }

    /** Where a row stands in the order, or the end if it is not there. */
    private static int positionOf(int row, int[] sorted) {
        int position = 0;
        while (position < sorted.length && sorted[position] != row) {
            position++;
        }
        return position;
    }
}
