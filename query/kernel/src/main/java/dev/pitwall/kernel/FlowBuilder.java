package dev.pitwall.kernel;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.Invariants;
import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.kernel.aggregate.PartialAggregate;
import dev.pitwall.kernel.aggregate.PartitionedAggregate;
import dev.pitwall.kernel.aggregate.SingleAggregate;
import dev.pitwall.kernel.exchange.GatherSource;
import dev.pitwall.kernel.exchange.SharedRows;
import dev.pitwall.kernel.join.JoinFilters;
import dev.pitwall.kernel.join.JoinStage;
import dev.pitwall.kernel.join.LookupStage;
import dev.pitwall.kernel.join.MergeStage;
import dev.pitwall.kernel.operator.ExpandOperator;
import dev.pitwall.kernel.operator.LimitStage;
import dev.pitwall.kernel.operator.PartitionLimit;
import dev.pitwall.kernel.operator.RowsSource;
import dev.pitwall.kernel.operator.ScanSource;
import dev.pitwall.kernel.operator.Stages;
import dev.pitwall.kernel.operator.UnnestOperator;
import dev.pitwall.kernel.pipeline.Flow;
import dev.pitwall.kernel.pipeline.Meter;
import dev.pitwall.kernel.pipeline.Operator;
import dev.pitwall.kernel.pipeline.Source;
import dev.pitwall.kernel.recursion.RecursionSource;
import dev.pitwall.kernel.recursion.Round;
import dev.pitwall.kernel.runtime.ExecutionContext;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.kernel.sort.SortSource;
import dev.pitwall.kernel.sort.TopNCandidates;
import dev.pitwall.kernel.window.WindowSource;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.ExecutionMode;
import dev.pitwall.plan.node.Fragment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Aggregate;
import dev.pitwall.plan.node.Plan.DependentJoin;
import dev.pitwall.plan.node.Plan.Exchange;
import dev.pitwall.plan.node.Plan.Expand;
import dev.pitwall.plan.node.Plan.Filter;
import dev.pitwall.plan.node.Plan.HashJoin;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plan.Limit;
import dev.pitwall.plan.node.Plan.LookupJoin;
import dev.pitwall.plan.node.Plan.MergeJoin;
import dev.pitwall.plan.node.Plan.PreviousRound;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plan.Recursion;
import dev.pitwall.plan.node.Plan.RowId;
import dev.pitwall.plan.node.Plan.Rows;
import dev.pitwall.plan.node.Plan.Scan;
import dev.pitwall.plan.node.Plan.SharedScan;
import dev.pitwall.plan.node.Plan.Sort;
import dev.pitwall.plan.node.Plan.TopN;
import dev.pitwall.plan.node.Plan.Union;
import dev.pitwall.plan.node.Plan.Unnest;
import dev.pitwall.plan.node.Plan.Window;
import dev.pitwall.plan.node.SortKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns the fragments of a physical plan into pipelines. Nothing runs until the result is read. */
final class FlowBuilder {
    private final PhysicalPlan plan;
    private final ExecutionContext queryContext;
    private final JoinFilters joinFilters = new JoinFilters();
    private final Map<Integer, SharedRows> sharedRows = new HashMap<>();
    private final IdentityHashMap<Plan, Meter> meters = new IdentityHashMap<>(4);
    private final List<ScanSource> scans = new ArrayList<>();

    /** For each sort beneath parallel windows, how many of its first keys they are all partitioned by. */
    private final IdentityHashMap<Plan, Integer> groupKeyCounts = new IdentityHashMap<>(0);

    private final @Nullable Repetition repetition;

    /** Says that this builds one round of a recursion, which {@code outer} has built. */
    private record Repetition(FlowBuilder outer, int id, Round previous) {}

    FlowBuilder(PhysicalPlan plan, ExecutionContext context) {
        this(plan, context, null);
    }

    private FlowBuilder(PhysicalPlan plan, ExecutionContext context, @Nullable Repetition repetition) {
        this.repetition = repetition;
        this.plan = plan;
        this.queryContext = context;
    }

    Flow buildRoot() {
        return build(plan.fragments().getFirst(), queryContext);
    }

    Optional<Meter> meterOf(Plan node) {
        return Optional.ofNullable(meters.get(node));
    }

