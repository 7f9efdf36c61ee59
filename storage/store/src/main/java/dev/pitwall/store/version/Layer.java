package dev.pitwall.store.version;

import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The edits of some batches, by key. One thread at a time adds to it, and readers see it as of a batch's number. */
final class Layer {
    private final List<NavigableMap<Key, Stack>> families = Stream.of(Family.values())
            .<NavigableMap<Key, Stack>>map(_ -> new ConcurrentSkipListMap<>())
            .toList();

    /** The edits of one key, newest first. */
    private record Stack(long batch, Edit edit, @Nullable Stack older) {}

    void add(long batch, Edit edit) {
        keysOf(edit.family())
                .merge(edit.key(), new Stack(batch, edit, null), (older, _) -> new Stack(batch, edit, older));
    }

    @Nullable
    Edit find(Family family, Key key, long batch) {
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
        Edit first = next(stacks, batch);
        return first == null ? beneath : new EditedRange(beneath, first, () -> next(stacks, batch), direction);
    }

    /** The last edit of each key, in order, which is how RocksDB takes them fastest. */
    List<Edit> inOrder(long batch) {
        return families.stream()
                .flatMap(keys -> keys.values().stream())
                .map(stack -> asOf(batch, stack))
                .filter(Objects::nonNull)
                .toList();
    }

    private NavigableMap<Key, Stack> keysOf(Family family) {
        return families.get(family.ordinal());
    }

    private static @Nullable Edit next(Iterator<Stack> stacks, long batch) {
        Edit edit = null;
        while (edit == null && stacks.hasNext()) {
            edit = asOf(batch, stacks.next());
        }
        return edit;
    }

    private static @Nullable Edit asOf(long batch, @Nullable Stack newest) {
        Stack stack = newest;
        while (stack != null && stack.batch() > batch) {
            stack = stack.older();
        }
        return stack == null ? null : stack.edit();
    }
}
