package dev.pitwall.store.version;

import static java.util.Objects.requireNonNull;

import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rocksdb.RocksDBException;

/** A range with newer edits laid over it. */
final class EditedRange implements RangeIterator {
    private final RangeIterator beneath;
    private final Supplier<@Nullable Edit> edits;
    private final Direction direction;
    private @Nullable Edit edit;
    private @Nullable Key keyBeneath;
    private boolean started;
    private boolean isAtEdit;

    /** @param edits gives them in the order of the scan, and then null */
    EditedRange(RangeIterator beneath, Edit first, Supplier<@Nullable Edit> edits, Direction direction) {
        this.beneath = beneath;
        this.edit = first;
        this.edits = edits;
        this.direction = direction;
    }

    @Override
    public @Nullable Key key() throws RocksDBException {
        if (!started) {
            keyBeneath = beneath.key();
            started = true;
        }
        while (edit != null && (keyBeneath == null || !direction.meetsFirst(keyBeneath, edit.key()))) {
            if (edit.value() != null) {
                isAtEdit = true;
                return edit.key();
            }
            passEdit();
        }
        isAtEdit = false;
        return keyBeneath;
    }

    @Override
    public byte[] value() {
        return isAtEdit ? requireNonNull(requireNonNull(edit).value()) : beneath.value();
    }

    @Override
    public @Nullable Key next() throws RocksDBException {
        if (isAtEdit) {
            passEdit();
        } else {
            keyBeneath = beneath.next();
        }
        return key();
    }

    @Override
    public void close() {
        beneath.close();
    }

    private void passEdit() throws RocksDBException {
        if (requireNonNull(edit).key().equals(keyBeneath)) {
            keyBeneath = beneath.next();
        }
        edit = edits.get();
    }
}
