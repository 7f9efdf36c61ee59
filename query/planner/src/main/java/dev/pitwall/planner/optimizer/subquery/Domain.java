package dev.pitwall.planner.optimizer.subquery;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Coalesce;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.NotDistinct;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Assignment;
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
import dev.pitwall.plan.node.Renaming;
import dev.pitwall.planner.optimizer.query.Query;
import dev.pitwall.planner.optimizer.query.RowBounds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A set of outer values, and the rewriting of a correlated plan into one that covers them all. */
final class Domain {
    /** A plan's rows for every member of the domain. {@code labels} are its columns that tell which. */
    record Labelled(Plan plan, List<Column> labels) {}

    private final Query query;
    private final SharedScan members;
    /** How many of the first columns tell the members apart. */
    private final int keyCount;

    Domain(Query query, SharedScan members, int keyCount) {
        this.query = query;
        this.members = members;
        this.keyCount = keyCount;
    }

    /** Rewrites a plan that reads the members' values as {@code outer}, with new columns for the labels. */
    Labelled label(Plan plan, List<Column> outer) {
        List<Column> labels = query.columns().copiesOf(outer);
        Map<Column, Column> names = Lists.zip(outer, labels);
        return new Labelled(push(Renaming.rename(plan, column -> names.getOrDefault(column, column)), labels), labels);
    }

    /** The condition that two sets of labels name the same member. */
    Expression same(List<Column> first, List<Column> second) {
        return Expressions.and(IntStream.range(0, keyCount)
                .mapToObj(i -> new NotDistinct(first.get(i), second.get(i)))
                .toList());
    }

    /** Rewrites a plan that reads {@code labels} from outside into one that has them among its outputs. */
    private Plan push(Plan plan, List<Column> labels) {
        if (!reads(plan, labels) && !isPerMember(plan)) {
            return new Join(JoinKind.INNER, plan, scan(labels), Literal.TRUE);
        }
        return switch (plan) {
            case Filter _, Unnest _, Sort _, RowId _ -> Plans.mapInputs(plan, input -> push(input, labels));
            case Project(var input, var assignments) ->
                new Project(push(input, labels), union(assignments, Lists.map(labels, Assignment::identity)));
            case Limit limit ->
                new Limit(push(limit.input(), labels), limit.offset(), limit.count(), union(limit.partition(), labels));
            case Window w -> new Window(push(w.input(), labels), union(labels, w.partition()), w.order(), w.calls());
            case Aggregate aggregate when aggregate.keys().isEmpty() -> totals(aggregate, labels);
            case Aggregate aggregate ->
                new Aggregate(push(aggregate.input(), labels), union(aggregate.keys(), labels), aggregate.calls());
            case Expand(var input, var outputs, var variants) ->
                new Expand(
                        push(input, labels),
                        Lists.concat(outputs, labels),
                        Lists.map(variants, variant -> Lists.concat(variant, labels)));
            case Union union -> union(union, labels);
            case Join join -> join(join, labels);
            // Its right side now finds the labels on its left, and is dealt with in its turn.
            case DependentJoin join -> Plans.withInputs(join, List.of(push(join.left(), labels), join.right()));
            case Recursion recursion -> recursion(recursion, labels);
            case Scan _,
                    Rows _,
                    SharedScan _,
                    PreviousRound _,
                    TopN _,
                    HashJoin _,
                    LookupJoin _,
                    MergeJoin _,
                    Exchange _ -> throw new IllegalStateException(plan.getClass() + " reads no outer column");
        };
    }

    /** Whether a projection such as RAND() must be computed anew for each member, though it reads none. */
    private static boolean isPerMember(Plan plan) {
        return plan instanceof Project && Plans.isVolatile(plan);
    }

