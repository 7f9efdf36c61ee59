package dev.pitwall.store.data;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A set of keys, as ranges in order that neither overlap nor touch. */
public final class KeyRanges {
    private final List<KeyRange> ranges;

    private KeyRanges(List<KeyRange> ranges) {
        this.ranges = ranges;
    }

    public static KeyRanges union(Collection<KeyRange> parts) {
        List<KeyRange> sorted = new ArrayList<>(parts);
        sorted.sort(Comparator.comparing(KeyRange::start));
        List<KeyRange> merged = new ArrayList<>(sorted.size());
        for (KeyRange range : sorted) {
            if (range.isEmpty()) {
                continue;
            }
            if (merged.isEmpty() || merged.getLast().end().isBefore(range.start())) {
                merged.add(range);
            } else {
                KeyRange last = merged.removeLast();
                merged.add(new KeyRange(last.start(), Key.max(last.end(), range.end())));
            }
        }
        return new KeyRanges(Collections.unmodifiableList(merged));
    }

    public List<KeyRange> ranges() {
        return ranges;
    }

    public boolean overlaps(KeyRange range) {
        int low = 0;
        int high = ranges.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (range.start().isBefore(ranges.get(middle).end())) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low < ranges.size() && ranges.get(low).start().isBefore(range.end());
    }
}
