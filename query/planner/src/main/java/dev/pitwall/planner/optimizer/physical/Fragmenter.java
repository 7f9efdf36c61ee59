package dev.pitwall.planner.optimizer.physical;

import static java.util.Objects.requireNonNull;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.Distribution;
import dev.pitwall.plan.node.ExecutionMode;
import dev.pitwall.plan.node.Fragment;
import dev.pitwall.plan.node.JoinKey;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Aggregate;
import dev.pitwall.plan.node.Plan.DependentJoin;
import dev.pitwall.plan.node.Plan.Exchange;
import dev.pitwall.plan.node.Plan.HashJoin;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plan.Limit;
import dev.pitwall.plan.node.Plan.LookupJoin;
import dev.pitwall.plan.node.Plan.MergeJoin;
import dev.pitwall.plan.node.Plan.PreviousRound;
import dev.pitwall.plan.node.Plan.Recursion;
import dev.pitwall.plan.node.Plan.Rows;
import dev.pitwall.plan.node.Plan.Scan;
import dev.pitwall.plan.node.Plan.SharedScan;
import dev.pitwall.plan.node.Plan.Sort;
import dev.pitwall.plan.node.Plan.TopN;
import dev.pitwall.plan.node.Plan.Unary;
import dev.pitwall.plan.node.Plan.Union;
import dev.pitwall.plan.node.Plan.Window;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.optimizer.cost.Estimator;
import dev.pitwall.planner.optimizer.query.Query;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Chooses the mode, and cuts the plan wherever an operator needs its rows dealt out otherwise than they come. */
public final class Fragmenter {
    /** A part of a fragment that is still being put together. */
    private record Piece(Plan plan, boolean parallel) {}

    /** Below this, starting other threads and generating loops costs more than it saves. */
    private static final double MIN_DISTRIBUTED_ROWS = 50_000;

    private static final double MAX_BROADCAST_ROWS = 1_000_000;
    private static final Distribution GATHER = new Distribution.Gather();
    private static final Distribution ANY = new Distribution.Any();

    private final Query query;
    private final Estimator estimator;
    private final boolean distributed;
    private final List<Fragment> fragments = new ArrayList<>();
    private final Map<Integer, Integer> sharedFragments = new HashMap<>();

    private Fragmenter(Query query, Estimator estimator, boolean distributed) {
        this.query = query;
        this.estimator = estimator;
        this.distributed = distributed;
    }

    public static PhysicalPlan cut(Query query, Optional<ExecutionMode> demanded, Estimator estimator) {
        ExecutionMode mode = demanded.orElseGet(() -> chooseMode(query, estimator));
        return new Fragmenter(query, estimator, mode == ExecutionMode.DISTRIBUTED).cutAll(mode);
    }

    private static ExecutionMode chooseMode(Query query, Estimator estimator) {
        boolean large = Lists.concat(List.of(query.root()), Lists.map(query.sharedIds(), query::shared)).stream()
                .anyMatch(plan -> Plans.contains(
                        plan,
                        node -> (node instanceof Scan || node instanceof LookupJoin)
                                && estimator.rows(node) >= MIN_DISTRIBUTED_ROWS));
        return large ? ExecutionMode.DISTRIBUTED : ExecutionMode.CENTRALIZED;
    }

    private PhysicalPlan cutAll(ExecutionMode mode) {
        fragments.add(new Fragment(0, Rows.ONE, false, false)); // Holds the root's place.
        for (int id : query.sharedIds()) {
            sharedFragments.put(id, addFragment(cut(query.shared(id)), true));
        }
        Plan root = single(cut(query.root()));
        fragments.set(0, new Fragment(0, root, false, false));
        IdentityHashMap<Plan, Double> estimates = new IdentityHashMap<>();
        fragments.forEach(
                fragment -> Plans.forEach(fragment.root(), node -> estimates.put(node, estimator.rows(node))));
        return new PhysicalPlan(mode, List.copyOf(fragments), estimates);
    }

