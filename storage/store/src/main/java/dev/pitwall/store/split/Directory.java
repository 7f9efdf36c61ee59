package dev.pitwall.store.split;

import static java.util.Objects.requireNonNull;

import dev.pitwall.store.data.ByteReader;
import dev.pitwall.store.data.CellReader;
import dev.pitwall.store.data.CellWriter;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Write;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Every split, at one moment. It is kept in the store itself, beneath the keys of callers, as a row for the start of each
 * split. Those rows belong to group 0.
 */
public final class Directory {
    private static final Key ROW_PREFIX = Key.of(0x00, 's');

    public static final KeyRange ROWS = KeyRange.withPrefix(ROW_PREFIX);

    /** The group of each split, by its start. */
    private final NavigableMap<Key, Integer> starts;

    /** The same, with the store's own keys, and with neighbours of one group taken together. */
    private final NavigableMap<Key, Integer> owners = new TreeMap<>();

    private Directory(NavigableMap<Key, Integer> starts) {
        this.starts = starts;
        owners.put(Key.MIN, 0);
        starts.forEach((start, group) -> {
            if (!group.equals(requireNonNull(owners.lastEntry()).getValue())) {
                owners.put(start, group);
            }
        });
    }

    /** That of a new store: one split, in group 0. */
    public static Directory initial() {
        return new Directory(new TreeMap<>(Map.of(KeyRange.ALL.start(), 0)));
    }

    public static Write startSplit(Key start, int group) {
        CellWriter cells = new CellWriter(16);
        cells.begin(0, Long.BYTES).writeLong(group);
        return Write.put(ROW_PREFIX.plus(start.bytes()), cells.build());
    }

    public static Write joinToPrevious(Key start) {
        return Write.delete(ROW_PREFIX.plus(start.bytes()));
    }

    /** The directory once these writes have been made to its rows. */
    public Directory after(List<Write> writes) {
        NavigableMap<Key, Integer> changed = new TreeMap<>(starts);
        for (Write write : writes) {
            Key start = new Key(Arrays.copyOfRange(
                    write.key().bytes(), ROW_PREFIX.length(), write.key().length()));
            CellReader group = write.cells().reader();
            if (group.next()) {
                changed.put(start, Math.toIntExact(ByteReader.longAt(group.data(), group.start())));
            } else {
                changed.remove(start);
            }
        }
        return new Directory(changed);
    }

    public List<Split> splits() {
        return cut(starts, KeyRange.ALL);
    }

    public Split splitOf(Key key) {
        Map.Entry<Key, Integer> start = requireNonNull(starts.floorEntry(key));
        return new Split(new KeyRange(start.getKey(), endOf(starts, key)), start.getValue());
    }

    /** The range, cut wherever its group changes. */
    public List<Split> byGroup(KeyRange range) {
        return owners.size() == 1 ? List.of(new Split(range, 0)) : cut(owners, range);
    }

    /** Whether every key has the same group in both. */
    public boolean placesAlike(Directory other) {
        return this == other || owners.equals(other.owners);
    }

    private static List<Split> cut(NavigableMap<Key, Integer> groups, KeyRange range) {
        List<Split> parts = new ArrayList<>();
        Key start = range.start();
        while (start.isBefore(range.end())) {
            Key end = Key.min(endOf(groups, start), range.end());
            parts.add(new Split(
                    new KeyRange(start, end),
                    requireNonNull(groups.floorEntry(start)).getValue()));
            start = end;
        }
        return parts;
    }

    private static Key endOf(NavigableMap<Key, Integer> groups, Key key) {
        return Objects.requireNonNullElse(groups.higherKey(key), Key.MAX);
    }
}
