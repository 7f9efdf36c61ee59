package dev.pitwall.kernel.join;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.kernel.pipeline.Flow;
import dev.pitwall.kernel.pipeline.Meter;
import dev.pitwall.kernel.pipeline.Operator;
import dev.pitwall.kernel.pipeline.RowCollector;
import dev.pitwall.kernel.pipeline.Stage;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Interpreter;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan.HashJoin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a join's table before its left side is read, and gives each thread an operator that probes it. */
public final class JoinStage implements Stage {
    private final HashJoin join;
    private final Flow right;
    private final JoinFilters filters;
    private final Place place;
    private final Meter meter;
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

    /** The join's rows: those that the left rows give, and then the right rows that only the end can tell. */
    public static Flow flow(HashJoin join, Flow left, Flow right, JoinFilters filters, Place place, Meter meter) {
        JoinStage stage = new JoinStage(join, right, filters, place, meter);
        Flow probed = left.then(stage, meter);
        return join.kind().keepsUnmatchedRight() || join.kind() == JoinKind.RIGHT_SEMI
                ? Flow.concat(List.of(probed, Flow.from(new RemainingRightRows(join, stage), meter, place)))
                : probed;
    }

    /** The right side's rows once every left row has been seen; none if it failed and no left row came. */
    int remainingRowCount() {
        return rightFailure == null ? table().rows().rowCount() : 0;
    }

    JoinTable table() {
        if (table == null) {
            RowCollector collector = new RowCollector(place);
            right.drainInto(collector, meter);
            List<Type> types = Lists.map(join.right().outputs(), Column::type);
            boolean padded = join.kind().keepsUnmatchedLeft() && join.kind().outputsRight();
            table = meter.time(() -> new JoinTable(join, collector.concatenate(types, padded), filters, place));
        }
        return table;
    }

    @Override
    public boolean prepare() {
        try {
            return rightFailure != null
                    || table().rows().rowCount() > 0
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
        Probe probe = new Probe(join, table(), place);
        return switch (join.kind()) {
            case INNER, LEFT, RIGHT, FULL, SINGLE -> new PairingOperator(join, probe);
            case SEMI, ANTI, MARK -> Operator.mapping(new LeftMatcher(join, probe)::match);
            case RIGHT_SEMI, RIGHT_ANTI -> Operator.mapping(new RightMatcher(probe)::match);
        };
    }

    @Override
    public void close() {
        table = null;
        join.keys().forEach(key -> filters.withdraw(key.filterId()));
        meter.close();
    }
}
