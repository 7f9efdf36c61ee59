package dev.pitwall.store;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;

/**
 * What concurrent clients did and saw. It is externally consistent if the transactions, run one at a time in the order of
 * their timestamps, read the same, and if that order agrees with real time. It knows nothing of how the store works.
 */
final class History {
    static final String WRONG_READ = "Not serializable";
    static final String WRONG_ORDER = "Against real time";

    sealed interface Operation {}

    /** One column of the rows from {@code start} up to {@code end}. A row that lacks it has null. */
    record Read(int start, int end, int column, Map<Integer, Long> seen) implements Operation {}

    record Put(int row, int column, long value) implements Operation {}

    record Patch(int row, int column, long value) implements Operation {}

    record Delete(int row) implements Operation {}

    /** @param isFresh whether it must see all that ended before it began */
    private record Entry(long began, long ended, long timestamp, boolean isFresh, List<Operation> operations) {
        boolean writes() {
            return !operations.stream().allMatch(Read.class::isInstance);
        }
    }

    private final AtomicLong realTime = new AtomicLong();
    private final Queue<Entry> entries = new ConcurrentLinkedQueue<>();

    long now() {
        return realTime.incrementAndGet();
    }

    /** Records a transaction that has just ended well. */
    void add(long began, long timestamp, boolean isFresh, List<Operation> operations) {
        entries.add(new Entry(began, now(), timestamp, isFresh, operations));
    }

    int size() {
        return entries.size();
    }

    List<String> violations() {
        List<String> violations = new ArrayList<>();
        // A read at a timestamp sees the commit that has the same.
        List<Entry> ordered = entries.stream()
                .sorted(Comparator.comparingLong(Entry::timestamp).thenComparing(entry -> !entry.writes()))
                .toList();
        NavigableMap<Integer, Map<Integer, Long>> table = new TreeMap<>();
        ordered.forEach(entry -> replay(entry, table, violations));

        Entry firstToEnd = null; // Of the commits that come later in that order.
        for (Entry entry : ordered.reversed()) {
            if (entry.isFresh() && firstToEnd != null && firstToEnd.ended() < entry.began()) {
                violations.add(WRONG_ORDER + ": " + entry + " is ordered before " + firstToEnd);
            }
            if (entry.writes() && (firstToEnd == null || entry.ended() < firstToEnd.ended())) {
                firstToEnd = entry;
            }
        }
        return violations;
    }

    private static void replay(Entry entry, NavigableMap<Integer, Map<Integer, Long>> table, List<String> violations) {
        for (Operation operation : entry.operations()) {
            switch (operation) {
                case Put(int row, int column, long value) -> table.put(row, new HashMap<>(Map.of(column, value)));
                case Patch(int row, int column, long value) ->
                    table.getOrDefault(row, new HashMap<>()).put(column, value);
                case Delete(int row) -> table.remove(row);
                case Read read -> {
                    Map<Integer, Long> expected = new TreeMap<>();
                    table.subMap(read.start(), read.end())
                            .forEach((row, cells) -> expected.put(row, cells.get(read.column())));
                    if (!expected.equals(read.seen())) {
                        violations.add(
                                WRONG_READ + ": " + read + " should be " + expected + " at " + entry.timestamp());
                    }
                }
            }
        }
    }
}
