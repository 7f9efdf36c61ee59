package dev.pitwall.kernel.exchange;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.pipeline.Flow;
import dev.pitwall.kernel.pipeline.Meter;
import dev.pitwall.kernel.pipeline.Source;
import dev.pitwall.kernel.runtime.Cancellation;
import dev.pitwall.kernel.runtime.Place;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Runs a parallel fragment in the background, and gives its rows to one thread as they come. */
public final class GatherSource implements Source {
    private final Flow producer;
    private final Cancellation producerCancellation;
    private final Place place;
    private final Meter meter;
    private final GatherQueue queue;
    private @Nullable CompletableFuture<Void> running;

    /** @param producerCancellation what stops the producer and nothing else */
    public GatherSource(Flow producer, Cancellation producerCancellation, Place place, Meter meter) {
        this.producer = producer;
        this.producerCancellation = producerCancellation;
        this.place = place;
        this.meter = meter;
        this.queue = new GatherQueue(place);
    }

    @Override
    public int open() {
        // Writers mostly wait, which is no work of the exchange's, so their time goes on no meter.
        Meter untimed = new Meter(place, false);
        running = place.context().workers().start(() -> {
            try {
                producer.drainInto(queue, untimed);
                queue.finish(null);
            } catch (RuntimeException | Error e) {
                queue.finish(e);
            }
        });
        return 1;
    }

    @Override
    public Reader newReader() {
        return new Reader() {
            @Override
            public void start(int morsel) {}

            @Override
            public @Nullable Batch next() {
                return queue.take();
            }
        };
    }

    /** Returns only when the producer has stopped, so that its memory and files are free by then. */
    @Override
    public void close() {
        producerCancellation.abandon();
        queue.close();
        if (running != null) {
            running.join();
        }
        meter.close();
    }
}
