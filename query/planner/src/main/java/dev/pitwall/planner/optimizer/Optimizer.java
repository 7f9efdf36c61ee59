package dev.pitwall.planner.optimizer;

import dev.pitwall.functions.Environment;
import dev.pitwall.plan.expression.Constants;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.planner.optimizer.access.AccessPaths;
import dev.pitwall.planner.optimizer.access.ForcedIndexes;
import dev.pitwall.planner.optimizer.cost.Estimator;
import dev.pitwall.planner.optimizer.cost.JoinOrdering;
import dev.pitwall.planner.optimizer.physical.Fragmenter;
import dev.pitwall.planner.optimizer.physical.GroupingCascade;
import dev.pitwall.planner.optimizer.physical.Implementation;
import dev.pitwall.planner.optimizer.physical.JoinFilterPlacement;
import dev.pitwall.planner.optimizer.query.Query;
import dev.pitwall.planner.optimizer.rewrite.AliasElimination;
import dev.pitwall.planner.optimizer.rewrite.ColumnPruning;
import dev.pitwall.planner.optimizer.rewrite.DistinctAggregates;
import dev.pitwall.planner.optimizer.rewrite.PredicatePushdown;
import dev.pitwall.planner.optimizer.rewrite.SharedFilters;
import dev.pitwall.planner.optimizer.rewrite.SharedInlining;
import dev.pitwall.planner.optimizer.rule.Rewriter;
import dev.pitwall.planner.optimizer.subquery.DomainDecorrelation;
import dev.pitwall.planner.optimizer.subquery.SimpleDecorrelation;
import dev.pitwall.planner.optimizer.subquery.SubqueryLowering;

/** Runs the optimizer's passes. */
public final class Optimizer {
    /**
     * A system property that, when true, leaves out every pass that a query can run without. Results must not change,
     * which makes it a check on those passes.
     */
    public static final String RULES_OFF = "pitwall.optimizer.off";

    private Optimizer() {}

    public static PhysicalPlan optimize(LogicalQuery logical, Environment environment) {
        return optimize(logical, Constants.early(environment));
    }

    /** @param constants those with which the query was analyzed */
    public static PhysicalPlan optimize(LogicalQuery logical, Constants constants) {
        Query query = new Query(logical);
        Estimator estimator = new Estimator(query, constants);
        query.checkDepth();
        query.rewrite(new SubqueryLowering(query)::lower);
        query.checkDepth();
        if (Boolean.getBoolean(RULES_OFF)) {
            query.rewrite(new DomainDecorrelation(query)::apply);
            query.checkDepth();
            query.rewrite(ForcedIndexes::check);
            query.rewrite(new Implementation(query.columns())::apply);
        } else {
            rewrite(query, new Rewriter(constants));
            chooseOperators(query, estimator);
        }
        return Fragmenter.cut(query, logical.mode(), estimator);
    }

    private static void rewrite(Query query, Rewriter rules) {
        SharedInlining.apply(query);
        simplify(query, rules);

        // Filters have moved first, so that a subquery is evaluated for as few outer values as possible.
        query.rewrite(plan -> SimpleDecorrelation.apply(plan, query.columns()));
        query.rewrite(new DomainDecorrelation(query)::apply);
        query.checkDepth();
        SharedInlining.apply(query);
        query.rewrite(new DistinctAggregates(query.columns())::apply);
        query.rewrite(AliasElimination::apply);
        simplify(query, rules);
        if (SharedFilters.apply(query)) {
            query.rewrite(rules::apply);
        }
        query.setRoot(AliasElimination.withoutFinalRenaming(query.root()));
    }

    private static void chooseOperators(Query query, Estimator estimator) {
        query.rewrite(ForcedIndexes::check);
        query.rewrite(new JoinOrdering(estimator)::apply);
        query.rewrite(new AccessPaths(query.columns(), estimator)::apply);
        query.rewrite(new Implementation(query.columns())::apply);
        ColumnPruning.apply(query);
        query.rewrite(new JoinFilterPlacement()::apply);
        query.rewrite(plan -> GroupingCascade.apply(plan, query, estimator));
    }

    private static void simplify(Query query, Rewriter rules) {
        query.rewrite(rules::apply);
        query.rewrite(PredicatePushdown::apply);
        ColumnPruning.apply(query);
        query.rewrite(rules::apply);
    }
}
