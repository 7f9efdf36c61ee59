package dev.pitwall.engine.cache;

import dev.pitwall.core.type.Field;
import dev.pitwall.engine.statement.Output;
import dev.pitwall.engine.statement.Planned;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.planner.analyzer.AnalyzedQuery;
import dev.pitwall.sql.tree.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a query from its syntax to its rows. */
public final class QueryRunner {
    private QueryRunner() {}

    record Query(
            List<Field> columns,
            PhysicalPlan plan,
            @Nullable PointRead point) {
        Query(List<Field> columns, PhysicalPlan plan) {
            this(columns, plan, PointRead.of(plan).orElse(null));
        }
    }

    public static Output run(Statement.QueryStatement statement, StatementContext context) {
        if (context.isDescribing()) {
            return Output.withoutRows(context.analyzer().analyze(statement).fields());
        }
        Planned<Query> planned = context.plan(statement, Query.class, (analyzer, constants) -> {
            AnalyzedQuery query = analyzer.analyze(statement);
            return new Query(query.fields(), context.optimize(query.query(), constants));
        });
        Query query = planned.plan();
        if (query.point() != null) {
            return Output.rows(
                    query.columns(), new Output.Finished(query.point().read(context, planned.environment())));
        }
        return Output.rows(query.columns(), context.start(query.plan(), planned.environment(), false)::next);
    }
}
