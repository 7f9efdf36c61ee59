package dev.pitwall.kernel.join;

import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.kernel.spill.Page;
import dev.pitwall.plan.node.JoinKey;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan.HashJoin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is known of the keys of a join's right side before it has a table: enough to size one, and to filter by. */
final class RightKeys {
    private final List<JoinKey> keys;
    private final int[] positions;
    private final @Nullable KeyRange[] ranges;

    RightKeys(HashJoin join) {
        keys = join.keys();
        positions = new Schema(join.right().outputs()).positionsOf(Lists.map(keys, JoinKey::right));
        ranges = new KeyRange[positions.length];
    }

    int[] positions() {
        return positions;
    }

    /** Takes note of some right rows. Safe for many threads. */
    void add(Batch rows) {
        for (int i = 0; i < positions.length; i++) {
            Vector key = rows.column(positions[i]);
            if (!keys.get(i).nullsMatch() && ScalarType.isIntegral(key.type())) {
                widen(i, KeyRange.of(key.flatten()));
            }
        }
    }

    private synchronized void widen(int key, @Nullable KeyRange more) {
        KeyRange known = ranges[key];
        if (more != null) {
            ranges[key] = known == null
                    ? more
                    : new KeyRange(Math.min(known.min(), more.min()), Math.max(known.max(), more.max()));
        }
    }

    /** At most about what a table of some of the rows takes, with its index. */
    long tableBytes(long rowCount, long rowBytes) {
        long linked = rowBytes + JoinTable.LINK_BYTES_PER_ROW * rowCount;
        if (keys.isEmpty()) {
            return linked;
        }
        KeyRange range = keys.size() == 1 ? ranges[0] : null;
        if (range != null && KeyBitmap.isSmallerThanHashing(range, rowCount)) {
            return linked + KeyBitmap.bytesFor(range);
        }
        boolean narrow = keys.stream().allMatch(key -> key.right().type().layout() == Layout.LONG);
        long keyBytes = narrow ? Long.BYTES * rowCount * keys.size() : rowBytes;
        return linked + HashedIndex.BYTES_PER_ROW * rowCount + 2 * keyBytes;
    }

    long tableBytes(List<Page> pages) {
        return tableBytes(Page.rowCount(pages), Page.bytes(pages));
    }

    /** Publishes the filters that scans want, as far as they fit in {@code maxBytes} each, by reading the rows again. */
    void publishFilters(List<Page> pages, long maxBytes, JoinFilters filters, Place place) {
        long rowCount = Page.rowCount(pages);
        for (int i = 0; i < positions.length; i++) {
            JoinKey key = keys.get(i);
            if (key.filterId() == JoinKey.NO_FILTER) {
                continue;
            }
            int[] position = {positions[i]};
            Iterable<Batch> values = () -> pages.stream()
                    .map(page -> {
                        place.checkCancelled();
                        return page.read().project(position);
                    })
                    .iterator();
            KeyRange range = ranges[i];
            KeyBitmap bitmap = range == null ? null : KeyBitmap.of(values, rowCount, range, maxBytes, place);
            filters.publish(
                    key.filterId(),
                    JoinFilter.of(key.right().type(), values, rowCount, range, bitmap, maxBytes, place));
        }
    }
}
