package dev.pitwall.kernel.aggregate;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.kernel.runtime.Place;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Consumer;

/** Rows that arrive a few at a time and are kept as full batches. For one thread at a time. */
final class RowBuffer {
    private final List<Type> types;
    private final Place place;
    private final Reservation memory;
    private final ArrayDeque<Batch> full = new ArrayDeque<>();
    private BatchBuilder filling;

    RowBuffer(List<Type> types, Place place) {
        this.types = types;
        this.place = place;
        this.memory = place.newReservation();
        this.filling = new BatchBuilder(types);
    }

    void append(Batch rows) {
        if (filling.rowCount() + rows.rowCount() > Batch.MAX_ROWS) {
            seal();
            filling.reserve(Batch.MAX_ROWS);
        }
        filling.append(rows);
    }

    /** Hands over each batch and lets go of it. */
    void drain(Consumer<Batch> consumer) {
        seal();
        while (!full.isEmpty()) {
            place.checkCancelled();
            Batch batch = full.remove();
            consumer.accept(batch);
            memory.grow(-batch.retainedBytes());
        }
    }

    private void seal() {
        Batch batch = filling.build();
        memory.grow(batch.retainedBytes());
        full.add(batch);
        filling = new BatchBuilder(types);
    }
}
