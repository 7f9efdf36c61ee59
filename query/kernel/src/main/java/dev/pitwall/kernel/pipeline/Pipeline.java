package dev.pitwall.kernel.pipeline;

import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.plan.node.Lists;
import java.util.List;

/**
 * A source and the stages that its rows stream through.
 *
 * @param meters the source's, and then each stage's
 * @param place where the source runs, which decides how many threads the pipeline has
 */
record Pipeline(Source source, List<Stage> stages, List<Meter> meters, Place place) {
    Pipeline then(Stage stage, Meter meter) {
        return new Pipeline(source, Lists.concat(stages, List.of(stage)), Lists.concat(meters, List.of(meter)), place);
    }

    /**
     * Prepares the stages, last first, so that a join's filter is ready for everything beneath it, and then opens the
     * source. Returns its number of morsels.
     */
    int open() {
        for (Stage stage : stages.reversed()) {
            if (!stage.prepare()) {
                return 0;
            }
        }
        return source.open();
    }
}
