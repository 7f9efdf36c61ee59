package dev.pitwall.tables.read;

import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.tables.layout.IndexLayout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some of an index's keys, to read in one go.
 *
 * @param isRow whether the range starts with a whole key and holds no other, so that it takes no cursor
 */
record Stretch(KeyRange range, boolean isRow) {
    /** The entries whose first parts have these values. */
    static Stretch of(IndexLayout index, List<? extends @Nullable Object> values) {
        Key prefix = index.prefix(values);
        boolean isRow = values.size() == index.parts().size();
        return new Stretch(isRow ? KeyRange.of(prefix) : KeyRange.withPrefix(prefix), isRow);
    }

    /** The same keys in order, each once. */
    static List<Stretch> merged(List<Stretch> stretches) {
        stretches.sort(Comparator.comparing(stretch -> stretch.range().start()));
        List<Stretch> apart = new ArrayList<>(stretches.size());
        for (Stretch stretch : stretches) {
            KeyRange last = apart.isEmpty() ? null : apart.getLast().range();
            if (last == null || !last.overlaps(stretch.range())) {
                apart.add(stretch);
            } else if (last.end().isBefore(stretch.range().end())) {
                apart.set(
                        apart.size() - 1,
                        new Stretch(new KeyRange(last.start(), stretch.range().end()), false));
            }
        }
        return apart;
    }
}
