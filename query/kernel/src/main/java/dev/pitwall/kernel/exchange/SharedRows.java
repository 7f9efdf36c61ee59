package dev.pitwall.kernel.exchange;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.pipeline.Flow;
import dev.pitwall.kernel.pipeline.Meter;
import dev.pitwall.kernel.pipeline.Sink;
import dev.pitwall.kernel.pipeline.Source;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.spill.Page;
import dev.pitwall.kernel.spill.PageStore;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The rows of a fragment that several others read. The first reader computes them, and the last frees them. */
public final class SharedRows {
    private final Flow producer;
    private final Meter meter;
    private final Set<Source> readers = ConcurrentHashMap.newKeySet();
    private final PageStore store;
    private volatile @Nullable List<Page> pages;
    private @Nullable SqlException failure;

    public SharedRows(Flow producer, List<Type> types, Place place, Meter meter) {
        this.producer = producer;
        this.meter = meter;
        this.store = new PageStore(types, place);
    }

    /** All sources are made before any is opened. */
    public Source newSource() {
        Source source = new SharedSource();
        readers.add(source);
        return source;
    }

    private synchronized List<Page> compute() {
        if (pages == null && failure == null) {
            try {
                pages = collect();
            } catch (RuntimeException | Error e) {
                failure = SqlException.from(e);
            }
        }
        if (failure != null) {
            throw failure;
        }
        return requireNonNull(pages);
    }

    private List<Page> collect() {
        Map<Integer, List<Page>> parts = Collections.synchronizedMap(new TreeMap<>());
        Sink.Writer writer = (part, batch) ->
                parts.computeIfAbsent(part, _ -> new ArrayList<>()).add(store.keepIfRoom(batch));
        producer.drainInto(() -> writer, meter);
        return parts.values().stream().flatMap(List::stream).toList();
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
                    pending = requireNonNull(pages).get(morsel).read();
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
                pages = null;
                store.close();
                meter.close();
            }
        }
    }
}
