package dev.pitwall.kernel.sort;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.kernel.pipeline.RowCollector;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.spill.Page;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Merges sorted runs a range of keys at a time, so that threads can take ranges side by side.
 *
 * <p>All pages are put in the order of their first rows. A range starts at one such row and ends before another. Its
 * rows lie in the pages between the two and, for each run, the one page before them. Those pages go through the radix
 * sort, which is quicker than comparing rows in a heap, and the two rows mark what to keep. Both sorts are stable and
 * see the runs in the same order, so rows that tie are neither lost nor repeated.
 *
 * <p>A group is the rows that agree on the first few keys. Where a range's first page is the first to start in its
 * group, that group's earlier rows lie in the same pages, and the range starts with them instead.
 */
final class RunMerge {
    /** Rows, and the order of those among them that count. */
    record Sorted(Batch rows, int[] order) {
        Batch slice(int start, int end) {
            return rows.select(Arrays.copyOfRange(order, start, end), end - start);
        }

        /** The first place in the order whose row agrees with that at {@code place}. With no keys, each is alone. */
        int startOfGroup(int place, List<Ordering> keys) {
            int low = keys.isEmpty() ? place : 0;
            int high = place;
            while (low < high) {
                int middle = (low + high) >>> 1;
                if (agree(order[middle], order[place], keys)) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            return low;
        }

        private boolean agree(int a, int b, List<Ordering> keys) {
            return keys.stream()
                    .map(key -> rows.column(key.column()))
                    .allMatch(key -> Values.compare(key.get(a), key.get(b)) == 0);
        }
    }

    private final List<Type> types;
    private final List<Ordering> order;
    private final List<Ordering> groupKeys;
    private final List<Page> pages = new ArrayList<>();
    /** Where each run begins in {@link #pages}, and at the end their count. */
    private final int[] runStarts;
    /** For each page, its place in the order of all first rows. */
    private final int[] ranks;
    /** The rank at which each range begins, and at the end the count of pages. */
    private final List<Integer> rangeStarts = new ArrayList<>();
    /** The ranges that begin within a group. */
    private final BitSet continuing = new BitSet();

    /**
     * @param groupKeyCount how many of the first keys make a group; with 0, each row is its own
     * @param rangeBytes what reading a range should take at most
     */
    RunMerge(
            List<SortedRun> runs,
            List<Type> types,
            List<Ordering> order,
            int groupKeyCount,
            long rangeBytes,
            Place place) {
        this.types = types;
        this.order = order;
        this.groupKeys = order.subList(0, groupKeyCount);
        runStarts = new int[runs.size() + 1];
        BatchBuilder fences = new BatchBuilder(Lists.map(order, key -> types.get(key.column())));
        for (int run = 0; run < runs.size(); run++) {
            pages.addAll(runs.get(run).pages());
            fences.append(runs.get(run).fences());
            runStarts[run + 1] = pages.size();
        }
        List<Ordering> fenceOrder = new ArrayList<>();
        order.forEach(key -> fenceOrder.add(new Ordering(fenceOrder.size(), key.descending(), key.nullsFirst())));
        Batch firstRows = fences.build();
        int[] sorted = Sorter.order(firstRows, fenceOrder, place);
        ranks = new int[sorted.length];
        for (int rank = 0; rank < sorted.length; rank++) {
            ranks[sorted[rank]] = rank;
        }
        long ownBytes = rangeBytes
                - runs.stream().mapToLong(SortedRun::largestPageBytes).sum();
        cutRanges(new Sorted(firstRows, sorted), fenceOrder.subList(0, groupKeyCount), ownBytes);
    }

    /** A range ends early, if it can then end between groups. */
    private void cutRanges(Sorted fences, List<Ordering> fenceKeys, long ownBytes) {
        int start = 0;
        rangeStarts.add(start);
        for (int end = endOfRoom(fences, start, ownBytes);
                end < pages.size();
                end = endOfRoom(fences, start, ownBytes)) {
            int groupStart = fences.startOfGroup(end, fenceKeys);
            boolean withinGroup = groupStart <= start;
            continuing.set(rangeStarts.size(), withinGroup);
            start = withinGroup ? end : groupStart;
            rangeStarts.add(start);
        }
        rangeStarts.add(pages.size());
    }

    /** The rank after the pages from {@code start} on that fit in so many bytes, of which there is at least one. */
    private int endOfRoom(Sorted fences, int start, long bytes) {
        long roomBytes = bytes;
        for (int rank = start; rank < pages.size(); rank++) {
            roomBytes -= SortedRun.mergeBytes(pages.get(fences.order()[rank]));
            if (roomBytes < 0 && rank > start) {
                return rank;
            }
        }
        return pages.size();
    }

    int rangeCount() {
        return rangeStarts.size() - 1;
    }

    /** The ranges that do not begin within a group, and then the count of ranges. */
    int[] startsOfGroups() {
        return IntStream.rangeClosed(0, rangeCount())
                .filter(range -> !continuing.get(range))
                .toArray();
    }

    /** Sizes each column exactly, since one that grew by doubling could take three times what is reserved. */
    private Batch concatenate(List<Page> wanted, Reservation memory, Place place) {
        memory.resize(Page.bytes(wanted) + Integer.BYTES * Page.rowCount(wanted));
        List<Batch> batches = Lists.map(wanted, page -> {
            place.checkCancelled();
            return page.read();
        });
        try (Reservation secondCopy = place.newReservation()) {
            secondCopy.resize(Page.bytes(wanted));
            return RowCollector.concatenate(types, batches);
        }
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
            int page = Math.max(runStarts[run], (found >= 0 ? found : -found - 1) - 1);
            for (; page < runStarts[run + 1] && ranks[page] <= endRank; page++) {
                firstRow = ranks[page] == firstRank ? rowCount : firstRow;
                endRow = ranks[page] == endRank ? rowCount : endRow;
                wanted.add(pages.get(page));
                rowCount += pages.get(page).rowCount();
            }
        }
        Batch rows = concatenate(wanted, memory, place);
        Sorted sorted = new Sorted(rows, Sorter.order(rows, order, place));
        int start = startOf(range, firstRow, sorted);
        int end = endRow < 0 ? rowCount : startOf(range + 1, endRow, sorted);
        return new Sorted(rows, Arrays.copyOfRange(sorted.order(), start, end));
    }

    /** Where a range begins in the order, given the first row of its first page. */
    private int startOf(int range, int row, Sorted sorted) {
        int position = 0;
        while (sorted.order()[position] != row) {
            position++;
        }
        return continuing.get(range) ? position : sorted.startOfGroup(position, groupKeys);
    }
}