    List<ScanSource> scans() {
        return scans;
    }

    private Flow build(Fragment fragment, ExecutionContext context) {
        return build(fragment.root(), new Place(context, fragment.parallel(), isDistributed()));
    }

    private boolean isDistributed() {
        return plan.mode() == ExecutionMode.DISTRIBUTED;
    }

    /** @param fragment the place of the node's fragment, from which each node gets its own */
    private Flow build(Plan node, Place fragment) {
        Place place = placeOf(node, fragment);
        Meter meter = newMeter(node, place);
        return switch (node) {
            case Scan scan -> scan(scan, Expression.Literal.TRUE, place, meter);
            case Rows rows -> Flow.from(new RowsSource(rows, place.environment()), meter, place);
            case Filter(Scan scan, Expression condition) -> {
                Place scanPlace = placeOf(scan, fragment);
                // The scan does the filtering, so this stage only counts its rows.
                yield scan(scan, condition, scanPlace, newMeter(scan, scanPlace))
                        .then(() -> Operator.mapping(batch -> batch), meter);
            }
            case Filter filter -> build(filter.input(), fragment).then(Stages.filter(filter, place), meter);
            case Project project -> build(project.input(), fragment).then(Stages.project(project, place), meter);
            case Unnest unnest -> build(unnest.input(), fragment).then(() -> new UnnestOperator(unnest), meter);
            case Expand expand -> build(expand.input(), fragment).then(() -> new ExpandOperator(expand, place), meter);
            case RowId rowId -> build(rowId.input(), fragment).then(Stages.rowId(), meter);
            case Limit limit
            when limit.partition().isEmpty() -> build(limit.input(), fragment).then(new LimitStage(limit), meter);
            case Limit limit ->
                Flow.from(
                        new PartitionLimit(limit, build(limit.input(), fragment).sliced(meter), place), meter, place);
            case HashJoin join ->
                JoinStage.flow(
                        join, build(join.left(), fragment), build(join.right(), fragment), joinFilters, place, meter);
            case LookupJoin join -> build(join.input(), fragment).then(new LookupStage(join, place), meter);
            case MergeJoin join ->
                build(join.left(), fragment)
                        .then(new MergeStage(join, build(join.right(), fragment).sliced(meter), place), meter);
            case Aggregate aggregate -> aggregate(aggregate, build(aggregate.input(), fragment), place, meter);
            case Window window ->
                Flow.from(new WindowSource(window, partitions(window, fragment), place), meter, place);
            case Sort sort -> sort(build(sort.input(), fragment), sort, sort.keys(), Integer.MAX_VALUE, place, meter);
            case TopN top -> {
                Flow candidates = build(top.input(), fragment)
                        .sliced(meter)
                        .then(() -> new TopNCandidates(top, place), meter.uncounted());
                yield sort(candidates, top, top.keys(), top.count(), place, meter);
            }
            case Recursion recursion -> Flow.from(recursion(recursion, fragment, place, meter), meter, place);
            case PreviousRound previous ->
                Flow.from(previousRound(previous.id()).newSource(), meter, place);
            case Union union -> union(union, fragment, meter);
            case Exchange exchange -> exchange(exchange, fragment.context(), place, meter);
            case Join _, DependentJoin _, SharedScan _ -> throw new IllegalArgumentException("Not a physical plan");
        };
    }

    private Flow scan(Scan scan, Expression condition, Place place, Meter meter) {
        ScanSource source = new ScanSource(scan, condition, joinFilters, place, meter);
        scans.add(source);
        return Flow.from(source, meter, place);
    }

    private static Flow aggregate(Aggregate node, Flow input, Place place, Meter meter) {
        if (node.step() == Aggregate.Step.PARTIAL) {
            Schema schema = new Schema(node.input().outputs());
            return input.sliced(meter).then(() -> new PartialAggregate(node, schema, place), meter);
        }
        Source groups = place.parallel()
                ? new PartitionedAggregate(node, input, place, meter)
                : new SingleAggregate(node, input, place, meter);
        return Flow.from(groups, meter, place);
    }

