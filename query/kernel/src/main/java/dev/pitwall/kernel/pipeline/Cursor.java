package dev.pitwall.kernel.pipeline;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.vector.Batch;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Reads a flow on the calling thread, doing only the work that the next batch needs. */
public final class Cursor implements AutoCloseable {
    private final Flow flow;
    private final Iterator<Pipeline> pipelines;
    private @Nullable Driver driver;
    private int morselCount;
    private int nextMorsel;
    private boolean finishing;

    Cursor(Flow flow, Iterator<Pipeline> pipelines) {
        this.flow = flow;
        this.pipelines = pipelines;
    }

    /** The next rows, never none, or null at the end. They are lent until the next call. */
    public @Nullable Batch next() {
        while (driver != null || openNextPipeline()) {
            Driver running = requireNonNull(driver);
            Batch batch = running.next();
            if (batch != null) {
                return batch;
            }
            if (finishing) {
                closeDriver();
            } else if (running.wantsMorsels() && nextMorsel < morselCount) {
                running.start(nextMorsel++);
            } else {
                finishing = true;
                running.finish();
            }
        }
        return null;
    }

    private boolean openNextPipeline() {
        while (pipelines.hasNext()) {
            Pipeline pipeline = pipelines.next();
            morselCount = pipeline.open();
            if (morselCount > 0) {
                driver = new Driver(pipeline);
                driver.start(0);
                nextMorsel = 1;
                finishing = false;
                return true;
            }
        }
        return false;
    }

    private void closeDriver() {
        if (driver != null) {
            driver.close();
            driver = null;
        }
    }

    @Override
    public void close() {
        try {
            closeDriver();
        } finally {
            flow.close();
        }
    }
}
