package dev.pitwall.kernel.operator;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.kernel.expression.LazyBatch;
import dev.pitwall.kernel.expression.Projector;
import dev.pitwall.kernel.expression.RowFilter;
import dev.pitwall.kernel.pipeline.Operator;
import dev.pitwall.kernel.pipeline.Stage;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;

/** The stages that need no class of their own. */
public final class Stages {
    private Stages() {}

    public static Stage filter(Plan.Filter node, Place place) {
        Schema schema = new Schema(node.outputs());
        return () -> {
            RowFilter filter = new RowFilter(node.condition(), schema, place);
            return Operator.mapping(input -> {
                LazyBatch rows = LazyBatch.of(input);
                filter.apply(rows);
                return rows.count() == input.rowCount() ? input : input.select(rows.rows(), rows.count());
            });
        };
    }

    public static Stage project(Plan.Project node, Place place) {
        Schema schema = new Schema(node.input().outputs());
        List<Expression> values = Lists.map(node.assignments(), Assignment::value);
        return () -> new Projector(values, schema, place);
    }

    /** Picks {@code wanted} from batches that have the columns {@code available}. */
    public static Stage pick(List<Column> available, List<Column> wanted) {
        int[] positions = new Schema(available).positionsOf(wanted);
        return () -> Operator.mapping(input -> input.project(positions));
    }

    public static Stage rowId() {
        AtomicLong nextId = new AtomicLong();
        return () -> Operator.mapping(input -> {
            int count = input.rowCount();
            long first = nextId.getAndAdd(count);
            Vector ids = new LongVector(
                    ScalarType.INT64, LongStream.range(first, first + count).toArray(), null, count);
            return new Batch(Lists.concat(input.columns(), List.of(ids)), count);
        });
    }
}