    private Piece cut(Plan plan) {
        return switch (plan) {
            // Other threads would only read ahead of the few rows that are wanted.
            case Scan scan -> new Piece(plan, distributed && !scan.demand().isLimited());
            case Rows _, PreviousRound _ -> new Piece(plan, false);
            case Recursion _ -> new Piece(Plans.mapInputs(plan, input -> single(cut(input))), false);
            case SharedScan scan -> {
                Plan exchange = new Exchange(
                        requireNonNull(sharedFragments.get(scan.id())), ANY, scan.outputs(), scan.sources());
                estimator.sameRows(exchange, scan);
                yield new Piece(exchange, distributed);
            }
            case Aggregate aggregate -> aggregate(aggregate, cut(aggregate.input()));
            case Sort sort -> {
                Piece input = cut(sort.input());
                boolean parallel = input.parallel() || (distributed && estimator.rows(sort) >= MIN_DISTRIBUTED_ROWS);
                yield over(sort, parallel ? dealt(input, new Distribution.Range()) : input);
            }
            case TopN top -> {
                Piece best = over(top, cut(top.input()));
                yield best.parallel() ? over(top, gathered(best)) : best;
            }
            // The sort beneath a window deals out whole partitions.
            case Window window when !window.partition().isEmpty() -> over(window, cut(window.input()));
            case Limit _, Window _ -> over(plan, gathered(cut(((Unary) plan).input())));
            case Unary streaming -> over(streaming, cut(streaming.input()));
            case HashJoin join -> join(join, cut(join.left()), cut(join.right()));
            case MergeJoin _ -> new Piece(Plans.mapInputs(plan, input -> single(cut(input))), false);
            case Union union -> {
                List<Piece> inputs = Lists.map(union.inputs(), this::cut);
                boolean parallel = inputs.stream().anyMatch(Piece::parallel);
                yield new Piece(
                        Plans.withInputs(union, Lists.map(inputs, input -> parallel ? spread(input) : input.plan())),
                        parallel);
            }
            case Join _, DependentJoin _, Exchange _ ->
                throw new IllegalArgumentException("Cannot cut " + plan.getClass());
        };
    }

    private Piece aggregate(Aggregate aggregate, Piece input) {
        if (!input.parallel() || aggregate.step() == Aggregate.Step.PARTIAL) {
            return over(aggregate, input);
        }
        UnaryOperator<Piece> byGroup = rows ->
                aggregate.keys().isEmpty() ? gathered(rows) : dealt(rows, new Distribution.Hash(aggregate.keys()));
        if (aggregate.step() == Aggregate.Step.FINAL
                || aggregate.calls().stream().anyMatch(AggregateCall::collects)) {
            List<Column> read = List.copyOf(Plans.readColumns(aggregate));
            return over(aggregate, byGroup.apply(new Piece(Plans.restricted(input.plan(), read), true)));
        }
        AggregateSteps steps = AggregateSteps.of(aggregate, query.columns());
        Piece states = byGroup.apply(new Piece(steps.partial(input.plan(), aggregate.keys(), Map.of()), true));
        return new Piece(steps.finish(states.plan()), states.parallel());
    }

    private Piece join(HashJoin join, Piece left, Piece right) {
        // A right row that must come out once, matched or not, cannot be in every reader's table.
        boolean canBroadcast = join.kind().followsLeft();
        if (!(left.parallel() || right.parallel()) || (join.keys().isEmpty() && !canBroadcast)) {
            return new Piece(Plans.withInputs(join, List.of(single(left), single(right))), false);
        }
        if (canBroadcast && (join.keys().isEmpty() || estimator.rows(right.plan()) <= MAX_BROADCAST_ROWS)) {
            return new Piece(
                    Plans.withInputs(
                            join,
                            List.of(
                                    spread(left),
                                    dealt(right, new Distribution.Broadcast()).plan())),
                    true);
        }
        Piece leftParts = dealt(left, new Distribution.Hash(Lists.map(join.keys(), JoinKey::left)));
        Piece rightParts = dealt(right, new Distribution.Hash(Lists.map(join.keys(), JoinKey::right)));
        return new Piece(Plans.withInputs(join, List.of(leftParts.plan(), rightParts.plan())), true);
    }

    private static Piece over(Plan node, Piece input) {
        return new Piece(Plans.withInputs(node, List.of(input.plan())), input.parallel());
    }

    private Plan single(Piece piece) {
        return gathered(piece).plan();
    }

    private Piece gathered(Piece piece) {
        return piece.parallel() ? new Piece(dealt(piece, GATHER).plan(), false) : piece;
    }

    private Plan spread(Piece piece) {
        return piece.parallel() ? piece.plan() : dealt(piece, ANY).plan();
    }

    /** Ends the piece's fragment, and begins another with an exchange that reads it. */
    private Piece dealt(Piece piece, Distribution distribution) {
        List<Column> columns = piece.plan().outputs();
        Plan exchange = new Exchange(addFragment(piece, false), distribution, columns, columns);
        estimator.sameRows(exchange, piece.plan());
        return new Piece(exchange, true);
    }

    private int addFragment(Piece piece, boolean shared) {
        fragments.add(new Fragment(fragments.size(), piece.plan(), piece.parallel(), shared));
        return fragments.size() - 1;
    }
}
