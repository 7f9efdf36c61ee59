package dev.pitwall.tables.rules;

import static java.util.Objects.requireNonNull;

import dev.pitwall.store.Access;
import dev.pitwall.store.Cursor;
import dev.pitwall.store.View;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Columns;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.tables.format.CommitTimestamps;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.transaction.Reading;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The entries of an index that begin with some values. It holds none of the values themselves.
 *
 * @param isWholeKey whether the prefix is a key, so that there is at most one
 * @param isPending whether the prefix holds the commit timestamp, so that only a transaction's own writes can match
 */
public record Probe(TableLayout table, IndexLayout index, Key prefix, boolean isWholeKey, boolean isPending) {
    public static Probe of(TableLayout table, IndexLayout index, List<? extends @Nullable Object> values) {
        return new Probe(
                table,
                index,
                index.prefix(values),
                values.size() == index.parts().size(),
                values.contains(CommitTimestamps.PENDING));
    }

    /** The entries with which a row's own would collide in a primary or unique index. */
    public static Probe ofUniqueKey(TableLayout table, IndexLayout index, @Nullable Object[] row) {
        return of(table, index, index.uniqueValues(row));
    }

    /** The first entry as a row, or null if there is none. The answer holds until the commit. */
    public @Nullable Object @Nullable [] first(Reading reading) {
        List<@Nullable Object[]> found = read(reading, Columns.NONE, Columns.NONE, 1);
        return found.isEmpty() ? null : found.getFirst();
    }

    /**
     * Up to {@code limit} entries, as rows. What they are holds until the commit, at any isolation level.
     *
     * @param reads the {@link Columns} that are relied on
     * @param writes those to hold alone
     */
    public List<@Nullable Object[]> read(Reading reading, long reads, long writes, int limit) {
        View view = reading.viewOf(table);
        Access access = access(reads, writes);
        if (isWholeKey) {
            Cells cells = view.read(prefix, access);
            return cells == null ? List.of() : Collections.singletonList(requireNonNull(index.decode(prefix, cells)));
        }
        List<@Nullable Object[]> found = new ArrayList<>(2);
        Cursor entries = view.scan(KeyRange.withPrefix(prefix), Direction.FORWARD, access);
        for (@Nullable Object[] row; found.size() < limit && (row = index.nextRow(entries)) != null; ) {
            found.add(row);
        }
        return found;
    }

    /** A pending key is not locked: it is like no other transaction's, and a lock would make all their writers queue. */
    public Access access(long reads, long writes) {
        return isPending ? Access.UNLOCKED : Access.reading(index.id(), reads).toWrite(writes);
    }
}
