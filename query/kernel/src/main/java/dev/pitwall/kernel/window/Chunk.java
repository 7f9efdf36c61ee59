package dev.pitwall.kernel.window;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.window.WindowFunction;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan.Window;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.plan.node.WindowCall;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Some whole partitions, and the evaluation of a window's calls over them. */
final class Chunk {
    private static final Set<WindowFunction> RANKS = EnumSet.of(
            WindowFunction.RANK, WindowFunction.DENSE_RANK, WindowFunction.PERCENT_RANK, WindowFunction.CUME_DIST);

    private final Schema schema;
    private final List<PagedVector> columns;
    private final int rowCount;
    private final Pager pager;
    private final Runs partitions;
    private final @Nullable Runs ties;
    private final List<Evaluator> evaluators;
    private int position;
    private int sliceStart;
    private int sliceEnd;
    private int batchRows;

    Chunk(Window window, Schema schema, List<PagedVector> columns, int rowCount, Pager pager) {
        this.schema = schema;
        this.columns = columns;
        this.rowCount = rowCount;
        this.pager = pager;
        this.partitions = new Runs(columns(window.partition()), rowCount);
        this.ties = window.calls().stream().anyMatch(Chunk::seesPeers)
                ? new Runs(columns(Lists.map(window.order(), SortKey::column)), rowCount)
                : null;
        this.evaluators = Lists.map(window.calls(), call -> evaluator(call, window.order()));
    }

    /** The next rows with their results, or null at the end. */
    @Nullable
    Batch next() {
        if (position == rowCount) {
            return null;
        }
        if (position == sliceEnd) {
            startSlice();
        }
        int start = position;
        int count = Math.min(batchRows, sliceEnd - start);
        position += count;
        List<Vector> output = new ArrayList<>();
        columns.forEach(column -> output.add(column.slice(start, position)));
        evaluators.forEach(evaluator -> output.add(evaluator.results(start - sliceStart, position - sliceStart)));
        return new Batch(output, count);
    }

    /** A slice lies in one page of each column, so its rows are not copied, and wide ones come in small batches. */
    private void startSlice() {
        sliceStart = position;
        sliceEnd = PagedVector.endOfParts(columns, position, position + Math.min(Batch.MAX_ROWS, rowCount - position));
        int count = sliceEnd - sliceStart;
        Ranges whole = partitions.next(count);
        Slice slice = new Slice(
                sliceStart, whole, ties == null ? whole : ties.next(count).clipTo(whole));
        batchRows = count;
        for (Evaluator evaluator : evaluators) {
            batchRows = Math.min(batchRows, evaluator.start(slice));
        }
    }

    private static boolean seesPeers(WindowCall call) {
        return call.frame().byValue()
                || (call.callee() instanceof WindowCall.Analytic analytic && RANKS.contains(analytic.function()));
    }

    private Evaluator evaluator(WindowCall call, List<SortKey> order) {
        if (call.callee() instanceof WindowCall.Analytic analytic
                && call.arguments().isEmpty()) {
            return new Numbering(analytic);
        }
        Frames frames = new Frames(call.frame(), order, this::column);
        if (call.filter() == null) {
            return new FramedCall(frames::of, frameFunction(call, columns(call.arguments()), rowCount));
        }
        KeptRows kept = new KeptRows(column(call.filter()), columns(call.arguments()), pager);
        return new FramedCall(
                slice -> kept.narrow(frames.of(slice)), frameFunction(call, kept.arguments(), kept.count()));
    }

    private FrameFunction frameFunction(WindowCall call, List<PagedVector> arguments, int count) {
        return switch (call.callee()) {
            case WindowCall.Aggregate aggregate -> new FrameAggregate(aggregate.function(), arguments, count, pager);
            case WindowCall.Analytic analytic -> new Navigation(analytic, arguments);
        };
    }

    private List<PagedVector> columns(List<Column> wanted) {
        return Lists.map(wanted, this::column);
    }

    private PagedVector column(Column wanted) {
        return columns.get(schema.positionOf(wanted));
    }
}
