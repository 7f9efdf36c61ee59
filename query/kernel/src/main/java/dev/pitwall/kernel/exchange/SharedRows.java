package dev.pitwall.kernel.exchange;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.pipeline.Flow;
import dev.pitwall.kernel.pipeline.Meter;
import dev.pitwall.kernel.pipeline.RowCollector;
import dev.pitwall.kernel.pipeline.Source;
import dev.pitwall.kernel.runtime.Place;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The rows of a fragment that several others read. The first reader computes them, and the last frees them. */
public final class SharedRows {
    private final Flow producer;
    private final Place place;
    private final Meter meter;
    private final Set<Source> readers = ConcurrentHashMap.newKeySet();
    private volatile @Nullable List<Batch> batches;
    private @Nullable SqlException failure;

    public SharedRows(Flow producer, Place place, Meter meter) {
        this.producer = producer;
        this.place = place;
        this.meter = meter;
    }

    /** All sources are made before any is opened. */
    public Source newSource() {
        Source source = new SharedSource();
        readers.add(source);
        return source;
    }

    private synchronized List<Batch> compute() {
        if (batches == null && failure == null) {
            try {
                RowCollector collector = new RowCollector(place);
                producer.drainInto(collector, meter);
                batches = collector.batches();
            } catch (RuntimeException | Error e) {
                failure = SqlException.from(e);
            }
        }
        if (failure != null) {
            throw failure;
        }
        return requireNonNull(batches);
    }

    private final class SharedSource implements Source {
        @Override
        public int open() {
            return compute().size();
        }

        @Override
        public Reader newReader() {
            return new Reader() {
                private @Nullable Batch pending;

                @Override
                public void start(int morsel) {
                    pending = requireNonNull(batches).get(morsel);
                }

                @Override
                public @Nullable Batch next() {
                    Batch batch = pending;
                    pending = null;
                    return batch;
                }
            };
        }

        @Override
        public void close() {
            if (readers.remove(this) && readers.isEmpty()) {
                batches = null;
                meter.close();
            }
        }
    }
}
