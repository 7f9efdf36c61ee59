package dev.pitwall.kernel.recursion;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.pipeline.Source;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows that one round added, for the next to read. */
public final class Round {
    private final List<Batch> batches = new ArrayList<>();
    private final Reservation memory;

    Round(Reservation memory) {
        this.memory = memory;
    }

    void add(Batch rows) {
        batches.add(rows.copy());
        memory.grow(batches.getLast().retainedBytes());
    }

    boolean isEmpty() {
        return batches.isEmpty();
    }

    void clear() {
        batches.clear();
        memory.close();
    }

    public Source newSource() {
        return new Source() {
            @Override
            public int open() {
                return 1;
            }

            @Override
            public Reader newReader() {
                Iterator<Batch> unread = batches.iterator();
                return new Reader() {
                    @Override
                    public void start(int morsel) {}

                    @Override
                    public @Nullable Batch next() {
                        return unread.hasNext() ? unread.next() : null;
                    }
                };
            }
        };
    }
}
