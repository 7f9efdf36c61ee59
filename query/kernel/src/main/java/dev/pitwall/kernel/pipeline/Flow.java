package dev.pitwall.kernel.pipeline;

import dev.pitwall.core.error.Invariants;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.plan.node.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a plan node: those of one or more pipelines, which run one after another. It is read once. */
public final class Flow {
    private final List<Pipeline> pipelines;

    private Flow(List<Pipeline> pipelines) {
        this.pipelines = pipelines;
    }

    public static Flow from(Source source, Meter meter, Place place) {
        return new Flow(List.of(new Pipeline(source, List.of(), List.of(meter), place)));
    }

    public static Flow concat(List<Flow> flows) {
        return new Flow(flows.stream().flatMap(flow -> flow.pipelines.stream()).toList());
    }

    public Flow then(Stage stage, Meter meter) {
        return new Flow(Lists.map(pipelines, pipeline -> pipeline.then(stage, meter)));
    }

    /** The same rows, in batches that are safe to copy. The time goes on the {@code meter} of the node that copies. */
    public Flow sliced(Meter meter) {
        Meter slicing = meter.uncounted();
        return new Flow(Lists.map(pipelines, pipeline -> pipeline.then(() -> new Slicer(pipeline.place()), slicing)));
    }

    /** Reads the rows on the calling thread. */
    public Cursor cursor() {
        return new Cursor(this, pipelines.iterator());
    }

    /** The rows in one morsel. */
    public Source whole() {
        Cursor cursor = cursor();
        return new Source() {
            @Override
            public int open() {
                return 1;
            }

            @Override
            public Reader newReader() {
                return new Reader() {
                    @Override
                    public void start(int morsel) {}

                    @Override
                    public @Nullable Batch next() {
                        return cursor.next();
                    }
                };
            }

            @Override
            public void close() {
                cursor.close();
            }
        };
    }

    /** The rows in the morsels that their source makes. There must be one source, and no stage that holds rows back. */
    public Source byMorsel() {
        Invariants.check(pipelines.size() == 1, "only a single pipeline is read by morsel");
        Pipeline pipeline = pipelines.getFirst();
        return new Source() {
            @Override
            public int open() {
                return pipeline.open();
            }

            @Override
            public Reader newReader() {
                return new Driver(pipeline);
            }

            @Override
            public void close() {
                Flow.this.close();
            }
        };
    }

    /** Runs every pipeline to its end, on as many threads as it may have. The sink's time goes on {@code meter}. */
    public void drainInto(Sink sink, Meter meter) {
        int nextPart = 0;
        try {
            for (Pipeline pipeline : sliced(meter).pipelines) {
                nextPart = new PipelineRun(pipeline, sink, meter, nextPart).run();
                pipeline.source().close();
                sink.endPartsBefore(nextPart);
            }
        } finally {
            close();
        }
    }

    public void close() {
        for (Pipeline pipeline : pipelines) {
            pipeline.source().close();
            pipeline.stages().forEach(Stage::close);
        }
    }
}
