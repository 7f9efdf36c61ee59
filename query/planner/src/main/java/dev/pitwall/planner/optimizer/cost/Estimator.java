package dev.pitwall.planner.optimizer.cost;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Constants;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.JoinKey;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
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
import dev.pitwall.plan.node.Plans;
import dev.pitwall.plan.node.WindowCall;
import dev.pitwall.planner.optimizer.query.Query;
import dev.pitwall.source.KeyedTable;
import dev.pitwall.source.TableStatistics;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Estimates how many rows a plan gives, from its tables' statistics. */
public final class Estimator {
    private static final double ASSUMED_ROUNDS = 10;
    private static final double ASSUMED_ROUND_ROWS = 100;
    private static final double ASSUMED_TABLE_ROWS = 1_000_000;
    private static final double ASSUMED_ARRAY_LENGTH = 10;
    /** An anti join is written because some rows have no match, whatever the statistics suggest. */
    private static final double LEAST_UNMATCHED = 0.2;
    /** Likewise, rows are grouped because some share a key. */
    private static final double MOST_GROUPS_PER_ROW = 0.25;

    static final double MOST_ROWS = 1e100;

    private final Query query;
    private final IdentityHashMap<Plan, Double> rows = new IdentityHashMap<>();
    private final Map<Column, ColumnEstimate> columns = new HashMap<>();
    private final Map<Column, Scan> origins = new HashMap<>();
    private final Selectivity selectivity;

    public Estimator(Query query, Constants constants) {
        this.query = query;
        this.selectivity = new Selectivity(this::column, constants);
    }

    /** At least 1, so that a product of estimates still tells large from small. */
    public double rows(Plan plan) {
        Double known = rows.get(plan);
        if (known == null) {
            // The inputs come first, because that is where the columns get their estimates.
            for (Plan input : Plans.inputs(plan)) {
                rows(input);
            }
            known = Math.clamp(estimate(plan), 1, MOST_ROWS);
            rows.put(plan, known);
        }
        return known;
    }

    /** The right rows that each left row is expected to match. */
    public double matches(Join join) {
        return rows(join.right()) * selectivity.of(join.condition());
    }

    /** Says that a node that stands for another, such as an exchange, has that one's rows. */
    public void sameRows(Plan standIn, Plan original) {
        rows.put(standIn, rows(original));
    }

    Selectivity selectivity() {
        return selectivity;
    }

    /** The output rows for each left row, when each left row has {@code matches} matches on average. */
    static double rowsPerLeftRow(JoinKind kind, double matches) {
        return switch (kind) {
            case SEMI -> Math.min(1, matches);
            case ANTI -> Math.max(LEAST_UNMATCHED, 1 - matches);
            case MARK, SINGLE -> 1;
            case LEFT, FULL -> Math.max(1, matches);
            case INNER, RIGHT, RIGHT_SEMI, RIGHT_ANTI -> matches;
        };
    }

    ColumnEstimate column(Column column) {
        return columns.getOrDefault(column, ColumnEstimate.unknown(ASSUMED_TABLE_ROWS, ASSUMED_TABLE_ROWS));
    }

    private double estimate(Plan plan) {
        return switch (plan) {
            case Scan scan -> scan(scan);
            case Rows constant -> producing(constant.outputs(), constant.rows().size());
            case SharedScan scan -> {
                double count = rows(query.shared(scan.id()));
                Lists.zip(scan.outputs(), scan.sources())
                        .forEach((output, source) -> columns.put(output, column(source)));
                yield count;
            }
            case Filter filter -> {
                double count = filtered(filter);
                if (filter.input() instanceof Scan scan) {
                    scan.outputs()
                            .forEach(each -> columns.put(each, column(each).keeping(count)));
                }
                yield count;
            }
            case Project project -> {
                project.assignments().forEach(each -> columns.put(each.column(), selectivity.estimate(each.value())));
                yield rows(project.input());
            }
            case Join join -> join(join.kind(), join.left(), join.right(), join.condition());
            case HashJoin j -> join(j.kind(), j.left(), j.right(), conditionOf(j.keys(), j.residual()));
            case MergeJoin j -> join(j.kind(), j.left(), j.right(), conditionOf(j.keys(), j.residual()));
            case LookupJoin join -> {
                scan(join.right());
                yield rows(join.input())
                        * rowsPerLeftRow(
                                join.kind(),
                                requireNonNull(join.right().search()).rowsKept());
            }
            case Aggregate aggregate ->
                producing(Lists.map(aggregate.calls(), AggregateCall::output), groups(aggregate));
            case Unnest unnest -> producing(List.of(unnest.element()), rows(unnest.input()) * arrayLength(unnest));
            case Union union ->
                producing(
                        union.outputs(),
                        union.inputs().stream().mapToDouble(this::rows).sum());
            case Expand expand -> rows(expand.input()) * expand.variants().size();
            case Limit limit ->
                limit.partition().isEmpty()
                        ? Math.min(rows(limit.input()), (double) limit.count())
                        : rows(limit.input());
            case TopN top -> Math.min(rows(top.input()), top.count());
            case Sort sort -> rows(sort.input());
            case Recursion recursion ->
                producing(recursion.outputs(), rows(recursion.base()) + ASSUMED_ROUNDS * rows(recursion.step()));
            case PreviousRound previous -> producing(previous.outputs(), ASSUMED_ROUND_ROWS);
            case Window window -> producing(Lists.map(window.calls(), WindowCall::output), rows(window.input()));
            case RowId rowId -> producing(List.of(rowId.id()), rows(rowId.input()));
            case DependentJoin _, Exchange _ ->
                throw new IllegalArgumentException("No estimate for " + plan.getClass());
        };
    }

