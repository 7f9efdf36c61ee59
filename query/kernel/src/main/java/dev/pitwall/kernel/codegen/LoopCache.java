package dev.pitwall.kernel.codegen;

import java.util.LinkedHashMap;

/** The loops generated in this JVM. The least recently used go, and their classes with them. */
final class LoopCache {
    private static final int MAX_LOOPS = 4096;
    private static final LinkedHashMap<Shape, LoopGenerator.Generated> LOOPS = new LinkedHashMap<>(16, 0.75f, true);

    private LoopCache() {}

    /** The threads of one query want the same loop at the same moment, so all wait while one makes it. */
    static synchronized LoopGenerator.Generated loopFor(Shape shape) {
        LoopGenerator.Generated loop = LOOPS.computeIfAbsent(shape, LoopGenerator::generate);
        if (LOOPS.size() > MAX_LOOPS) {
            LOOPS.pollFirstEntry();
        }
        return loop;
    }
}
