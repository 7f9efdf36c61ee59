package dev.pitwall.planner.optimizer.rewrite;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Aggregate;
import dev.pitwall.plan.node.Plan.DependentJoin;
import dev.pitwall.plan.node.Plan.Filter;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plan.RowId;
import dev.pitwall.plan.node.Plan.Sort;
import dev.pitwall.plan.node.Plan.Union;
import dev.pitwall.plan.node.Plan.Unnest;
import dev.pitwall.plan.node.Plan.Window;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.optimizer.query.Conditions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Moves each conjunct of a filter as far down as it can go. */
public final class PredicatePushdown {
    /** How much a conjunct may grow by taking in a projection's expressions, which are then computed twice. */
    private static final int MAX_GROWTH = 64;

    /** The conjuncts that stay above a node, and those that go beneath it. */
    private record Division(List<Expression> staying, List<Expression> moving) {
        /** A conjunct that may fail must not get ahead of one that stays, which may be what protects it. */
        static Division of(List<Expression> all, List<Expression> staying, List<Expression> moving) {
            return !staying.isEmpty() && moving.stream().anyMatch(Expressions::isFallible)
                    ? new Division(all, Lists.map(moving, Conditions::lenient))
                    : new Division(staying, moving);
        }
    }

    private PredicatePushdown() {}

    public static Plan apply(Plan plan) {
        return push(plan, List.of());
    }

    /** The plan filtered by the conjuncts, none of which is volatile. */
    static Plan push(Plan plan, Collection<Expression> all) {
        List<Expression> conjuncts = List.copyOf(new LinkedHashSet<>(all));
        return switch (plan) {
            case Filter filter -> {
                List<Expression> own = Expressions.conjuncts(filter.condition());
                List<Expression> staying = Lists.filter(own, Expressions::isVolatile);
                List<Expression> moving = Lists.filter(own, each -> !Expressions.isVolatile(each));
                for (Expression conjunct : conjuncts) {
                    (staying.isEmpty() || !Expressions.isFallible(conjunct) ? moving : staying).add(conjunct);
                }
                yield Plans.filtered(push(filter.input(), moving), staying);
            }
            case Project project -> project(project, conjuncts);
            case Join join -> JoinPushdown.push(join, conjuncts);
            case DependentJoin join -> {
                Set<Column> added = new HashSet<>(join.outputs());
                join.left().outputs().forEach(added::remove);
                yield split(
                        join,
                        conjuncts,
                        each -> !Conditions.reads(each, added)
                                && (join.kind().keepsUnmatchedLeft() || Conditions.mayPrecedeJoin(each)));
            }
            case Union union -> union(union, conjuncts);
            case Sort sort -> split(sort, conjuncts, _ -> true);
            case RowId rowId -> split(rowId, conjuncts, each -> !Conditions.reads(each, Set.of(rowId.id())));
            case Unnest unnest -> {
                Set<Column> added = new HashSet<>(unnest.outputs());
                unnest.input().outputs().forEach(added::remove);
                yield split(
                        unnest, conjuncts, each -> !Conditions.reads(each, added) && Conditions.mayPrecedeJoin(each));
            }
            case Aggregate aggregate
            when !aggregate.keys().isEmpty() -> byGroup(aggregate, aggregate.keys(), conjuncts);
            case Window window -> byGroup(window, window.partition(), conjuncts);
            default -> split(plan, conjuncts, _ -> false);
        };
    }

    /** A conjunct that reads only the keys keeps or drops whole groups, which it may as well do before they form. */
    private static Plan byGroup(Plan plan, List<Column> keys, List<Expression> conjuncts) {
        Set<Column> blocking = new HashSet<>(plan.outputs());
        keys.stream().filter(key -> Conditions.equalMeansSame(key.type())).forEach(blocking::remove);
        return split(plan, conjuncts, each -> !Conditions.reads(each, blocking));
    }

    /** Sends the conjuncts that pass the test into the node's first input, and keeps the others above the node. */
    private static Plan split(Plan plan, List<Expression> conjuncts, java.util.function.Predicate<Expression> passes) {
        Division division =
                Division.of(conjuncts, Lists.filter(conjuncts, passes.negate()), Lists.filter(conjuncts, passes));
        List<Plan> inputs = new ArrayList<>();
        for (Plan input : Plans.inputs(plan)) {
            inputs.add(push(input, inputs.isEmpty() ? division.moving() : List.of()));
        }
        return Plans.filtered(Plans.withInputs(plan, inputs), division.staying());
    }

    private static Plan project(Project project, List<Expression> conjuncts) {
        Map<Column, Expression> values = project.values();
        List<Expression> moving = new ArrayList<>();
        List<Expression> staying = new ArrayList<>();
        for (Expression conjunct : conjuncts) {
            Expression below = Expressions.substitute(conjunct, values);
            int maxSize = Math.max(Conditions.sizeUpTo(conjunct, Integer.MAX_VALUE), MAX_GROWTH);
            if (Conditions.sizeUpTo(below, maxSize) > maxSize || Expressions.isVolatile(below)) {
                staying.add(conjunct);
            } else {
                moving.addAll(Expressions.conjuncts(below));
            }
        }
        Division division = Division.of(conjuncts, staying, moving);
        return Plans.filtered(
                new Project(push(project.input(), division.moving()), project.assignments()), division.staying());
    }

    private static Plan union(Union union, List<Expression> conjuncts) {
        List<Plan> inputs = new ArrayList<>();
        for (int i = 0; i < union.inputs().size(); i++) {
            Map<Column, Column> sources =
                    Lists.zip(union.outputs(), union.sources().get(i));
            inputs.add(
                    push(union.inputs().get(i), Lists.map(conjuncts, each -> Expressions.substitute(each, sources))));
        }
        return new Union(inputs, union.outputs(), union.sources());
    }
}
