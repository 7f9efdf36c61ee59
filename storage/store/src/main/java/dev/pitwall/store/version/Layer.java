package dev.pitwall.store.version;

import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The edits of some batches, by key. One thread at a time adds to it, and readers see it as of a batch's number. */
final class Layer {
    private final List<NavigableMap<Key, Stack>> families = Stream.of(Family.values())
            .<NavigableMap<Key, Stack>>map(_ -> new ConcurrentSkipListMap<>())
            .toList();

    /** The edits of one key, newest first. */
    private record Stack(
            long batch, Edit.OfKey edit, @Nullable Stack older) {}

    void add(long batch, Edit.OfKey edit) {
        keysOf(edit.family())
                .merge(edit.key(), new Stack(batch, edit, null), (older, _) -> new Stack(batch, edit, older));
    }

    Edit.@Nullable OfKey find(Family family, Key key, long batch) {
        return asOf(batch, keysOf(family).get(key));
    }

    RangeIterator over(RangeIterator beneath, Family family, KeyRange range, Direction direction, long batch) {
        if (range.isEmpty() || keysOf(family).isEmpty()) {
            return beneath;
        }
        NavigableMap<Key, Stack> within = keysOf(family).subMap(range.start(), true, range.end(), false);
        Iterator<Stack> stacks = (direction == Direction.FORWARD ? within : within.descendingMap())
                .values()
                .iterator();
        Edit.OfKey first = next(stacks, batch);
        return first == null ? beneath : new EditedRange(beneath, first, () -> next(stacks, batch), direction);
    }

    /** The last edit of each key, in order, which is how RocksDB takes them fastest. */
    List<Edit> newest() {
        List<Edit> edits = new ArrayList<>();
        families.forEach(keys -> keys.values().forEach(stack -> edits.add(stack.edit())));
        return edits;
    }

    private NavigableMap<Key, Stack> keysOf(Family family) {
        return families.get(family.ordinal());
    }

    private static Edit.@Nullable OfKey next(Iterator<Stack> stacks, long batch) {
        Edit.OfKey edit = null;
        while (edit == null && stacks.hasNext()) {
            edit = asOf(batch, stacks.next());
        }
        return edit;
    }

    private static Edit.@Nullable OfKey asOf(long batch, @Nullable Stack newest) {
        Stack stack = newest;
        while (stack != null && stack.batch() > batch) {
            stack = stack.older();
        }
        return stack == null ? null : stack.edit();
    }
}