    /** With no GROUP BY there is a row even for a member that has no input, so the groups are joined to the domain. */
    private Plan totals(Aggregate aggregate, List<Column> labels) {
        List<Column> inner = query.columns().copiesOf(labels);
        List<Column> results = query.columns().copiesOf(aggregate.outputs());
        Map<Column, Column> names = Lists.zip(Lists.concat(labels, aggregate.outputs()), Lists.concat(inner, results));
        Aggregate renamed = (Aggregate) Renaming.rename(aggregate, column -> names.getOrDefault(column, column));
        Plan groups = new Aggregate(push(renamed.input(), inner), inner, renamed.calls());
        List<Assignment> outputs = Lists.map(labels, Assignment::identity);
        for (int i = 0; i < results.size(); i++) {
            outputs.add(RowBounds.orResultOfNoRows(aggregate.calls().get(i), results.get(i)));
        }
        return new Project(new Join(JoinKind.LEFT, scan(labels), groups, same(labels, inner)), outputs);
    }

    private Plan union(Union union, List<Column> labels) {
        List<Plan> inputs = new ArrayList<>();
        List<List<Column>> sources = new ArrayList<>();
        for (int i = 0; i < union.inputs().size(); i++) {
            Labelled input = label(union.inputs().get(i), labels);
            inputs.add(input.plan());
            sources.add(Lists.concat(union.sources().get(i), input.labels()));
        }
        return new Union(inputs, Lists.concat(union.outputs(), labels), sources);
    }

    /** The rows of all members go round together, and each member's step reads only those with its labels. */
    private Plan recursion(Recursion recursion, List<Column> labels) {
        Labelled base = label(recursion.base(), labels);
        Labelled step = label(readingOwnRound(recursion.step(), recursion.id(), labels), labels);
        return new Recursion(
                recursion.id(),
                base.plan(),
                step.plan(),
                Lists.concat(recursion.outputs(), labels),
                List.of(
                        Lists.concat(recursion.sources().getFirst(), base.labels()),
                        Lists.concat(recursion.sources().getLast(), step.labels())),
                recursion.distinct());
    }

    private Plan readingOwnRound(Plan plan, int id, List<Column> labels) {
        if (!(plan instanceof PreviousRound previous) || previous.id() != id) {
            return Plans.mapInputs(plan, input -> readingOwnRound(input, id, labels));
        }
        List<Column> carried = query.columns().copiesOf(labels);
        Plan all = new PreviousRound(id, Lists.concat(previous.outputs(), carried));
        return Project.keeping(new Filter(all, same(carried, labels)), previous.outputs());
    }

    private Plan join(Join join, List<Column> labels) {
        JoinKind kind = join.kind();
        if (!kind.keepsUnmatchedRight() && !reads(join.right(), labels)) {
            return join.with(push(join.left(), labels), join.right(), join.condition());
        }
        if (kind.outputsRight() && !kind.keepsUnmatchedLeft() && !reads(join.left(), labels)) {
            return join.with(join.left(), push(join.right(), labels), join.condition());
        }
        Labelled left = label(join.left(), labels);
        Labelled right = label(join.right(), labels);
        Expression condition = Expressions.substitute(join.condition(), Lists.zip(labels, left.labels()));
        Plan joined =
                join.with(left.plan(), right.plan(), Expressions.and(condition, same(left.labels(), right.labels())));
        List<Assignment> merged = new ArrayList<>();
        for (int i = 0; i < labels.size(); i++) {
            Column fromLeft = left.labels().get(i);
            merged.add(new Assignment(
                    labels.get(i),
                    kind.keepsUnmatchedRight()
                            ? new Coalesce(List.of(fromLeft, right.labels().get(i)))
                            : fromLeft));
        }
        return Project.adding(joined, merged);
    }

    private Plan scan(List<Column> labels) {
        return new SharedScan(members.id(), labels, members.sources());
    }

    private static boolean reads(Plan plan, List<Column> labels) {
        return !Collections.disjoint(Plans.freeColumns(plan), labels);
    }

    private static <T> List<T> union(List<T> first, List<T> second) {
        return List.copyOf(new LinkedHashSet<>(Lists.concat(first, second)));
    }
}
