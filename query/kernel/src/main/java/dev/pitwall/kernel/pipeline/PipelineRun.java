package dev.pitwall.kernel.pipeline;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.runtime.FirstFailure;
import java.util.concurrent.atomic.AtomicInteger;

/** Runs one pipeline into a sink. Each morsel is a part, and after them comes a part for what each thread held back. */
final class PipelineRun {
    private final Pipeline pipeline;
    private final Sink sink;
    private final Meter sinkMeter;
    private final int firstPart;
    private final AtomicInteger nextMorsel = new AtomicInteger();
    private final FirstFailure failure = new FirstFailure();

    PipelineRun(Pipeline pipeline, Sink sink, Meter sinkMeter, int firstPart) {
        this.pipeline = pipeline;
        this.sink = sink;
        this.sinkMeter = sinkMeter;
        this.firstPart = firstPart;
    }

    /** Returns the number after its last part. */
    int run() {
        int morselCount = pipeline.open();
        int threads = Math.min(morselCount, pipeline.place().threads());
        AtomicInteger nextLastPart = new AtomicInteger(firstPart + morselCount);
        pipeline.place().forEach(threads, _ -> drive(morselCount, nextLastPart));
        failure.rethrow();
        return nextLastPart.get();
    }

    private void drive(int morselCount, AtomicInteger nextLastPart) {
        int part = firstPart;
        try (Driver driver = new Driver(pipeline)) {
            Sink.Writer writer = sink.newWriter();
            while (driver.wantsMorsels() && !failure.happened()) {
                int morsel = nextMorsel.getAndIncrement();
                if (morsel >= morselCount) {
                    break;
                }
                part = firstPart + morsel;
                driver.start(morsel);
                copyPart(driver, writer, part);
            }
            if (!failure.happened()) {
                part = nextLastPart.getAndIncrement();
                driver.finish();
                copyPart(driver, writer, part);
            }
        } catch (RuntimeException | Error e) {
            failure.record(part, e);
            sink.fail(part, e);
        }
    }

    /** Parts before a failed one go on, so that the error reported is the first in the data, whatever the timing. */
    private void copyPart(Driver driver, Sink.Writer writer, int part) {
        for (Batch batch = driver.next(); batch != null; batch = driver.next()) {
            if (failure.happenedBefore(part)) {
                return;
            }
            long started = sinkMeter.start();
            writer.write(part, batch);
            sinkMeter.stop(started, null);
        }
        writer.endPart(part);
    }
}
