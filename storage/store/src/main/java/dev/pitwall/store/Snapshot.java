package dev.pitwall.store;

import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rows as of one timestamp. It takes no locks and holds nothing, and fails once its versions are collected. */
public final class Snapshot implements View {
    private final Node node;
    private final long timestamp;

    Snapshot(Node node, long timestamp) {
        this.node = node;
        this.timestamp = timestamp;
    }

    public long timestamp() {
        return timestamp;
    }

    /** Returns once every commit to the range, at or below this timestamp, is applied and published. */
    public void settle(KeyRange range) {
        node.inEachGroup(range, (group, part) -> group.timeline().settle(part, timestamp));
    }

    public @Nullable Cells read(Key key) {
        settle(KeyRange.of(key));
        return node.versions().read(key, timestamp);
    }

    public Cursor scan(KeyRange range, Direction direction) {
        return new Cursor(range, direction, pages(range, direction));
    }

    @Override
    public @Nullable Cells read(Key key, Access access) {
        return read(key);
    }

    @Override
    public Cursor scan(KeyRange range, Direction direction, Access access) {
        return scan(range, direction);
    }

    /** Gives each key in the range once for each commit that changed it since an earlier timestamp, oldest first. */
    public void forEachChangeSince(long earlier, KeyRange range, Consumer<Key> action) {
        settle(range);
        node.versions().forEachChange(range, earlier, timestamp, action);
    }

    Cursor.Pages pages(KeyRange range, Direction direction) {
        settle(range);
        return (rest, limit) -> node.versions().scan(rest, direction, timestamp, limit);
    }
}
