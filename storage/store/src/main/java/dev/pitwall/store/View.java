package dev.pitwall.store;

import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import org.jspecify.annotations.Nullable;

/** The rows as a snapshot or a transaction sees them. Many threads may read at once. */
public sealed interface View permits Snapshot, Transaction {
    /** The row, or null if it is not there. */
    @Nullable
    Cells read(Key key, Access access);

    /** Every row in the range, those of other tables that are interleaved with it too. */
    Cursor scan(KeyRange range, Direction direction, Access access);
}
