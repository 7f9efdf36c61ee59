package dev.pitwall.functions.utility;

import dev.pitwall.core.value.Bytes;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.aggregate.DistinctSketch;
import org.jspecify.annotations.Nullable;

/** Reads the sketches that aggregates make. */
public final class Sketches {
    private Sketches() {}

    @SqlFunction(value = "HLL_COUNT.EXTRACT", doc = "About how many distinct values a sketch holds; 0 for NULL.")
    public static long extract(@Nullable Bytes sketch) {
        return sketch == null ? 0 : DistinctSketch.read(sketch).estimate();
    }
}
