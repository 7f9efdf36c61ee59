package dev.pitwall.kernel.operator;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.expression.Projector;
import dev.pitwall.kernel.pipeline.Operator;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each batch once for each of several projections. */
public final class ExpandOperator implements Operator {
    private final List<Projector> variants;
    private int nextVariant;

    public ExpandOperator(Plan.Expand node, Place place) {
        Schema schema = new Schema(node.input().outputs());
        variants = Lists.map(node.variants(), variant -> new Projector(variant, schema, place));
    }

    @Override
    public void accept(Batch batch) {
        variants.forEach(variant -> variant.accept(batch));
        nextVariant = 0;
    }

    @Override
    public @Nullable Batch next() {
        for (; nextVariant < variants.size(); nextVariant++) {
            Batch output = variants.get(nextVariant).next();
            if (output != null) {
                return output;
            }
        }
        return null;
    }
}
