package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.AnalyzedChange;
import dev.pitwall.planner.analyzer.AnalyzedChange.Effect;
import dev.pitwall.planner.analyzer.AnalyzedChange.Kind;
import dev.pitwall.planner.analyzer.AnalyzedChange.Repeats;
import dev.pitwall.planner.analyzer.query.ChangeTarget.Writes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The rows that a statement changes, in the form that {@link AnalyzedChange} describes. */
record ChangedRows(List<Effect> effects, List<Integer> places, Plan plan, Repeats repeats) {
    /** Every row of the input, written in one way. */
    static ChangedRows of(ChangeTarget target, Plan input, Writes writes, List<Integer> returned, Repeats repeats) {
        return of(target, input, List.of(writes), Literal.of(0), returned, repeats);
    }

    /**
     * @param choice which of the alternatives applies to a row, from 0
     * @param returned the places that THEN RETURN reads
     */
    static ChangedRows of(
            ChangeTarget target,
            Plan input,
            List<Writes> alternatives,
            Expression choice,
            List<Integer> returned,
            Repeats repeats) {
        List<Effect> effects = Lists.map(alternatives, Writes::effect);
        Set<Integer> kept = keptPlaces(target, effects, returned);
        Set<Integer> places = new TreeSet<>(kept);
        effects.forEach(effect -> places.addAll(effect.written()));
        List<Assignment> outputs = new ArrayList<>();
        for (int place : places) {
            Column column = target.row().get(place);
            Expression otherwise = kept.contains(place) ? column : Literal.nullOf(column.type());
            outputs.add(new Assignment(
                    target.queries().columns().copyOf(column), valueAt(place, alternatives, choice, otherwise)));
        }
        if (alternatives.size() > 1) {
            outputs.add(new Assignment(target.queries().columns().create("effect", choice.type()), choice));
        }
        return new ChangedRows(effects, List.copyOf(places), new Plan.Project(input, outputs), repeats);
    }

    /** Where a row that is there keeps its old value, unless its effect gives another. */
    private static Set<Integer> keptPlaces(ChangeTarget target, List<Effect> effects, List<Integer> returned) {
        Set<Integer> kept = new HashSet<>(AnalyzedChange.updatedBy(effects));
        for (Effect effect : effects) {
            if (effect.kind() != Kind.INSERT) {
                kept.addAll(target.table().key());
                kept.addAll(Lists.filter(
                        returned,
                        place -> effect.kind() == Kind.DELETE || !target.table().isGenerated(place)));
            }
        }
        return kept;
    }

    private static Expression valueAt(int place, List<Writes> alternatives, Expression choice, Expression otherwise) {
        if (alternatives.size() == 1) {
            return alternatives.getFirst().values().getOrDefault(place, otherwise);
        }
        List<Expression.When> branches = new ArrayList<>();
        for (int i = 0; i < alternatives.size(); i++) {
            Expression value = alternatives.get(i).values().get(place);
            if (value != null) {
                branches.add(new Expression.When(new Expression.Compare(Relation.EQUAL, choice, Literal.of(i)), value));
            }
        }
        return branches.isEmpty() ? otherwise : new Expression.Case(branches, otherwise);
    }
}
