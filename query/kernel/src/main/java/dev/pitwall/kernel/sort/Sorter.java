package dev.pitwall.kernel.sort;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** A stable radix sort of row numbers, most significant digit first. */
public final class Sorter {
    /**
     * A stretch of the order whose rows tie on everything before one word of one key.
     *
     * @param loaded whether that word has been loaded already
     */
    private record Range(int from, int to, int key, int word, boolean loaded) {
        int length() {
            return to - from;
        }
    }

    /** The working memory of a sort. */
    static final long BYTES_PER_ROW = 2L * (Integer.BYTES + Long.BYTES);

    private static final int MAX_INSERTION_SORT = 40;
    private static final int MAX_DIGIT_BITS = 11;
    private static final int RANGES_PER_THREAD = 8;

    private final List<KeyWords> keys;
    private final Place place;
    private final int[] rows;
    private final long[] words;
    private final int[] movedRows;
    private final long[] movedWords;

    private Sorter(List<KeyWords> keys, int rowCount, Place place) {
        this.keys = keys;
        this.place = place;
        rows = Rows.range(0, rowCount);
        words = new long[rowCount];
        movedRows = new int[rowCount];
        movedWords = new long[rowCount];
    }

    /** The batch's row numbers in order. */
    public static int[] order(Batch batch, List<Ordering> order, Place place) {
        int rowCount = batch.rowCount();
        if (order.isEmpty() || rowCount < 2) {
            return Rows.range(0, rowCount);
        }
        try (Reservation memory = place.newReservation()) {
            memory.resize(BYTES_PER_ROW * rowCount);
            List<KeyWords> keys = Lists.map(
                    order, key -> new KeyWords(batch.column(key.column()).flatten(), key));
            return new Sorter(keys, rowCount, place.forRows(rowCount)).sort();
        }
    }

    private int[] sort() {
        // This thread cuts the work into ranges, which do not overlap and so can be sorted at the same time.
        ArrayDeque<Range> uncut = new ArrayDeque<>();
        uncut.push(new Range(0, rows.length, 0, keys.getFirst().firstWord(), false));
        int maxLength = place.threads() == 1 ? rows.length : rows.length / (RANGES_PER_THREAD * place.threads());
        List<ArrayDeque<Range>> tasks = new ArrayList<>();
        int taskRows = maxLength;
        while (!uncut.isEmpty()) {
            Range range = uncut.pop();
            if (range.length() > maxLength) {
                refine(range, uncut);
                continue;
            }
            if (taskRows >= maxLength) {
                tasks.add(new ArrayDeque<>());
                taskRows = 0;
            }
            tasks.getLast().push(range);
            taskRows += range.length();
        }
        place.forEach(tasks.size(), task -> {
            ArrayDeque<Range> pending = tasks.get(task);
            while (!pending.isEmpty()) {
                refine(pending.pop(), pending);
            }
        });
        return rows;
    }

    /** Sorts a range by one more digit, and adds the parts of it that still tie to {@code pending}. */
    private void refine(Range range, ArrayDeque<Range> pending) {
        if (!range.loaded()) {
            keys.get(range.key()).load(range.word(), rows, words, range.from(), range.to());
        }
        if (range.length() <= MAX_INSERTION_SORT) {
            finishSmall(range, range.from(), range.to(), pending);
            return;
        }
        place.checkCancelled();
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int i = range.from(); i < range.to(); i++) {
            min = Math.min(min, words[i]);
            max = Math.max(max, words[i]);
        }
        if (min == max) {
            addTies(range, range.from(), range.to(), pending);
        } else {
            distribute(range, min, max, pending);
        }
    }

    /** Sorts by the highest bits in which the range's words differ. */
    private void distribute(Range range, long min, long max, ArrayDeque<Range> pending) {
        int digitBits = Math.min(MAX_DIGIT_BITS, Integer.SIZE - 2 - Integer.numberOfLeadingZeros(range.length()));
        int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(max - min) - digitBits);
        int[] ends = new int[(int) ((max - min) >>> shift) + 1];
        for (int i = range.from(); i < range.to(); i++) {
            ends[(int) ((words[i] - min) >>> shift)]++;
        }
        for (int digit = 0, start = range.from(); digit < ends.length; digit++) {
            int count = ends[digit];
            ends[digit] = start;
            start += count;
        }
        for (int i = range.from(); i < range.to(); i++) {
            int target = ends[(int) ((words[i] - min) >>> shift)]++;
            movedWords[target] = words[i];
            movedRows[target] = rows[i];
        }
        System.arraycopy(movedWords, range.from(), words, range.from(), range.length());
        System.arraycopy(movedRows, range.from(), rows, range.from(), range.length());
        int from = range.from();
        for (int to : ends) {
            if (to - from > MAX_INSERTION_SORT) {
                pending.push(new Range(from, to, range.key(), range.word(), true));
            } else if (to - from > 1) {
                finishSmall(range, from, to, pending);
            }
            from = to;
        }
    }

    private void finishSmall(Range range, int from, int to, ArrayDeque<Range> pending) {
        for (int i = from + 1; i < to; i++) {
            long word = words[i];
            int row = rows[i];
            int target = i;
            for (; target > from && words[target - 1] > word; target--) {
                words[target] = words[target - 1];
                rows[target] = rows[target - 1];
            }
            words[target] = word;
            rows[target] = row;
        }
        int runStart = from;
        for (int i = from + 1; i <= to; i++) {
            if (i == to || words[i] != words[runStart]) {
                if (i - runStart > 1) {
                    addTies(range, runStart, i, pending);
                }
                runStart = i;
            }
        }
    }

    /** Rows that tie on the range's word go on to the next word or the next key, if there is one. */
    private void addTies(Range range, int from, int to, ArrayDeque<Range> pending) {
        int key = range.key();
        if (keys.get(key).hasWordAfter(range.word(), rows[from])) {
            pending.push(new Range(from, to, key, range.word() + 1, false));
        } else if (key + 1 < keys.size()) {
            pending.push(new Range(from, to, key + 1, keys.get(key + 1).firstWord(), false));
        }
    }
}
