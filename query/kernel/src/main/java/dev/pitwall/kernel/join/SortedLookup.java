package dev.pitwall.kernel.join;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.kernel.pipeline.Cursor;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.kernel.runtime.Scratch;
import dev.pitwall.plan.node.JoinKey;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan.MergeJoin;
import dev.pitwall.source.Lookup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds keys in a sorted stream of rows. The keys must come in the same order, also from one batch to the next. It holds the
 * rows of the batch that it gives, and all those of the last key, which may come again.
 */
final class SortedLookup implements Lookup {
    private final Cursor stream;
    private final int[] keyPositions;
    private final List<Boolean> descending;
    private final List<Type> types;
    private final boolean firstOnly;
    private final Place place;
    private final Reservation memory;

    private @Nullable Batch rows = new Batch(List.of(), 0);
    private int row;

    /** Rows of the stream's batch that count as held, and are copied when it ends. */
    private int[] picked = {};

    private int pickedCount;
    private BatchBuilder held;
    private long heldBytes;
    private long batchBytes;
    private Batch given = new Batch(List.of(), 0);

    /** The last key that was sought, whose rows are the held ones from {@link #groupStart} on. */
    private @Nullable Object @Nullable [] groupKey;

    private int groupStart;

    private Batch keys = new Batch(List.of(), 0);
    private int keyRow;

    /** How many of the group's rows the present key has been given, or -1 if it has yet to be sought. */
    private int groupGiven;

    private final int[] keyRows = new int[Batch.MAX_ROWS];
    private final int[] heldRows = new int[Batch.MAX_ROWS];

    SortedLookup(MergeJoin join, Cursor stream, boolean firstOnly, Place place) {
        Schema schema = new Schema(join.right().outputs());
        this.stream = stream;
        this.keyPositions = schema.positionsOf(Lists.map(join.keys(), JoinKey::right));
        this.descending = join.descending();
        this.types = schema.types();
        this.firstOnly = firstOnly;
        this.place = place;
        this.memory = place.newReservation();
        this.held = new BatchBuilder(types);
    }

    @Override
    public void open(Batch batch) {
        keys = batch;
        keyRow = 0;
        groupGiven = -1;
    }

    @Override
    public int nextBatch() {
        keepOnlyGroup();
        int count = 0;
        while (keyRow < keys.rowCount() && count < Batch.MAX_ROWS && !(count > 0 && holdsEnough())) {
            if (groupGiven < 0) {
                seek();
                groupGiven = 0;
            }
            int groupSize = heldCount() - groupStart;
            for (; groupGiven < groupSize && count < Batch.MAX_ROWS; count++) {
                keyRows[count] = keyRow;
                heldRows[count] = groupStart + groupGiven++;
            }
            if (groupGiven == groupSize) {
                keyRow++;
                groupGiven = -1;
            }
        }
        copyPicked();
        given = held.build();
        return count;
    }

    @Override
    public int[] keyRows() {
        return keyRows;
    }

    @Override
    public Vector read(int column, int[] wanted, int count) {
        return given.column(column).select(Rows.gather(heldRows, wanted, count), count);
    }

    @Override
    public void close() {
        memory.close();
        stream.close();
    }

    private int heldCount() {
        return held.rowCount() + pickedCount;
    }

    private boolean holdsEnough() {
        return groupStart > 0 && heldBytes > batchBytes;
    }

    /** Makes the group that of the present key. */
    private void seek() {
        if (groupKey != null && compare(keys, Rows.identity(keyPositions.length), keyRow, groupKey) == 0) {
            return;
        }
        @Nullable Object[] key = new Object[keyPositions.length];
        for (int i = 0; i < key.length; i++) {
            key[i] = Values.copy(keys.column(i).get(keyRow));
        }
        groupKey = key;
        groupStart = heldCount();
        for (Batch batch = rowsLeft(); batch != null; row++, batch = rowsLeft()) {
            int order = compare(batch, keyPositions, row, key);
            if (order > 0) {
                break;
            }
            if (order == 0 && !(firstOnly && heldCount() > groupStart)) {
                picked[pickedCount++] = row;
            }
        }
    }

    /** The stream's batch, with {@link #row} within it, or null at its end. */
    private @Nullable Batch rowsLeft() {
        if (rows != null && row == rows.rowCount()) {
            copyPicked();
            rows = stream.next();
            row = 0;
            picked = Scratch.ints(picked, rows == null ? 0 : rows.rowCount());
        }
        return rows;
    }

    private int compare(Batch batch, int[] positions, int at, @Nullable Object[] key) {
        for (int i = 0; i < key.length; i++) {
            int order = Values.compare(batch.column(positions[i]).get(at), key[i]);
            if (order != 0) {
                return descending.get(i) ? -order : order;
            }
        }
        return 0;
    }

    private void copyPicked() {
        if (pickedCount > 0) {
            held.append(requireNonNull(rows).select(picked, pickedCount));
            pickedCount = 0;
            account();
        }
    }

    private void keepOnlyGroup() {
        if (groupStart > 0) {
            Batch group = given.slice(groupStart, given.rowCount());
            held = new BatchBuilder(types);
            held.append(group);
            groupStart = 0;
            account();
        }
    }

    private void account() {
        heldBytes = held.build().retainedBytes();
        batchBytes = place.batchBytes();
        memory.resize(heldBytes);
    }
}
