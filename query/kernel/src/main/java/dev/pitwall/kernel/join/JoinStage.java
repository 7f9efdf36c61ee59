package dev.pitwall.kernel.join;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.kernel.pipeline.Flow;
import dev.pitwall.kernel.pipeline.Meter;
import dev.pitwall.kernel.pipeline.Operator;
import dev.pitwall.kernel.pipeline.Source;
import dev.pitwall.kernel.pipeline.Stage;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.plan.expression.Interpreter;
import dev.pitwall.plan.node.Plan.HashJoin;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a join's table before its left side is read, and gives each thread an operator that probes it. */
public final class JoinStage implements Stage {
    private final HashJoin join;
    private final Flow right;
    private final JoinFilters filters;
    private final Place place;
    private final Meter meter;
    private @Nullable RightSide rightSide;
    private @Nullable JoinTable table;
    /** An error in the right side's data, which counts only if some left row needs that side. */
    private @Nullable SqlException rightFailure;

    private JoinStage(HashJoin join, Flow right, JoinFilters filters, Place place, Meter meter) {
        this.join = join;
        this.right = right;
        this.filters = filters;
        this.place = place;
        this.meter = meter;
    }

    /**
     * The join's rows: those that the left rows give, then the right rows that only the end can tell, and then the rows
     * of the partitions that were spilled.
     */
    public static Flow flow(HashJoin join, Flow left, Flow right, JoinFilters filters, Place place, Meter meter) {
        JoinStage stage = new JoinStage(join, right, filters, place, meter);
        List<Flow> flows = new ArrayList<>(List.of(left.then(stage, meter)));
        if (RemainingRightRows.areGivenBy(join)) {
            // If the right side failed and no left row came, it gives no rows.
            Source remaining = new RemainingRightRows(join, () -> stage.rightFailure == null ? stage.table() : null);
            flows.add(Flow.from(remaining, meter, place));
        }
        flows.add(Flow.from(stage.new SpilledRows(), meter, place));
        return Flow.concat(flows);
    }

    static Operator operatorFor(HashJoin join, Probe probe) {
        return switch (join.kind()) {
            case INNER, LEFT, RIGHT, FULL, SINGLE -> new PairingOperator(join, probe);
            case SEMI, ANTI, MARK -> Operator.mapping(new LeftMatcher(join, probe)::match);
            case RIGHT_SEMI, RIGHT_ANTI -> Operator.mapping(new RightMatcher(probe)::match);
        };
    }

    private JoinTable table() {
        if (table == null) {
            RightSide side = new RightSide(join, place);
            rightSide = side;
            right.drainInto(side, meter);
            table = meter.time(() -> side.finish(filters));
        }
        return table;
    }

    private @Nullable SpilledPartitions spilled() {
        return rightSide == null ? null : rightSide.spilled();
    }

    @Override
    public boolean prepare() {
        try {
            return rightFailure != null
                    || table().rows().rowCount() > 0
                    || spilled() != null
                    || join.kind().keepsUnmatchedLeft();
        } catch (SqlException error) {
            if (!Interpreter.isCatchable(error) || join.kind().keepsUnmatchedRight()) {
                throw error;
            }
            rightFailure = error;
            return true;
        }
    }

    @Override
    public Operator newOperator() {
        SqlException failure = rightFailure;
        if (failure != null) {
            return Operator.mapping(_ -> {
                throw failure;
            });
        }
        Operator probing = operatorFor(join, new Probe(join, table(), place));
        SpilledPartitions spilled = spilled();
        return spilled == null ? probing : spilled.before(probing);
    }

    @Override
    public void close() {
        if (rightSide != null) {
            rightSide.close();
            rightSide = null;
        }
        dropTable();
    }

    private void dropTable() {
        table = null;
        join.keys().forEach(key -> filters.withdraw(key.filterId()));
        meter.close();
    }

    /** Opens when every left row has passed, so the table's memory is free for the partitions that were left out. */
    private final class SpilledRows implements Source {
        @Override
        public int open() {
            SpilledPartitions spilled = spilled();
            int morselCount = spilled == null ? 0 : spilled.finish();
            dropTable();
            return morselCount;
        }

        @Override
        public Reader newReader() {
            return requireNonNull(spilled()).newReader();
        }

        @Override
        public void close() {
            JoinStage.this.close();
        }
    }
}
