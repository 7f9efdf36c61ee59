package dev.pitwall.kernel.window;

import dev.pitwall.core.vector.Vector;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A call that has a frame. Neighbouring rows with the same frame share one result. */
final class FramedCall implements Evaluator {
    private final Function<Slice, Ranges> framesOfSlice;
    private final FrameFunction function;
    private Ranges frames = new Ranges(0);
    private Ranges lastFrames = new Ranges(0);
    private @Nullable Vector lastResults;

    FramedCall(Function<Slice, Ranges> framesOfSlice, FrameFunction function) {
        this.framesOfSlice = framesOfSlice;
        this.function = function;
    }

    @Override
    public int start(Slice slice) {
        frames = framesOfSlice.apply(slice);
        return function.prepare(frames);
    }

    @Override
    public Vector results(int from, int to) {
        Ranges distinct = new Ranges(to - from);
        int[] ids = new int[to - from];
        for (int i = 0; i < ids.length; i++) {
            ids[i] = distinct.addUnlessRepeated(frames.starts[from + i], frames.ends[from + i]);
        }
        if (lastResults == null || !distinct.sameAs(lastFrames)) {
            lastResults = function.over(distinct);
            lastFrames = distinct;
        }
        return distinct.count() == ids.length ? lastResults : lastResults.select(ids, ids.length);
    }
}
