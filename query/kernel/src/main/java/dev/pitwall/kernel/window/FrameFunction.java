package dev.pitwall.kernel.window;

import dev.pitwall.core.vector.Vector;

/** A function of the rows in a frame. */
interface FrameFunction {
    /** Makes room for work on the frames, and returns how many of them to take at a time. */
    default int prepare(Ranges frames) {
        return frames.count();
    }

    /** One result for each frame, of which none is the same as the one before. */
    Vector over(Ranges frames);
}
