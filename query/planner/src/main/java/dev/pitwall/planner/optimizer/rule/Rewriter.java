package dev.pitwall.planner.optimizer.rule;

import dev.pitwall.plan.expression.Constants;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import java.util.List;
import java.util.Optional;

/** Simplifies each node's expressions and applies the rules, from the leaves up, until none has anything to change. */
public final class Rewriter {
    private static final List<Rule> RULES = List.of(
            new DropSettledFilter(),
            new PropagateEmpty(),
            new MergeProjections(),
            new DropNeedlessProjection(),
            new LimitBeforeProjection(),
            new LimitBeforeSubqueries(),
            new LimitExistenceTest(),
            new DropJoinWithNothing());

    private final Simplifier simplifier;

    public Rewriter(Constants constants) {
        simplifier = new Simplifier(constants);
    }

    public Plan apply(Plan original) {
        Plan plan = Plans.mapExpressions(Plans.mapInputs(original, this::apply), simplifier::simplify);
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Rule rule : RULES) {
                Optional<Plan> rewritten = rule.rewrite(plan);
                if (rewritten.isPresent()) {
                    plan = Plans.mapExpressions(rewritten.get(), simplifier::simplify);
                    changed = true;
                }
            }
        }
        return plan;
    }
}
