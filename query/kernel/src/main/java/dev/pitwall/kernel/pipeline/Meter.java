package dev.pitwall.kernel.pipeline;

import dev.pitwall.core.memory.ByteSizes;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.runtime.Place;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one plan node has done, over all threads. */
public final class Meter {
    private final Place place;
    private final boolean timed;
    private final LongAdder rows = new LongAdder();
    private final LongAdder nanos;
    private final LongAdder rowsRead = new LongAdder();

    public Meter(Place place, boolean timed) {
        this(place, timed, new LongAdder());
    }

    private Meter(Place place, boolean timed, LongAdder nanos) {
        this.place = place;
        this.timed = timed;
        this.nanos = nanos;
    }

    /** A meter for a step within the node: its time is the node's, but its rows are not the node's output. */
    public Meter uncounted() {
        return new Meter(place, timed, nanos);
    }

    /** The time to pass to {@link #stop}. */
    public long start() {
        return timed ? System.nanoTime() : 0;
    }

    public void stop(long startNanos, @Nullable Batch output) {
        if (timed) {
            nanos.add(System.nanoTime() - startNanos);
            rows.add(output == null ? 0 : output.rowCount());
        }
    }

    /** Counts work that is neither an operator's nor a sink's, such as building a hash table. */
    public <T> T time(Supplier<T> work) {
        long started = start();
        T result = work.get();
        stop(started, null);
        return result;
    }

    /** Counts rows that a scan took from its table, before any filter. */
    public void countRead(int count) {
        rowsRead.add(count);
    }

    public void close() {
        place.memory().close();
    }

    @Override
    public String toString() {
        long spilled = place.context().spill().writtenBytes();
        return String.format(Locale.ROOT, "%,d rows", rows.sum())
                + (rowsRead.sum() > rows.sum() ? String.format(Locale.ROOT, " of %,d read", rowsRead.sum()) : "")
                + String.format(Locale.ROOT, ", %.1f ms, ", nanos.sum() / 1e6)
                + ByteSizes.format(place.memory().peakBytes())
                + (spilled > 0 ? ", " + ByteSizes.format(spilled) + " spilled" : "");
    }
}
