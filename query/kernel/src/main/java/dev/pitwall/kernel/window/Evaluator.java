package dev.pitwall.kernel.window;

import dev.pitwall.core.vector.Vector;

/** Computes one call over a chunk. It is given every slice, in order. */
interface Evaluator {
    Vector evaluate(Slice slice);
}