    /** A window's input, in morsels of whole partitions. In parallel, only windows and projections follow its sort. */
    private Source partitions(Window window, Place fragment) {
        if (!fragment.parallel()) {
            return build(window.input(), fragment).whole();
        }
        Plan below = window.input();
        while (below instanceof Window || below instanceof Project) {
            below = ((Plan.Unary) below).input();
        }
        Invariants.check(below instanceof Sort, "a parallel window reads a sort");
        groupKeyCounts.merge(below, window.partition().size(), Math::min);
        return build(window.input(), fragment).byMorsel();
    }

    private Flow sort(Flow input, Plan node, List<SortKey> keys, int limit, Place place, Meter meter) {
        int groupKeyCount = groupKeyCounts.getOrDefault(node, 0);
        return Flow.from(
                new SortSource(input, new Schema(node.outputs()), keys, groupKeyCount, limit, place, meter),
                meter,
                place);
    }

    private Flow union(Union union, Place fragment, Meter meter) {
        List<Flow> flows = new ArrayList<>();
        for (int i = 0; i < union.inputs().size(); i++) {
            Plan input = union.inputs().get(i);
            flows.add(build(input, fragment)
                    .then(Stages.pick(input.outputs(), union.sources().get(i)), meter));
        }
        return Flow.concat(flows);
    }

    private Flow exchange(Exchange exchange, ExecutionContext context, Place place, Meter meter) {
        Fragment producer = plan.fragments().get(exchange.fragment());
        Meter waiting = new Meter(place, false);
        Flow rows;
        if (producer.shared()) {
            rows = Flow.from(shared(producer, place).newSource(), waiting, place);
        } else if (producer.parallel() && !place.parallel()) {
            ExecutionContext own = context.withOwnCancellation();
            rows = Flow.from(new GatherSource(build(producer, own), own.cancellation(), place, meter), waiting, place);
        } else {
            rows = build(producer, context);
        }
        return rows.then(Stages.pick(producer.root().outputs(), exchange.sources()), meter);
    }

    private Source recursion(Recursion node, Place fragment, Place place, Meter meter) {
        List<Source> kept = Lists.map(
                Lists.filter(plan.sharedReadBy(node.step()), shared -> !plan.readsRound(shared.root(), node.id())),
                shared -> shared(shared, place).newSource());
        Function<Round, Flow> step =
                previous -> new FlowBuilder(plan, queryContext, new Repetition(this, node.id(), previous))
                        .build(node.step(), fragment)
                        .sliced(meter);
        return new RecursionSource(node, build(node.base(), fragment).sliced(meter), step, kept, place);
    }

    private Round previousRound(int id) {
        Repetition round = requireNonNull(repetition);
        return round.id() == id ? round.previous() : round.outer().previousRound(id);
    }

    /** What the rows spill is counted for the first of their readers. */
    private SharedRows shared(Fragment fragment, Place reader) {
        if (repetition != null && !plan.readsRound(fragment.root(), repetition.id())) {
            return repetition.outer().shared(fragment, reader);
        }
        SharedRows rows = sharedRows.get(fragment.id());
        if (rows == null) {
            MemoryBudget memory = queryContext.memory().child("A subquery that is read more than once");
            Place place = new Place(
                    queryContext.withMemory(memory).withSpill(reader.context().spill()),
                    fragment.parallel(),
                    isDistributed());
            rows = new SharedRows(
                    build(fragment, queryContext),
                    new Schema(fragment.root().outputs()).types(),
                    place,
                    new Meter(place, false));
            sharedRows.put(fragment.id(), rows);
        }
        return rows;
    }

    private Place placeOf(Plan node, Place fragment) {
        String owner = switch (node) {
            case HashJoin _, LookupJoin _, MergeJoin _ -> "A join";
            case Aggregate _ -> "An aggregation";
            case Sort _, TopN _ -> "A sort";
            case Limit _ -> "A LIMIT in a correlated subquery";
            case Window _ -> "A window";
            case Recursion _ -> "A recursive table";
            case Scan scan -> "The scan of " + scan.table().name();
            default -> "An operator";
        };
        return new Place(
                fragment.context()
                        .withMemory(fragment.memory().child(owner))
                        .withSpill(queryContext.spill().child()),
                fragment.parallel(),
                fragment.large());
    }

    private Meter newMeter(Plan node, Place place) {
        Meter meter = new Meter(place, queryContext.profiled());
        meters.put(node, meter);
        return meter;
    }
}
