package dev.pitwall.plan.node;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expressions;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Replaces the columns of a logical plan, both where they are produced and where they are read. */
public final class Renaming {
    private final UnaryOperator<Column> names;

    private Renaming(UnaryOperator<Column> names) {
        this.names = names;
    }

    public static Plan rename(Plan plan, UnaryOperator<Column> names) {
        return new Renaming(names).plan(plan);
    }

    /** A second plan that computes the same in columns of its own, and reads the same outer columns. */
    public static Plan copy(Plan plan, ColumnFactory factory) {
        Set<Column> outer = Plans.freeColumns(plan);
        Map<Column, Column> copies = new HashMap<>();
        return rename(
                plan, column -> outer.contains(column) ? column : copies.computeIfAbsent(column, factory::copyOf));
    }

    private Plan plan(Plan original) {
        Plan plan = Plans.mapExpressions(Plans.mapInputs(original, this::plan), e -> Expressions.rename(e, names));
        return switch (plan) {
            case Filter _ -> plan;
            case Scan s -> s.withColumns(all(s.outputs()), s.ordinals());
            case Rows rows -> new Rows(all(rows.outputs()), rows.rows());
            case SharedScan shared -> new SharedScan(shared.id(), all(shared.outputs()), shared.sources());
            case Project p ->
                new Project(p.input(), Lists.map(p.assignments(), a -> new Assignment(one(a.column()), a.value())));
            case Join j -> new Join(j.kind(), j.left(), j.right(), j.condition(), optional(j.mark()), j.hints());
            case DependentJoin j ->
                new DependentJoin(j.kind(), j.left(), j.right(), j.condition(), optional(j.mark()), j.guard());
            case Unnest u -> new Unnest(u.input(), one(u.array()), one(u.element()), optional(u.offset()), u.outer());
            case Aggregate a -> new Aggregate(a.input(), all(a.keys()), Lists.map(a.calls(), this::call), a.step());
            case Window w ->
                new Window(w.input(), all(w.partition()), order(w.order()), Lists.map(w.calls(), this::call));
            case Sort sort -> new Sort(sort.input(), order(sort.keys()));
            case Limit limit -> new Limit(limit.input(), limit.offset(), limit.count(), all(limit.partition()));
            case Union u -> new Union(u.inputs(), all(u.outputs()), Lists.map(u.sources(), this::all));
            case Recursion r ->
                new Recursion(
                        r.id(), r.base(), r.step(), all(r.outputs()), Lists.map(r.sources(), this::all), r.distinct());
            case PreviousRound previous -> new PreviousRound(previous.id(), all(previous.outputs()));
            case Expand expand -> new Expand(expand.input(), all(expand.outputs()), expand.variants());
            case RowId rowId -> new RowId(rowId.input(), one(rowId.id()));
            case TopN _, HashJoin _, LookupJoin _, MergeJoin _, Exchange _ ->
                throw new IllegalArgumentException("Not a logical plan");
        };
    }

    private AggregateCall call(AggregateCall call) {
        return new AggregateCall(
                one(call.output()),
                call.function(),
                all(call.arguments()),
                optional(call.filter()),
                call.distinct(),
                order(call.order()),
                call.limit());
    }

    private WindowCall call(WindowCall call) {
        return new WindowCall(
                one(call.output()), call.callee(), all(call.arguments()), optional(call.filter()), call.frame());
    }

    private List<SortKey> order(List<SortKey> keys) {
        return Lists.map(keys, key -> new SortKey(one(key.column()), key.descending(), key.nullsFirst()));
    }

    private List<Column> all(List<Column> columns) {
        return Lists.map(columns, names);
    }

    private Column one(Column column) {
        return names.apply(column);
    }

    private @Nullable Column optional(@Nullable Column column) {
        return column == null ? null : one(column);
    }
}
