package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.AnalyzedQuery;
import dev.pitwall.planner.analyzer.expression.Aggregation;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.Windowing;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.sql.tree.Dml;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * THEN RETURN, as a query of the rows that were changed.
 *
 * @param places those of the table's columns that it reads
 */
record Returning(AnalyzedQuery query, List<Integer> places) {
    static Returning of(ChangeTarget target, Dml.Returning syntax) {
        QueryAnalyzer queries = target.queries();
        Column action = queries.columns().create("action", ScalarType.STRING);
        Plan changed = new Plan.Rows(Lists.concat(target.row(), List.of(action)), List.of());
        Namespace names = target.names();
        SelectList list = new SelectList(
                queries.columns(),
                new ExpressionAnalyzer(queries, Scope.empty().with(names), "THEN RETURN"),
                new Aggregation(queries.columns(), changed),
                new Windowing(queries.columns()));
        syntax.items().forEach(item -> list.add(item, names));
        List<Assignment> outputs = Lists.map(list.items(), item -> new Assignment(item.output(), item.value()));
        List<Field> fields = Lists.map(
                list.items(), item -> new Field(item.name(), item.value().type()));
        if (syntax.actionColumn() != null) {
            outputs.add(new Assignment(queries.columns().copyOf(action), action));
            fields.add(new Field(syntax.actionColumn(), action.type()));
        }
        Set<Column> read = new HashSet<>();
        Lists.concat(list.rowStructs(), outputs).forEach(each -> Expressions.addColumns(each.value(), read));
        Plan plan = new Plan.Project(Plan.Project.adding(changed, list.rowStructs()), outputs);
        return new Returning(
                new AnalyzedQuery(queries.inliner().finish(plan), fields),
                Lists.filter(
                        target.allPlaces(), place -> read.contains(target.row().get(place))));
    }
}
