package dev.pitwall.kernel.window;

import dev.pitwall.core.vector.Vector;

/** Computes one call over a chunk. It is given every slice, in order. */
interface Evaluator {
    /** Moves on to a slice, and returns for how many of its rows at a time there is room for the results. */
    int start(Slice slice);

    /** The results of the slice's rows from {@code from} up to, but without, {@code to}. Each is asked for once. */
    Vector results(int from, int to);
}
