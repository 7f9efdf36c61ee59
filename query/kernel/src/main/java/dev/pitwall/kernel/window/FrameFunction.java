package dev.pitwall.kernel.window;

import dev.pitwall.core.vector.Vector;

/** A function of the rows in a frame. */
interface FrameFunction {
    /** One result for each frame. */
    Vector over(Ranges frames);
}