    private double scan(Scan scan) {
        TableStatistics statistics = scan.table().statistics();
        double count = statistics.rowCount().isPresent()
                ? Math.max(1.0, (double) statistics.rowCount().getAsLong())
                : ASSUMED_TABLE_ROWS;
        for (int i = 0; i < scan.outputs().size(); i++) {
            Column column = scan.outputs().get(i);
            if (scan.table() instanceof KeyedTable && origins.containsKey(column)) {
                continue; // It keeps the estimate from its own table, when that is read together with another.
            }
            origins.put(column, scan);
            columns.put(
                    column,
                    ColumnEstimate.of(
                            column.type(), statistics.column(scan.ordinals().get(i)), count));
        }
        return scan.search() == null ? count : scan.search().rowsRead();
    }

    private double filtered(Filter filter) {
        if (filter.input() instanceof Scan scan && scan.search() != null) {
            return scan.search().rowsKept();
        }
        double count = rows(filter.input()) * selectivity.of(filter.condition());
        return Math.min(
                count,
                KeyedScan.of(filter)
                        .map(source -> IndexSearch.mostRows(source, this))
                        .orElse(count));
    }

    private static Expression conditionOf(List<JoinKey> keys, Expression residual) {
        return Expressions.and(
                Expressions.and(Lists.map(keys, key -> new Expression.NotDistinct(key.left(), key.right()))), residual);
    }

    private double join(JoinKind kind, Plan left, Plan right, Expression condition) {
        if (kind == JoinKind.RIGHT || !kind.outputsLeft()) {
            return join(kind.mirrored().orElseThrow(), right, left, condition);
        }
        double count = rows(left) * rowsPerLeftRow(kind, rows(right) * selectivity.of(condition));
        return kind == JoinKind.FULL ? Math.max(count, rows(right)) : count;
    }

    /** The keys that come from one table have no more combinations than it has rows. */
    private double groups(Aggregate aggregate) {
        double combinations = 1;
        IdentityHashMap<Scan, Double> byTable = new IdentityHashMap<>();
        for (Column key : aggregate.keys()) {
            ColumnEstimate known = column(key);
            double values = known.measured()
                    ? known.distinct()
                    : Math.min(known.distinct(), Math.max(1, known.tableRows() * MOST_GROUPS_PER_ROW));
            Scan origin = origins.get(key);
            if (origin == null) {
                combinations *= values;
            } else {
                byTable.put(
                        origin, Math.min(byTable.getOrDefault(origin, 1.0) * values, Math.max(1, known.keptRows())));
            }
        }
        for (double ofTable : byTable.values()) {
            combinations *= ofTable;
        }
        return Math.min(combinations, rows(aggregate.input()));
    }

    private static double arrayLength(Unnest unnest) {
        if (unnest.input() instanceof Project project) {
            for (Assignment assignment : project.assignments()) {
                if (assignment.column().equals(unnest.array())
                        && assignment.value() instanceof Expression.Literal literal
                        && literal.value() instanceof ArrayValue array) {
                    return array.length();
                }
            }
        }
        return ASSUMED_ARRAY_LENGTH;
    }

    private double producing(List<Column> produced, double count) {
        produced.forEach(column -> columns.put(column, ColumnEstimate.unknown(count, Math.max(1, count))));
        return count;
    }
}
