package dev.pitwall.kernel.window;

import dev.pitwall.kernel.pipeline.Source;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.plan.node.Plan.Window;

/** A window's rows, in the morsels of its input, each of which must hold whole partitions. */
public final class WindowSource implements Source {
    private final Window window;
    private final Source input;
    private final Place place;

    public WindowSource(Window window, Source input, Place place) {
        this.window = window;
        this.input = input;
        this.place = place;
    }

    @Override
    public int open() {
        return input.open();
    }

    @Override
    public Reader newReader() {
        return new WindowReader(window, input.newReader(), place);
    }

    @Override
    public void close() {
        input.close();
    }
}
